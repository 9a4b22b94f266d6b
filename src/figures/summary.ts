import { counted, coverageOf, rowsOf, spanOf } from './rows.js';
import type { Computed, Period, Sample } from './types.js';

/** One number from all the values of a period. `name` opens its method: "mean of 12 monthly values". */
export function summaryOf(sample: Sample, period: Period, name: string, of: (values: number[]) => number): Computed {
  const rows = rowsOf(sample, period);
  return {
    value: of(rows.values),
    ...spanOf(rows),
    method: `${name} of ${counted(rows, sample.frequency)}`,
    unfinished: coverageOf(sample, period).unfinished,
  };
}
