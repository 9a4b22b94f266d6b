import type { Reading } from '../../result/result.js';
import type { Window } from '../../series/types.js';
import type { Resolution } from '../resolution.js';

/** `share` is a ratio in percent, and `excess` the percent by which the first exceeds the second. */
export type Arithmetic = 'difference' | 'ratio' | 'share' | 'excess' | 'deflate' | 'correlation';

/** One measure, from one call or, where a call takes one place, from several. They share one `wanted`. */
export type Subject = [Resolution, ...Resolution[]];

/** What a whole question asks for. */
export interface Question {
  subjects: Subject[];
  /** Done to all the subjects' series, in order. */
  operation?: Arithmetic;
  /** For `deflate`: the period whose prices are wanted. Default: the newest. */
  pricesOf?: Window;
  reading: Reading[];
  /** One call to a data tool says the same. */
  plain?: true;
}

export const questionOf = (resolution: Resolution): Question => ({
  subjects: [[resolution]],
  reading: resolution.reading,
  plain: true,
});

/** Each stretch once, in the order first read. */
export const readingOfAll = (readings: Reading[][]): Reading[] => [
  ...new Map(readings.flat().map((part) => [`${part.role} ${part.words}`, part])).values(),
];
