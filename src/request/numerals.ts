import { NUMBER_WORDS } from './lexicon/english/grammar.js';
import type { Word } from './word.js';

const numberOf = (word: Word | undefined): number | undefined =>
  word && Object.hasOwn(NUMBER_WORDS, word.word) ? NUMBER_WORDS[word.word] : undefined;

/** A number below a hundred that starts at a word, and how many words it takes: "eighty five". */
function smallAt(words: Word[], at: number): [value: number, length: number] | undefined {
  const [tens, ones = 0] = [numberOf(words[at]), numberOf(words[at + 1])];
  if (tens === undefined) return undefined;
  return tens >= 20 && ones > 0 && ones < 10 ? [tens + ones, 2] : [tens, 1];
}

function numeralAt(words: Word[], at: number): [value: number, length: number] | undefined {
  const first = numberOf(words[at]);
  const rest = first === 19 || first === 20 ? smallAt(words, at + 1) : undefined;
  if (first && rest && rest[0] >= 10) return [100 * first + rest[0], 1 + rest[1]];
  if (first === 2 && words[at + 1]?.word === 'thousand') {
    const skipped = words[at + 2]?.word === 'and' ? 3 : 2;
    const year = smallAt(words, at + skipped);
    if (year) return [2000 + year[0], skipped + year[1]];
  }
  if (first && first < 10 && words[at + 1]?.word === 'hundred') {
    const rest = smallAt(words, at + 2);
    return [100 * first + (rest?.[0] ?? 0), 2 + (rest?.[1] ?? 0)];
  }
  const small = smallAt(words, at);
  return small?.[1] === 2 ? small : undefined;
}

/** Numbers of several words as digits: "twenty five", and years as spoken, "nineteen ninety". */
export function withNumerals(words: Word[]): Word[] {
  const result: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word, numeral] = [words[at] as Word, numeralAt(words, at)];
    at += (numeral?.[1] ?? 1) - 1;
    result.push(
      numeral ? { ...word, word: String(numeral[0]), typed: String(numeral[0]), end: (words[at] as Word).end } : word,
    );
  }
  return result;
}
