import { split } from '../split.js';
import { createVocabulary } from '../vocabulary.js';

export type ProbeKind = 'nonsense' | 'swap' | 'place' | 'negation' | 'number';

/** A request that should not get the answer of the one that it was made from. */
export interface Probe {
  kind: ProbeKind;
  request: string;
}

const NONSENSE = 'zorblat';
const UNRELATED = ['silver', 'walrus'];
const PLACES = ['Paraguay', 'Bhutan'];
const MOST_SWAPPED = 3;

/** The positions of a request's words that the fewest other requests share. Filler and numbers are none. */
function distinguishing(words: string[], others: Set<string>[]): number[] {
  const vocabulary = createVocabulary();
  const counted = words.flatMap((word, at) => {
    const terms = vocabulary.terms(word).filter((term) => /\p{L}/u.test(term));
    return terms.length > 0
      ? [{ at, uses: others.filter((other) => terms.every((term) => other.has(term))).length }]
      : [];
  });
  const fewest = Math.min(...counted.map(({ uses }) => uses));
  return counted
    .filter(({ uses }) => uses === fewest)
    .slice(0, MOST_SWAPPED)
    .map(({ at }) => at);
}

/** `others` holds the words of each other request. With `keepYears`, a year is not among the numbers changed. */
export function probesOf(request: string, others: Set<string>[], keepYears: boolean): Probe[] {
  const words = request.split(/\s+/);
  const isNew = (word: string): boolean => !split(request).includes(word.toLowerCase());
  const positions = distinguishing(words, others);
  const numbers = [...request.matchAll(/\d+/g)].filter(([digits]) => !keepYears || !/^(?:19|20)\d\d$/.test(digits));
  const derived: Record<ProbeKind, string[]> = {
    nonsense: [`${request} ${NONSENSE}`],
    swap: positions.flatMap((at) => UNRELATED.filter(isNew).map((word) => words.with(at, word).join(' '))),
    place: PLACES.filter(isNew)
      .slice(0, 1)
      .map((place) => `${place} ${request}`),
    negation: positions
      .slice(0, 1)
      .flatMap((at) => [
        words.with(at, `not ${words[at]}`).join(' '),
        ...(words.length > 1 ? [`${words.toSpliced(at, 1).join(' ')} excluding ${words[at]}`] : []),
      ]),
    number: numbers.map(
      ({ 0: digits, index }) =>
        `${request.slice(0, index)}${BigInt(digits) + 1n}${request.slice(index + digits.length)}`,
    ),
  };
  return Object.entries(derived).flatMap(([kind, requests]) =>
    requests.map((one) => ({ kind: kind as ProbeKind, request: one })),
  );
}
