import type { Note } from '../result/result.js';
import type { SourceId } from '../result/sources.js';
import type { Aggregate, Frequency, Window } from '../series/types.js';
import type { Unit } from '../series/unit.js';

export type InstrumentType = 'future' | 'index' | 'crypto' | 'fund' | 'stock' | 'currency';

/** The area of a price, and of a series whose place nobody knows. */
export const NOWHERE = 'nowhere';

/** One item of a company's accounts. */
export interface Filed {
  ticker: string;
  /** Its name, where the catalog has it. */
  company?: string;
  item: string;
  /** Each fiscal period goes by the calendar period that holds most of it. */
  calendar?: boolean;
  /** The words name a period by its last day, so one must have ended about then. */
  endsOn?: string;
}

/** Where a concept can be had. Every offering of a concept gives the same kind of number. */
export interface Offering {
  source: SourceId;
  /** As results show it. */
  id: string;
  /** What picks the series within `id`, in the source's own notation. `*` stands for the places. */
  key?: string;
  /** For a spread: the key of the series that is taken from it. */
  minus?: string;
  frequency: Frequency;
  /** Nothing is known of the series, and `frequency` is a guess. */
  unlisted?: true;
  areas: ReadonlySet<string>;
  /** The id follows a pattern that has exceptions, so the source's title must have this name and this postal code. */
  titled?: { name: string; state: string };
  /** Places that share another area's series, each from its own day on. */
  shared?: { area: string; since: Record<string, string> };
  /** Offerings with the same word here are one statistic, so one may stand in when another fails. */
  statistic?: string;
  /** This is the publisher of a series that another source passes on. It is asked only while that one is out. */
  sameAs?: SourceId;
  /** Who makes the series, where the source only passes it on. */
  publisher?: string;
  /** It has the values as they were published on earlier days. */
  vintages?: true;
  /** It has each day's open, high, low and volume. */
  bars?: true;
  /** For a price: what is known of the instrument. `quotedIn` is an ISO code, and `pair` a base and a quote. */
  traded?: { type?: InstrumentType; per?: string; related?: string; quotedIn?: string; pair?: [string, string] };
  filed?: Filed;
  /** Its dates run into the future. */
  projected?: true;
  /** For a forecast: how many years past the present one it is sure to reach. */
  yearsAhead?: number;
  /** Where they differ from the concept's. */
  title?: string;
  unit?: Unit;
  adjusted?: boolean;
  /** Default: `sum` for a flow, and otherwise `average`. */
  aggregate?: Aggregate;
  /** A rate that is set and not traded: a month's value is its last, as at the BIS. */
  isSet?: true;
  /** The source has the index, and the concept is its change on the year. */
  fromIndex?: true;
  /** Earlier values belong to another series that the source has spliced on. */
  since?: string;
  /** For a series spliced from several: by area, what it is from which month, newest first. */
  eras?: Record<string, Era[]>;
  /** What to say beside the values: for all places, or only for `areas`. */
  notes?: (Note & { areas?: string[] })[];
}

/** `from` is blank for the oldest. */
export interface Era {
  from: string;
  name: string;
}

export const areaSet = (codes: string): ReadonlySet<string> => new Set(codes.trim().split(/\s+/));

/** The area whose series an offering gives for a place, if it has one for that period. */
export function areaServing({ areas, shared }: Offering, place: string, { end }: Window): string | undefined {
  const since = shared?.since[place];
  if (since && (!end || end >= since)) return shared.area;
  return areas.has(place) ? place : undefined;
}

export const assuming = (text: string, ...areas: string[]): NonNullable<Offering['notes']>[number] => ({
  code: 'assumed',
  text,
  areas: areas.length > 0 ? areas : undefined,
});
