import type { Role } from '../result/result.js';
import type { Aggregate, Frequency, Transform, Window } from '../series/types.js';

/** A named place: one area, the members of a group, or the areas that a homonym may mean. */
export interface Place {
  codes: string[];
  homonym: boolean;
  /** A homonym by its two-letter code, which says too little for a tool to prefer one meaning. */
  terse?: boolean;
  start: number;
  end: number;
}

/** `growth`, `movement` ("change") and `cumulative` ("risen since") leave the choice of transform to the series. */
type AskedTransform = Transform | 'growth' | 'movement' | 'cumulative';

/** What the recognisers took from a request, to be applied. */
export interface Facts {
  places: Place[];
  window?: Window;
  /** The finest unit in which the period was written. */
  grain?: Frequency;
  last?: number;
  /** "From A to B": the last day of A and the first of B, whose own figures a change compares. */
  inner?: Required<Window>;
  /** "2007 and 2010": separate periods, oldest first, each with a figure of its own. `window` encloses them. */
  listed?: Required<Window>[];
  /** The listed periods are set against each other: "in 2020 compared with 1995". */
  compared?: true;
  /** "The end of 2020": the window's last value, or its first. */
  edge?: 'start' | 'end';
  /** "The last 5 years", counted back from today. */
  trailing?: true;
  /** A convention by which the words were read, for an `assumed` note. */
  assumption?: string;
  asOf?: string;
  transform?: AskedTransform;
  /** "Annualized", beside any other transform. */
  annualized?: true;
  /** The period over which a change is asked for: monthly for "m/m". */
  step?: Frequency;
  frequency?: Frequency;
  aggregate?: Aggregate;
  /** "Average", with no frequency beside it. */
  mean?: true;
  /** "Added" or "return": the change from the period's start to its end. */
  endToEnd?: true;
  seasonallyAdjusted?: boolean;
  /** "In 2017 dollars", which says "real". */
  constantPrices?: true;
  latest?: true;
  forecast?: true;
  order?: 'highest' | 'lowest';
  /** The extreme is among dates, and not among countries: "peak". */
  inTime?: true;
  /** How many countries a ranking is to list. */
  top?: number;
  /** The request speaks of countries in general. */
  everyCountry?: true;
  /** For prices: an ISO code to convert to, and the options of `price_history`. */
  currency?: string;
  adjusted?: boolean;
  ohlc?: boolean;
  /** Why the words cannot be applied. */
  problem?: string;
}

/** Some words that a recogniser understood, from inclusive and to exclusive. */
export interface Span {
  from: number;
  to: number;
  role: Role;
  facts: Partial<Facts>;
  /** It goes back to the subject if an entry merely allows its words. Others need a name that holds them. */
  yielding?: true;
}

const VAGUE = new Set<unknown>(['growth', 'movement']);

/** "Year-over-year growth" is one transform, and "since 2020 until 2022" one period. Other repeats must agree. */
function combine(key: keyof Facts, a: unknown, b: unknown): unknown {
  if (a === b || key === 'problem' || key === 'grain') return a;
  if (key === 'assumption') return `${a} ${b}`;
  if (key === 'places') return [a, b].flat();
  if (key === 'transform') return VAGUE.has(a) ? b : VAGUE.has(b) ? a : undefined;
  if (key !== 'window') return undefined;
  const [one, other] = [a, b] as [Window, Window];
  const agree = (side: keyof Window): boolean => !one[side] || !other[side] || one[side] === other[side];
  return agree('start') && agree('end') ? { start: one.start ?? other.start, end: one.end ?? other.end } : undefined;
}

const LABELS: Partial<Record<keyof Facts, string>> = {
  window: 'periods. Give one, such as "from 2019 to 2024"',
  transform: 'transforms. Give one, such as "year over year"',
  frequency: 'frequencies. Give one, such as "monthly"',
};

export function mergeFacts(all: Partial<Facts>[]): Facts {
  const merged: Record<string, unknown> = { places: [] };
  for (const [key, value] of all.flatMap((facts) => Object.entries(facts)) as [keyof Facts, unknown][]) {
    if (value === undefined) continue;
    const combined = key in merged ? combine(key, merged[key], value) : value;
    if (combined !== undefined) merged[key] = combined;
    else
      merged.problem ??= `The words give two different ${LABELS[key] ?? 'instructions for one thing. Leave one out'}.`;
  }
  return merged as unknown as Facts;
}
