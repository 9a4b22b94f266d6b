import type { Computed, Query, Sample } from './types.js';

/** The forms of sentence that `answer/say/clauses.ts` can write. */
export type Sentence =
  | { form: 'verb'; past: string; future: string }
  | { form: 'movement'; pace?: string }
  | { form: 'crossing'; which: 'first' | 'last' }
  | { form: 'standing' | 'extreme' | 'tally' | 'run' | 'fall' | 'pair' | 'worth' };

/** The marks that `render/chart/marks.ts` can draw. */
export interface Marking {
  /**
   * `band` shades the span, `level` is a line across it, `dot` is the observation at the figure's date, `own` is that
   * dot or a level within the figure's longer period, and `ends` are the two values that give it by `fromEnds`.
   */
  shape: 'band' | 'level' | 'dot' | 'own' | 'ends' | 'none';
  label?: string;
  below?: true;
  /** At the newest observation the number is written beside the line. */
  besideLine?: true;
}

/** All that the rest of the code may know of a kind of figure. With only a `name`, it is a plain statistic. */
export interface Traits {
  /** As in "the average of". */
  name: string;
  /** The name can also stand before its subject: "average inflation". */
  adjective?: true;
  /** It needs nothing but a series and a window, and so can be the `figure` argument. */
  argument?: true;

  /** With no period it covers all history, and not only the newest values. */
  historic?: true;
  /** With no period it covers the past year. */
  pastYear?: true;
  /** It reads the value before the window too. */
  looksBack?: true;
  /** It reads only its ends, so a gap between those changes nothing. */
  endsOnly?: true;
  /** It claims to cover no span, so a series that starts late needs no remark. */
  spanless?: true;

  /** It is how far the series went from one end of the period to the other. */
  movement?: true;
  /** It is one end of the values' order, and so orders a ranking of places. */
  extreme?: 'highest' | 'lowest';
  /** It is about the observations that pass a threshold, which it counts or dates. */
  occasions?: 'counted' | 'dated';
  /** It adds values, so it is wrong if they are rates or if one is missing. */
  adds?: true;
  /** It is in percent, whatever the series is in. */
  relative?: true;
  /** It is made from ratios of the values, so it is never of their logs or of a difference of two series. */
  ofRatios?: true;
  /** It is made from each step's return, so words such as "annualized", "biggest fall" and "percent" add nothing. */
  ofReturns?: true;
  /** It is of the thing itself, in real terms by convention, and never of a series of its growth. */
  ofLevel?: true;
  /** Asked of two series with a difference or a ratio, it is the figure of the computed series. */
  ofComputed?: true;
  /** How it is taken over several places' values in one period, if it can be. */
  overPlaces?: { name: string; method: string; of(values: number[]): number };
  /** Its number, from the values at its two ends. Only a yearly rate needs the time between them. */
  fromEnds?: (from: number, to: number, years?: number) => number;

  /** By default, "the NAME of the series was so much from then to then". */
  sentence?: Sentence;
  /** The sentence says how it was made, so no method follows. */
  selfEvident?: true;
  /** The message also gives the newest value. */
  besideLatest?: true;
  /** By default, a band. */
  mark?: Marking;
}

export interface Rule extends Traits {
  /** Throws `Impossible` or `Lacking`. */
  compute(sample: Sample, query: Query): Computed;
}

/** The two types of rule let the compiler derive the `figure` argument's type from the list. */
export interface PlainRule extends Rule {
  argument: true;
}

export interface FigureRule extends Rule {
  argument?: never;
}
