import type { Range } from './range.js';
import type { Word } from './words.js';

/** A sentence's words on one line, with a comma where a clause ends. */
export interface Sentence extends Range {
  line: string;
}

const CLAUSE_END = /[,:—]| [-–] /;
const OF_THE_ASKER = /^(?:i|im|my|our|we)$/;
const OPENS_QUESTION = /^(?:what|how|when|which|where|can|could|please|so|is|was|did|do|give|show|tell|get)$/;

/** People also end a sentence with a comma: "I'm writing a paper, what was…", and "…in 1981, my dad asked". */
function startsSentence(gap: string, before: Word, { word }: Word, { line }: Sentence): boolean {
  if (/[?!;。]/.test(gap)) return true;
  // The full stop of "U.S." ends nothing.
  if (/\.\W*\s/.test(gap)) return !before.typed.includes('.') && before.word.length > 1;
  const isAsker = OF_THE_ASKER.test(line.slice(0, line.indexOf(' ')));
  return (
    CLAUSE_END.test(gap) &&
    (isAsker ? OPENS_QUESTION.test(word) : OF_THE_ASKER.test(word) || /^(?:thank|thx|it|its)$/.test(word))
  );
}

export function sentencesOf({ text, words }: { text: string; words: Word[] }): Sentence[] {
  const sentences: Sentence[] = [];
  words.forEach((word, at) => {
    const [before, last] = [words[at - 1], sentences.at(-1)];
    const gap = before ? text.slice(before.end, word.start) : '';
    if (!before || !last || startsSentence(gap, before, word, last))
      sentences.push({ from: at, to: at + 1, line: `${word.word} ` });
    else Object.assign(last, { to: at + 1, line: `${last.line}${CLAUSE_END.test(gap) ? ', ' : ''}${word.word} ` });
  });
  return sentences;
}

const wordsIn = (line: string): number => line.split(' ').filter((word) => word !== '' && word !== ',').length;

/** The words that a global pattern matches. */
export const matchesIn = ({ from, line }: Sentence, pattern: RegExp): Range[] =>
  Array.from(line.matchAll(pattern), ({ index, 0: found }) => {
    const start = from + wordsIn(line.slice(0, index));
    return { from: start, to: start + wordsIn(found) };
  });

/** The rest of a sentence, from a word on. */
export const without = ({ from, to, line }: Sentence, until: number): Sentence => ({
  from: until,
  to,
  line: line.replace(new RegExp(`^(?:(?:, )?[^ ,]+ ){${until - from}}(?:, )?`), ''),
});
