import type { FigureKind } from '../result/result.js';
import { periodNumber, type Span } from '../series/days.js';
import type { Length } from '../series/lags.js';
import type { Aggregate, Frequency } from '../series/types.js';
import type { Item, Series, Type, Value, Window } from './value.js';

/** Which series a leaf's words mean, beyond what they say themselves. */
export interface LeafOptions {
  places?: string[];
  source?: string;
  frequency?: Frequency;
  aggregate?: Aggregate;
  currency?: string;
  adjusted?: boolean;
  forecast?: boolean;
  latest?: boolean;
  ohlc?: boolean;
  calendar?: boolean;
  field?: string;
}

export interface Leaf {
  words: string;
  options: LeafOptions;
  /** It was written without quotes, and so is an id before it is a word. */
  bare?: boolean;
  /** The day on which the values are to be as they were published. */
  vintage?: string;
}

/** The arguments that are written out and not computed, by their parameters' names. */
export interface Settings {
  n?: Length;
  over?: Length;
  period?: Span;
  until?: Span;
  summary?: Definition;
  count?: number;
  start?: number;
  percent?: number;
  group?: string;
  to?: string;
  from?: string;
  place?: string;
  order?: string;
  of?: string;
  currency?: string;
  /** For a call that implies a series: the day of the `as_of` around it. */
  vintage?: string;
  /** For a cut. Rows are counted back from the newest, which is −1. */
  window?: Window;
  rows?: [from: number, to: number];
}

export type Operand = 'series' | 'condition' | 'values' | 'any';

/** `values` is a series, a list, or a number for each place. */
export type Parameter = { optional?: true } & (
  | { name: string; takes: Operand }
  | { name: 'n' | 'over'; takes: 'length' }
  | { name: 'period' | 'until'; takes: 'period' }
  | { name: 'summary'; takes: 'summary' }
  | { name: 'count' | 'start' | 'percent'; takes: 'number' }
  /** `choices` maps each spelling to what it means. */
  | {
      name: 'group' | 'to' | 'from' | 'place' | 'order' | 'of' | 'currency';
      takes: 'word';
      choices?: Record<string, string>;
    }
);

/** The days to load: a span, or with `newest` only so many days up to its end. */
export interface Need extends Span {
  newest?: number;
}

/** What an evaluation may use beyond the formula. */
export interface Environment {
  today: number;
  /** Counts work against the budget. Awaiting it lets other callers in. */
  spend: (work: number) => Promise<void> | undefined;
  /** The code of a place, from its name. */
  areaOf: (name: string) => string | undefined;
  /** An ISO code, from a currency's name. */
  currencyOf: (name: string) => string | undefined;
}

/** What it takes to compute an operand again from other values. */
export interface Replay {
  /** The days that are wanted of the result. */
  need: Need;
  /** The published series that the operand is made from, and the days that it reads of each. */
  inputs: { series: Series; need: Need }[];
  /** Nothing, if the other values are not enough. */
  again: (instead: (series: Series) => Series) => Promise<Value | undefined>;
}

export interface Call extends Settings, Environment {
  /** For a function that `replays`. */
  replay?: Replay;
  /** What `gives` returned. */
  type: Type;
}

/** The forms of sentence that `answer/say/` can write. By default: "the PHRASE was so much, then". */
export type Sentence =
  | { form: 'verb'; past: string; future: string }
  | { form: 'movement'; pace?: string }
  | { form: 'extreme' | 'occasion' | 'ranking'; which: string }
  | { form: 'tally' | 'run' | 'fall' | 'worth' | 'position' | 'standing' };

export type Gathered = Pick<Value, 'items' | 'missing'> | undefined;

/** One function or operator. The type check, the look-back, the sentence and the manual all come from here. */
export interface Definition {
  name: string;
  /** For the reference page. */
  about: string;
  takes: Parameter[];
  /** Throws `Impossible`. */
  gives: (types: Type[], settings: Settings & Environment) => Type;
  /** For one place. Throws `Impossible` or `Lacking`. */
  apply: (items: Item[], call: Call) => Item | Item[] | Promise<Item | Item[]>;
  /** For all the places or all of a list at once, where it does not go one by one. */
  gather?: (values: Value[], call: Call) => Gathered | Promise<Gathered>;
  /** What it needs of its operands, given what is needed of it. By default the same, or all if it gives a number. */
  reach?: (need: Need, settings: Settings, types: Type[]) => Need;
  /** What it reads whatever is needed of it, such as the period that is set to 100. */
  base?: (settings: Settings, types: Type[]) => Need;
  /** A series that it reads although the formula does not name it. That comes as a last operand. */
  implies?: (types: Type[], settings: Settings & Environment) => Leaf | undefined;
  /** Its result as a noun, from its operands' names. */
  phrase: (names: string[], settings: Settings, types: Type[]) => string;
  /** What its figures are, where they are not its operand's. */
  kind?: (types: Type[]) => FigureKind | undefined;
  sentence?: Sentence;
  /** For a comparison: the words between its sides. */
  relation?: string;
  /** Its result is its operand's, in other dates or units, and goes by the same name. */
  transparent?: true;
  /** It is written between its operands, whose names need brackets if they are too. */
  infix?: true;
  /** Its operands' scale does not show in its result. */
  scaleFree?: true;
  /** It sets places against each other, so they must come from one source. */
  comparesPlaces?: true;
  /** It sets one period's value against another's, so both must be of one vintage. */
  acrossPeriods?: true;
  /** It computes its operand again from earlier vintages. */
  replays?: true;
  /** The day as of which the series inside it are read. */
  vintage?: (settings: Settings) => string;
  /** For a summary: quicker ways to its number, for a caller that needs thousands of them. */
  quick?: {
    of?: (values: Float64Array, other: Float64Array) => number;
    ofTotal?: (total: number, count: number) => number;
    ofSorted?: (sorted: Float64Array) => number;
    /** It is wrong if a value is missing. */
    needsAll?: true;
  };
}

export const X = { name: 'x', takes: 'series' } as const;
export const LENGTH = { name: 'n', takes: 'length', optional: true } as const;

export const EVERYTHING: Need = { start: Number.NEGATIVE_INFINITY, end: Number.POSITIVE_INFINITY };

/** An open start is taken to be the window's, and this is not. */
export const FROM_THE_START: Need = { ...EVERYTHING, start: periodNumber('1600-01-01') };

/** The series that a call reads without naming it, in the vintage of those that it names. */
export function impliedBy(definition: Definition, types: Type[], settings: Settings & Environment): Leaf | undefined {
  const leaf = definition.implies?.(types, settings);
  return leaf && { ...leaf, vintage: settings.vintage };
}

export const earlierBy = (need: Need, days: number): Need =>
  need.newest ? { ...need, newest: need.newest + days } : { ...need, start: need.start - days };

/** Choices that are spelled only one way. */
export const oneOf = (...words: string[]): Record<string, string> =>
  Object.fromEntries(words.map((word) => [word, word]));
