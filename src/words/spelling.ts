import { distance } from 'fastest-levenshtein';
import { split } from './split.js';

const SHORTEST_PART = 3;
const LONGEST_GLUED = 40;
const SHORTEST_TYPO = 4;

/** Parts a word such as "corecpi" into up to `most` known ones, longest first. */
export function unglue(typed: string, knows: (word: string) => boolean, most = 4): string[] | undefined {
  if (typed.length > LONGEST_GLUED) return undefined;
  const known = (part: string): boolean => knows(split(part)[0] ?? '');
  for (let cut = typed.length - SHORTEST_PART; cut >= SHORTEST_PART && most > 1; cut--) {
    const [head, tail] = [typed.slice(0, cut), typed.slice(cut)];
    const rest = known(head) && (known(tail) ? [tail] : unglue(tail, knows, most - 1));
    if (rest) return [head, ...rest];
  }
  return undefined;
}

const isSwapped = (word: string, known: string): boolean =>
  Array.from(word.slice(1), (letter, at) => `${word.slice(0, at)}${letter}${word[at]}${word.slice(at + 2)}`).includes(
    known,
  ) && word !== known;

/** The known words that a misspelt one may stand for, nearest first. */
export function corrections(word: string, dictionary: Iterable<string>): string[] {
  if (word.length < SHORTEST_TYPO) return [];
  const reach = word.length > SHORTEST_TYPO ? 2 : 1;
  return [...dictionary]
    .filter((known) => known[0] === word[0] && Math.abs(known.length - word.length) <= reach)
    .map((known) => ({ known, edits: isSwapped(word, known) ? 1 : distance(word, known) }))
    .filter(({ edits }) => edits > 0 && edits <= reach)
    .sort((a, b) => a.edits - b.edits)
    .map(({ known }) => known);
}
