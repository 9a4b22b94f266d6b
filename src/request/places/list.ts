import type { Word } from '../word.js';
import { wordsOf } from '../words.js';
import type { Meaning } from './area.js';
import { placeOfCode } from './codes.js';
import { placesAmong, withoutCompounds } from './scan.js';

const JOINS = /^(?:and|&|or|of|the|vs|versus|all)$/;

const anyCodeAt = (words: Word[], at: number): Meaning | undefined => {
  const { word, typed, gap } = words[at] as Word;
  if (gap === '' || words[at + 1]?.gap === '') return undefined;
  return JOINS.test(word) && typed !== typed.toUpperCase() ? undefined : placeOfCode(typed);
};

/** The places of an item of `countries`: one, or several in a comma list. Nothing, if any of it is no place. */
export function placesListed(item: string): Meaning[] | undefined {
  const text = item.normalize('NFKC');
  const coded = text
    .split(/[,;|]/)
    .filter((part) => part.trim() !== '')
    .map(placeOfCode);
  if (coded.length > 0 && coded.every((meaning) => meaning !== undefined)) return coded;
  const words = wordsOf(text);
  const places = withoutCompounds(words, placesAmong(words, anyCodeAt));
  const left = words.filter((_, at) => !places.some(({ from, to }) => at >= from && at < to));
  return places.length > 0 && left.every(({ word }) => JOINS.test(word))
    ? places.map(({ meaning }) => meaning)
    : undefined;
}
