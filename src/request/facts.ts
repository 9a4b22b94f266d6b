import { anyIs, isCounting } from '../figures/index.js';
import type { Role } from '../result/result.js';
import type { Aggregate, Frequency, Transform, Window } from '../series/types.js';
import type { FigureFacts } from './figure-facts.js';
import type { Meaning } from './places/area.js';

export interface Place extends Meaning {
  start: number;
  end: number;
}

/** `growth`, `movement` ("change") and `cumulative` ("risen since") leave the choice of transform to the series. */
type AskedTransform = Transform | 'growth' | 'movement' | 'cumulative';

/** What the recognisers took from a request, to be applied. */
export interface Facts extends FigureFacts {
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
  /** The later of them is the base: "in 2010 than in 2020". */
  backwards?: true;
  /** The later of them is named first. */
  laterFirst?: true;
  /** They are compared by what moved within each: "jobs added in 2022 vs 2023". */
  eachMoves?: true;
  /** "2021 through 2023" counts the first year in. */
  inclusive?: true;
  /** "Before the pandemic": the last day that a value may cover. */
  before?: string;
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
  seasonallyAdjusted?: boolean;
  /** "In 2017 dollars", which says "real". */
  constantPrices?: true;
  /** Whose prices. Empty for today's. */
  pricesOf?: Window;
  /** The years that "2005-10" means for a series without months. */
  orYears?: Required<Window>;
  latest?: true;
  forecast?: true;
  /** For prices: an ISO code to convert to, and the options of `price_history`. */
  currency?: string;
  adjusted?: boolean;
  ohlc?: boolean;
  /** The source that the words name. Only the tools that can honour it recognise one. */
  source?: string;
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
  /** The word that keeps it from standing, in any part that has that word: the "to" of "exports to China". */
  governor?: number;
}

type Combine = (a: never, b: never) => unknown;

const first = <Value>(a: Value): Value => a;
const both = <Item>(a: Item[], b: Item[]): Item[] => [...new Set([...a, ...b])];
const VAGUE = new Set<unknown>(['growth', 'movement']);
const lessVague = <Value>(a: Value, b: Value): Value | undefined => (VAGUE.has(a) ? b : VAGUE.has(b) ? a : undefined);

/** "Since 2020 until 2022" is one period. */
function oneWindow(one: Window, other: Window): Window | undefined {
  const agree = (side: keyof Window): boolean => !one[side] || !other[side] || one[side] === other[side];
  return agree('start') && agree('end') ? { start: one.start ?? other.start, end: one.end ?? other.end } : undefined;
}

/** How two differing values of a fact become one. Those of any other fact contradict each other. */
const COMBINED: Partial<Record<keyof Facts, Combine>> = {
  problem: first,
  grain: first,
  by: first,
  threshold: (a: Facts['threshold'], b: Facts['threshold']) => (a?.value === b?.value ? b : undefined),
  assumption: (a: string, b: string) => `${a} ${b}`,
  places: both,
  statistics: both,
  extremes: both,
  subject: first,
  adds: both,
  transform: lessVague,
  implies: (a: string, b: string) => lessVague(a, b) ?? a,
  window: oneWindow,
};

const combine = (key: keyof Facts, a: unknown, b: unknown): unknown =>
  a === b ? a : COMBINED[key]?.(a as never, b as never);

const LABELS: Partial<Record<keyof Facts, string>> = {
  window: 'periods. Give one, such as "from 2019 to 2024"',
  transform: 'transforms. Give one, such as "year over year"',
  frequency: 'frequencies. Give one, such as "monthly"',
};

/** Volatility is of returns and a drawdown is the largest fall, so such words add nothing beside them. */
function withImplied(facts: Facts): Facts {
  const { statistics = [], transform, implies, extremes, moves, step } = facts;
  if (anyIs(statistics, 'ofReturns')) {
    return { ...facts, moves: undefined, extremes: undefined, annualized: undefined, transform: undefined };
  }
  if (facts.falls && !facts.periodic && extremes?.join() === 'lowest')
    return { ...facts, moves: undefined, falls: undefined };
  // "Which month had the largest fall" compares changes on the month.
  const isStepwise = extremes || facts.occurrence || facts.threshold || statistics.some(isCounting);
  const implied =
    isStepwise && implies === 'growth' && !(facts.grows && (facts.threshold || extremes)) ? 'movement' : implies;
  return { ...facts, transform: transform ?? implied, step: step ?? (extremes && moves ? facts.by : undefined) };
}

/** "In 2007, and what was it in 2010" lists two periods. */
function withListed(all: Partial<Facts>[]): Partial<Facts>[] {
  const dated = all.filter(({ window }) => window);
  if (dated.length < 2) return all;
  const listed = dated.flatMap(({ window, inner, trailing, listed }) =>
    window?.start && window.end && !inner && !trailing ? (listed ?? [window as Required<Window>]) : [undefined],
  );
  const ordered = listed.flatMap((one) => one ?? []).sort((a, b) => a.start.localeCompare(b.start));
  const isApart =
    ordered.length === listed.length && ordered.every(({ start }, at) => start > (ordered[at - 1]?.end ?? ''));
  if (!isApart) return all;
  const window = { start: ordered[0]?.start, end: ordered.at(-1)?.end };
  return all.map((facts) =>
    facts.window ? { ...facts, window, listed: facts === dated[0] ? ordered : undefined, last: undefined } : facts,
  );
}

export function mergeFacts(all: Partial<Facts>[]): Facts {
  const merged: Record<string, unknown> = { places: [] };
  for (const [key, value] of withListed(all).flatMap((facts) => Object.entries(facts)) as [keyof Facts, unknown][]) {
    if (value === undefined) continue;
    const combined = key in merged ? combine(key, merged[key], value) : value;
    if (combined !== undefined) merged[key] = combined;
    else
      merged.problem ??= `The words give two different ${LABELS[key] ?? 'instructions for one thing. Leave one out'}.`;
  }
  const isStepAndYear =
    all.some(({ step, transform }) => step && transform !== 'yoy') && all.some(({ transform }) => transform === 'yoy');
  if (isStepAndYear) merged.problem ??= `The words give two different ${LABELS.transform}.`;
  return withImplied(merged as unknown as Facts);
}
