/** How a kind of figure is named on the page, and shown on its line. */
export interface Kind {
  name: string;
  /**
   * `band` shades the span, `level` is a line across it, `dot` is the observation at the figure's date, `own` is that
   * dot or a level within the figure's longer period, and `ends` are the two values that give it by `fromEnds`.
   */
  shape: 'band' | 'level' | 'dot' | 'own' | 'ends' | 'none';
  /** The name is written on the chart too. */
  isNamed?: true;
  below?: true;
  /** The question is when, so the date is the answer. */
  isDate?: true;
  /** Its number, from the values at its two ends. */
  fromEnds?: (from: number, to: number, years: number) => number;
}

const percent = (from: number, to: number): number => 100 * (to / from - 1);

const KINDS: Record<string, Kind> = {
  value: { name: '', shape: 'own' },
  mean: { name: 'Mean', shape: 'level', isNamed: true },
  median: { name: 'Median', shape: 'level', isNamed: true },
  max: { name: 'High', shape: 'own', isNamed: true },
  min: { name: 'Low', shape: 'own', isNamed: true, below: true },
  change: { name: 'Change', shape: 'ends', fromEnds: (from, to) => to - from },
  percent_change: { name: 'Change', shape: 'ends', fromEnds: percent },
  cagr: { name: 'Yearly growth', shape: 'ends', fromEnds: (from, to, years) => 100 * ((to / from) ** (1 / years) - 1) },
  drawdown: { name: 'Deepest fall', shape: 'ends', fromEnds: percent },
  first_time: { name: 'First time', shape: 'dot', isDate: true },
  last_time: { name: 'Last time', shape: 'dot', isDate: true },
  sum: { name: 'Total', shape: 'band' },
  count: { name: 'Count', shape: 'band' },
  streak: { name: 'Unbroken run', shape: 'band' },
};

/** Any other kind goes by its own name, and marks nothing. */
export const kindOf = ({ kind }: { kind: string }): Kind =>
  KINDS[kind] ?? { name: kind.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase()), shape: 'none' };
