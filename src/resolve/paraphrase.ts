import { LOOSE } from '../request/lexicon/english/loose.js';
import { type Request, recognised } from '../request/request.js';
import { respell, type Word } from '../request/words.js';
import type { Catalog, Named } from '../words/index.js';
import { isStrange } from './repair.js';

const MOST_READINGS = 64;
const MOST_COMPLETIONS = 8;
const SHORTEST_STEM = 3;

const LOOSE_WORDS = new Map(Object.entries(LOOSE).map(([word, meanings]) => [word, meanings.split(';')]));

const INFLECTED = /(?:ed|ing)$/;
const stemOf = (word: string): string => word.replace(/(?:ed|ing|e)$/, '');

/** The known words that an unknown one is a form of: "filed" of "filing", and the clipping "Nonresid." of any that starts so. */
function completions({ text, words }: Request, word: Word, catalog: Catalog<Named>): string[] {
  // The last full stop may only end a sentence.
  const isClipped = text[word.end] === '.' && word !== words.at(-1);
  const stem = isClipped ? word.word : stemOf(word.word);
  if (stem.length < SHORTEST_STEM || !isStrange(catalog, word)) return [];
  const known = new Set([...catalog.postings().keys(), ...catalog.vocabulary.words]);
  const isForm = (one: string): boolean =>
    stemOf(one) === stem &&
    (INFLECTED.test(word.word) || (INFLECTED.test(one) && stem.length > SHORTEST_STEM)) &&
    !catalog.vocabulary.isKind(one);
  const fits = (one: string): boolean => (isClipped ? one.startsWith(stem) : isForm(one));
  return [...known].filter(fits).slice(0, MOST_COMPLETIONS);
}

/** The request with its loose words spelled out, in groups: first with one word replaced, then with two, and so on. */
export function paraphrases(request: Request, catalog: Catalog<Named>): Request[][] {
  let readings = [{ words: [] as Word[], replaced: 0 }];
  for (const word of request.words) {
    const meanings = (
      LOOSE_WORDS.get(word.typed.toLowerCase()) ??
      LOOSE_WORDS.get(word.word) ??
      completions(request, word, catalog)
    ).map((english) => respell(english, word));
    readings = readings.flatMap(({ words, replaced }) => [
      { words: [...words, word], replaced },
      ...meanings.map((meaning) => ({ words: [...words, ...meaning], replaced: replaced + 1 })),
    ]);
    if (readings.length > MOST_READINGS) return [];
  }
  const groups: Request[][] = [];
  for (const { words, replaced } of readings) {
    if (replaced > 0) groups[replaced - 1] = [...(groups[replaced - 1] ?? []), recognised({ ...request, words })];
  }
  return groups;
}
