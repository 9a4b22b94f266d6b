/** Finest first. */
export const FREQUENCIES = ['daily', 'weekly', 'monthly', 'quarterly', 'annual'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const TRANSFORMS = [
  'level',
  'change',
  'pct_change',
  'yoy',
  'yoy_change',
  'annualized',
  'log',
  'rebase',
] as const;
export type Transform = (typeof TRANSFORMS)[number];

export const AGGREGATES = ['average', 'sum', 'end'] as const;
export type Aggregate = (typeof AGGREGATES)[number];

export const OPERATIONS = ['align', 'rebase', 'difference', 'ratio', 'deflate', 'correlation', 'latest'] as const;
export type Operation = (typeof OPERATIONS)[number];

/**
 * What sort of number a series holds.
 * - `rate`: a percentage or percentage points (a yield, a spread, a share). Its growth is a change in points.
 * - `change`: a percentage that is already the growth of something.
 * - `ratio`: one thing per another, not in percent (births per 1,000, velocity).
 * - `index`: points on a scale. `money`: an amount of it. `price`: money per unit of something.
 * - `count`: people or things. `quantity`: any other measure (hours, tonnes, years).
 */
export type Kind = 'rate' | 'change' | 'ratio' | 'index' | 'money' | 'price' | 'count' | 'quantity';

/** Inclusive bounds as ISO days (`2024-09-30`). A missing bound is open. */
export interface Window {
  start?: string;
  end?: string;
}

/** Parallel arrays, oldest first. Dates are periods (`2024`, `2024-Q3`, `2024-09`, `2024-09-30`); gaps are left out. */
export interface Observations {
  dates: string[];
  values: number[];
}

export interface History extends Observations {
  frequency: Frequency;
}

/** What a source has published of one series over time. Days are ISO days. */
export interface Archive {
  /** The day on which each of these periods first came out. None for one that was out before the record starts. */
  firstDays(dates: string[]): Promise<(string | undefined)[]>;
  /** The series as it stood on each of these days. */
  asOn(days: string[]): Promise<Observations[]>;
}
