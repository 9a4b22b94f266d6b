import type { Aggregate, Frequency, Kind, Observations, Transform, Window } from '../series/types.js';

export type { FigureKind, PlainFigure } from './index.js';

/** A window, and how it was put. That decides where a change starts, and whether it has one figure of its own. */
export interface Period extends Window {
  /** "From A to B": the last day of A and the first of B. */
  inner?: Required<Window>;
  /** Counted back from today, so a change starts before it. */
  trailing?: boolean;
  /** One year, half, quarter, month or day, and not a range. */
  single?: boolean;
  /** Only the newest so many observations. */
  last?: number;
  /** "Than a year ago": a change starts this long before the newest observation. */
  ago?: Length;
  edge?: 'start' | 'end';
  /** "Before the pandemic": a quarter or a year that runs past this day does not count. */
  before?: string;
  /** A decade or an episode in a list of periods, for which its mean stands. */
  era?: boolean;
  /** "Now" in a list of periods, for which the newest value stands whatever is asked of the others. */
  now?: boolean;
  /** "Down from its peak": a change starts at the highest or lowest value, up to `until` if that is given. It ends at `to`, or at the newest. */
  fromExtreme?: { sign: 1 | -1; until?: string; to?: { sign: 1 | -1; since: string } };
}

export interface Length {
  count: number;
  unit: Frequency;
}

export interface Threshold {
  /** `reach` is from whichever side the series starts on. */
  side: 'above' | 'below' | 'reach';
  /** Missing for "this high", which means the newest value. */
  value?: number;
  inclusive?: boolean;
  /** "How long has it been": the newest run, and not the longest. */
  present?: boolean;
  /** A move passes by its size, up or down. */
  bySize?: boolean;
  /** "How many times": separate runs are counted, and not observations. */
  spells?: boolean;
  /** "When did it", with neither "first" nor a period. */
  vague?: boolean;
}

/** One series, as a figure reads it. */
export interface Sample {
  /** After any transform. It may reach beyond the period on either side. */
  observations: Observations;
  frequency: Frequency;
  kind: Kind;
  aggregate: Aggregate;
  /** A year's worth, stated each month or quarter. */
  annualRate?: boolean;
  /** For values that come now and then, such as dividends: the trading days, which show what time is covered. */
  calendar?: Observations;
  /** Where the observations are the growth of something: the transform, and what it was applied to. */
  growth?: { transform: Transform; of: Sample };
}

/** An empty period is the newest value. */
export interface Carried {
  from: Period;
  to: Period;
  currency?: string;
}

export interface Query {
  period: Period;
  threshold?: Threshold;
  /** For `amount`: so much, at the period's price or else carried from one period to another. */
  amount?: number;
  carried?: Carried;
  /** For `correlation`. */
  other?: Sample;
}

export interface Computed {
  value: number;
  /** What the value is in, when that is not the sample's own units. */
  in?: 'percent' | 'percent a year' | 'difference' | 'observations' | 'coefficient';
  date?: string;
  start?: string;
  end?: string;
  method?: string;
  /** The two ends of a change. */
  ends?: [End, End];
  /** The transform that the value has, when that is not the sample's own. */
  transform?: Transform;
  /** The period is not over, or the series stops before its end. */
  unfinished?: boolean;
  /** The series starts after the period does. */
  late?: boolean;
  /** A crossing that is the newest, and not the first. */
  again?: boolean;
  /** For a run or the last time: it goes on at the newest observation. */
  ongoing?: boolean;
}

export interface End {
  date: string;
  value: number;
}

/** The figure makes no sense for this series. */
export class Impossible extends Error {}

/** The values that the figure needs are not there. */
export class Lacking extends Error {}
