import { counted, pointAt, rowsOf, spanOf } from './rows.js';
import type { Computed, End, Period, Sample } from './types.js';

/** The highest value, or with a `sign` of −1 the lowest. Of equal values, the earliest stands. */
export function extremeOf(sample: Sample, period: Period, sign: 1 | -1): Computed & End {
  const rows = rowsOf(sample, period);
  const { values } = rows;
  const row = values.reduce((best, value, at) => (sign * (value - (values[best] as number)) > 0 ? at : best), 0);
  const method = `${sign > 0 ? 'highest' : 'lowest'} of ${counted(rows, sample.frequency)}`;
  return { ...pointAt(rows, row), ...spanOf(rows), method };
}
