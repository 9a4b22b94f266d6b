import { LOOSE } from '../request/lexicon/english/loose.js';
import { EXPLAINS } from '../request/lexicon/english/no-figure.js';
import { anyHolds } from '../request/range.js';
import { type Request, recognised } from '../request/request.js';
import type { Word } from '../request/word.js';
import { respell } from '../request/words.js';
import { groupBy } from '../series/group-by.js';
import type { Catalog, Named } from '../words/index.js';
import { oncePer } from '../words/once.js';
import { asksForFigure, isName, isStrange } from './repair.js';

const MOST_READINGS = 64;
/** Each reading is recognised afresh, so a long request has fewer. */
const MOST_WORDS_READ = 640;
/** A word that nothing knows may yet become part of a place or a phrase beside a loose one. Two will not. */
const MOST_UNKNOWN = 1;
const MOST_COMPLETIONS = 8;
const SHORTEST_STEM = 3;

const LOOSE_WORDS = new Map(Object.entries(LOOSE).map(([word, meanings]) => [word, meanings.split(';')]));
const INFLECTED = /(?:ed|ing)$/;
const stemOf = (word: string): string => word.replace(/(?:ed|ing|e)$/, '');

const wordsByStart = oncePer((catalog: Catalog<Named>) => {
  const words = new Set([...catalog.postings().keys(), ...catalog.vocabulary.words]);
  return groupBy([...words], (word) => word.slice(0, SHORTEST_STEM));
});

/**
 * The known words that an unknown one is a form of: "filed" of "filing", and the clipping "Nonresid." of any that
 * starts so. Names have no forms, and only a capital shows that a clipping is one.
 */
function completions({ text, words }: Request, word: Word, catalog: Catalog<Named>): string[] {
  // The last full stop may only end a sentence.
  const isClipped = text[word.end] === '.' && word !== words.at(-1);
  const stem = isClipped ? word.word : stemOf(word.word);
  // "Meaning" is no form of the mean.
  if (stem.length < SHORTEST_STEM || !isStrange(catalog, word) || EXPLAINS.test(word.word)) return [];
  const isForm = (one: string): boolean =>
    stemOf(one) === stem &&
    (INFLECTED.test(word.word) || (INFLECTED.test(one) && stem.length > SHORTEST_STEM)) &&
    !catalog.vocabulary.isKind(one) &&
    !asksForFigure(one);
  const isCapitalised = isClipped && /^\p{Lu}/u.test(word.typed);
  return (wordsByStart(catalog).get(stem.slice(0, SHORTEST_STEM)) ?? [])
    .filter((one) => (isClipped ? one.startsWith(stem) : isForm(one)) && (isCapitalised || !isName(catalog, one)))
    .slice(0, MOST_COMPLETIONS);
}

/** The request with its loose words spelled out, in groups: first with one word replaced, then with two, and so on. */
export function* paraphrases(request: Request, catalog: Catalog<Named>): Generator<Request[]> {
  let readings = [new Map<Word, Word[]>()];
  let unknown = 0;
  const most = Math.min(MOST_READINGS, MOST_WORDS_READ / request.words.length);
  for (const [at, word] of request.words.entries()) {
    const meanings =
      LOOSE_WORDS.get(word.typed.toLowerCase()) ?? LOOSE_WORDS.get(word.word) ?? completions(request, word, catalog);
    unknown += Number(meanings.length === 0 && isStrange(catalog, word) && !anyHolds(request.findings, at));
    readings = readings.flatMap((replaced) => [
      replaced,
      ...meanings.map((english) => new Map(replaced).set(word, respell(english, word))),
    ]);
    if (readings.length > most || unknown > MOST_UNKNOWN) return;
  }
  for (let count = 1; readings.some(({ size }) => size === count); count++)
    yield readings
      .filter(({ size }) => size === count)
      .map((spelt) => recognised({ ...request, words: request.words.flatMap((word) => spelt.get(word) ?? word) }));
}
