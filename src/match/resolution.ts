import type { Concept, Entry, FredEntry, Instrument } from '../catalog/entry.js';
import { areaOfSeries, usOfferings } from '../catalog/fred/offerings.js';
import { priceOfferings } from '../catalog/markets/offerings.js';
import { NOWHERE } from '../catalog/offering.js';
import type { Leaf } from '../formula/definition.js';
import type { Formula } from '../formula/tree.js';
import type { Call, DataCall } from '../result/calls.js';
import type { Note, Reading } from '../result/result.js';
import type { SourceId } from '../result/sources.js';
import type { Aggregate, Frequency, Transform, Window } from '../series/types.js';
import type { Unit } from '../series/unit.js';
import type { Parse } from './parse.js';

/** What chooses among a concept's offerings, beside the place. */
export interface Criteria {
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
  criteria: Criteria;
  /** Others that the same call loads. A source may fetch them all at once. */
  beside?: Concept[];
}

/** A call's words and arguments, merged and checked. */
export interface Resolution {
  target: Target;
  /** Empty when no period was given. */
  window: Window;
  /** "From A to B": the last day of A and the first of B. */
  inner?: Required<Window>;
  /** The finest unit in which the period was given. */
  grain?: Frequency;
  last?: number;
  /** For a source: the first day that was asked for, where `window` reaches further back. */
  asked?: string;
  /** For a source: what will be computed, where that bears on what to fetch. */
  transform?: Transform;
  frequency?: Frequency;
  aggregate?: Aggregate;
  /** How the words were divided, and what they ask of the series. */
  parse: Parse;
  /** For a call with several measures: each one's own. */
  parses?: Parse[];
  /** The places are to be put in order. `of` are those whose position is asked for. */
  ranking?: { of?: string[] };
  reading: Reading[];
  notes: Note[];
  /** Calls worth offering beside the answer. */
  next: Call[];
  /** A call that resolves to this. No data tool has a company's accounts. */
  call: DataCall | Call<'ask'>;
  /** The leaf that means exactly this, where its id alone does not. */
  leaf?: Leaf;
  /** For a measure that is computed: how, from which series, and the name of its step. `target` is the first of them. */
  madeOf?: { formula: Formula; parts: Resolution[]; step?: string };
}

/** The catalogs' entries for what a resolution fetches. An id that no catalog holds has none. */
export const entriesOf = ({ target }: Resolution): (Entry | Instrument)[] =>
  target.concepts.flatMap(({ entry }) => entry ?? []);

/** The id of the one series that it fetches. A list of measures has none. */
export const idOf = ({ target: { concepts, criteria } }: Resolution): string | undefined =>
  criteria.forecast ? undefined : concepts[0]?.id;

/** The catalog's entry for what it fetches, if that is traded. */
export const instrumentOf = (one: Resolution): Instrument | undefined =>
  entriesOf(one).find((entry) => 'type' in entry);

/** The unit of what it fetches, if that is a statistic of the catalogs. */
export const unitOf = (one: Resolution): Unit | undefined => entriesOf(one).find((entry) => 'unit' in entry)?.unit;

export const isStock = (one: Resolution): boolean => instrumentOf(one)?.type === 'stock';

/** It is a market's quote of one currency in another. */
export const isPair = (one: Resolution | undefined): boolean => Boolean(one && idOf(one)?.endsWith('=X'));

/** One concept, whose offerings no period chooses among. */
export function targetOf(concept: Concept, areas: string[], today: string, more?: Partial<Criteria>): Target {
  return { concepts: [concept], areas, criteria: { window: {}, alike: false, places: [], today, ...more } };
}

export const usTarget = (id: string, entry: FredEntry | undefined, today: string, vintage?: string): Target =>
  targetOf({ id, entry, offerings: usOfferings(id, entry) }, [areaOfSeries(entry)], today, { vintage });

export const priceTarget = (id: string, entry: Instrument | undefined, today: string, more?: Partial<Criteria>) =>
  targetOf({ id, entry, offerings: priceOfferings(id, entry, more?.currency) }, [NOWHERE], today, more);
