import type { Frequency } from '../../series/types.js';

/** What a user may ask of a chart. */
export interface ChartOptions {
  title?: string;
  /** Shade US recessions. */
  recessions?: boolean;
  zoom?: Span;
  /** The names of lines. */
  hidden?: string[];
}

/** Two UTC times, both included. */
export type Span = [from: number, to: number];

/** UTC time, value and the period as written. A null value breaks the line. */
export type Dot<Value = number | null> = [time: number, value: Value, date: string];

/** How a figure shows on its line: as dots, as a level between two times, or as a shaded stretch of time. */
export type Mark =
  | { shape: 'dot'; time: number; value: number; label: string; below?: boolean; isNewest?: boolean }
  | { shape: 'level'; span: Span; value: number; label: string; below?: boolean }
  | { shape: 'band'; span: Span };

/** One series as it is drawn. In a chart of bars it has one dot. */
export interface Line {
  /** No other line of the chart has it. */
  name: string;
  /** Picks its colour and marker, which stay when other lines are hidden. */
  slot: number;
  units: string;
  actual: Dot[];
  /** Starts at the last actual value, so that the two parts join. */
  projected: Dot[];
  marks: Mark[];
  /** The question is about this one of several bars. */
  isSingledOut: boolean;
}

/** A line's values, without its breaks. */
export const dotsOf = ({ actual, projected }: Line): Dot<number>[] =>
  [...actual, ...projected].filter((dot): dot is Dot<number> => dot[1] !== null);

/** Lines in like units, which share a pair of axes. */
export interface Panel {
  heading: string;
  lines: Line[];
}

/** Where some of the values come from. */
export interface Citation {
  source: string;
  links: { id: string; url?: string }[];
}

/** All that a chart says, before it has a size or colours. Plain data, of bounded size. */
export interface Chart {
  title: string;
  /** The answer, where it is too long to be the title. */
  subtitle?: string;
  /** What the series are, without the answer. */
  subjects: string;
  /** A lone value is written, not drawn. */
  form: 'lines' | 'bars' | 'number';
  panels: Panel[];
  /** Hidden ones too. */
  lineCount: number;
  span: Span;
  /** The span again, if it is not the whole. */
  zoom?: Span;
  /** That of the finest series. */
  frequency: Frequency;
  recessions: Span[];
  /** How to read the drawing. */
  keys: string[];
  notes: string[];
  citations: Citation[];
}

export const linesOf = ({ panels }: Chart): Line[] => panels.flatMap(({ lines }) => lines);
