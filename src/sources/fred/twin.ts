import type { Download } from '../../net/types.js';
import type { SourceLabel } from '../../result/result.js';
import type { Frequency, Observations } from '../../series/types.js';

/** Calendar years, both included. */
export interface Years {
  first: number;
  last: number;
}

/** A FRED series as its own publisher has it: the same numbers in the same units. */
export interface Twin {
  source: SourceLabel;
  url: string;
  frequency: Frequency;
  /** The publisher has nothing from before this year. */
  firstYear: number;
  /** The most years that one answer may cost the publisher. */
  mostYears: number;
  /** What goes with the values: the publisher's required notice, and any caution. */
  notice?: string;
  /** The stretches that cover some years, newest first. */
  parts(years: Years, today: string): Part[];
}

/** One stretch of a twin: the replies that it takes, and how they become FRED's series. */
export interface Part<Value = unknown> {
  downloads: Download<Value>[];
  observations(values: Value[]): Observations;
}

/** Types a part's replies for its own use. Whoever fetches them need not know what they hold. */
export const part = <Value>(downloads: Download<Value>[], observations: (values: Value[]) => Observations): Part =>
  ({ downloads, observations }) as Part;

export const yearOf = (day: string): number => Number(day.slice(0, 4));

/** From `last` back to `first`. */
export const stepsBack = ({ first, last }: Years, step = 1): number[] =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) => last - at * step);
