import { isPercentage } from '../series/transform.js';
import type { Observations } from '../series/types.js';
import { rowsOf } from './rows.js';
import { Impossible, type Period, type Sample } from './types.js';

export const FEWEST_VALUES = 3;

/** The values of a period, for a figure that divides each by an earlier one. */
export function levelsOf(sample: Sample, period: Period, figure: string): Observations {
  const rows = rowsOf(sample, period);
  if (isPercentage(sample.kind) || rows.values.some((value) => value <= 0)) {
    throw new Impossible(`has no ${figure}: that needs a price or a level above zero throughout.`);
  }
  if (rows.dates.length < FEWEST_VALUES) throw new Impossible(`has too few values in that period for a ${figure}.`);
  return rows;
}

export const ratios = (values: number[]): number[] =>
  values.slice(1).map((value, row) => value / (values[row] as number));

export const percentBetween = (from: number, to: number): number => 100 * (to / from - 1);
