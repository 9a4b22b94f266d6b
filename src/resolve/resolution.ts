import type { Concept } from '../catalog/offering.js';
import type { Call, DataCall } from '../result/calls.js';
import type { Note, Reading } from '../result/result.js';
import type { SourceId } from '../result/sources.js';
import type { Aggregate, Frequency, Transform, Window } from '../series/types.js';
import type { Wanted } from './wanted.js';

/** What chooses among a concept's offerings, beside the place. */
export interface Wish {
  /** As asked: the resolution's own may be widened for a figure. */
  window: Window;
  /** The coarsest that will do. */
  frequency?: Frequency;
  source?: SourceId;
  forecast?: true;
  /** The places are ranked or added up, so they must all come from one source. */
  alike: boolean;
  /** All that were named, those that no source has too. */
  places: string[];
  today: string;
  /** The day on which the values are to be as they were published. */
  vintage?: string;
  /** For prices: an ISO code to convert to. */
  currency?: string;
  /** For prices: adjusted for dividends too. */
  adjusted?: boolean;
  /** For prices: with each day's open, high, low and volume. */
  ohlc?: boolean;
}

/** What to fetch: each concept for each area. */
export interface Target {
  concepts: Concept[];
  /** World Bank codes (`DEU`, `EMU`, `WLD`, `OED`) whichever source serves them. In a ranking, none means every country. */
  areas: string[];
  wish: Wish;
}

/** A call's words and arguments, merged and checked. */
export interface Resolution {
  target: Target;
  /** Empty when no period was given. */
  window: Window;
  last?: number;
  /** To apply to the published series. */
  transform?: Transform;
  frequency?: Frequency;
  aggregate?: Aggregate;
  wanted: Wanted;
  reading: Reading[];
  notes: Note[];
  /** Calls worth offering beside the answer. */
  next: Call[];
  /** A call that resolves to this. */
  call: DataCall;
}
