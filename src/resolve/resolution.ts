import type { FredEntry, Instrument, WorldEntry } from '../catalog/entry.js';
import type { Offering, SourceId } from '../catalog/offering.js';
import type { Call, DataCall } from '../result/calls.js';
import type { Note, Reading } from '../result/result.js';
import type { Aggregate, Frequency, Transform, Window } from '../series/types.js';
import type { Wanted } from './wanted.js';

/** A concept that is had by place. */
export interface Subject {
  id: string;
  entry?: WorldEntry;
  offerings: Offering[];
  /** For a tool whose subjects each have their own. */
  transform?: Transform;
}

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

/**
 * What to fetch. `entry` is missing for a raw id that no catalog holds: only the source can describe that.
 * Areas are World Bank codes (`DEU`, `EMU`, `WLD`, `OED`) whichever source serves them.
 */
export type Target = {
  concepts: { id: string; entry?: FredEntry | WorldEntry | Instrument }[];
  areas: string[];
  wish: Wish;
} & (
  | { provider: 'fred'; id: string; entry?: FredEntry; area?: string; vintage?: string }
  /** In a ranking, no `areas` means every country. */
  | ({ provider: 'world'; areas: string[]; wish: Wish } & Subject)
  | { provider: 'outlook'; measures: Subject[]; areas: string[]; wish: Wish }
  /** A currency pair's id is always six letters and `=X`. `currency` is an ISO code to convert to. */
  | { provider: 'market'; id: string; entry?: Instrument; currency?: string; adjusted: boolean; ohlc: boolean }
);

/** A call's words and arguments, merged and checked. */
export interface Resolution<T extends Target = Target> {
  target: T;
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

export type TargetOf<Provider extends Target['provider']> = Extract<Target, { provider: Provider }>;

export type PlacedTarget = TargetOf<'world' | 'outlook'>;
