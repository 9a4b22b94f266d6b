import { addMonths } from './calendar.js';
import { minus } from './numbers.js';
import { isDated, ordinal, shift } from './periods.js';
import { LONGEST_STEP_DAYS } from './transform.js';
import type { Frequency, Observations } from './types.js';

const MONTHS: Partial<Record<Frequency, number>> = { monthly: 1, quarterly: 3, annual: 12 };
const PER_YEAR: Record<Frequency, number> = { daily: 252, weekly: 52, monthly: 12, quarterly: 4, annual: 1 };

/** How many observations a length of time holds. Not a whole number if the series is too coarse for it. */
export function observationsIn(count: number, unit: Frequency, frequency: Frequency): number {
  const exact = (count * PER_YEAR[frequency]) / PER_YEAR[unit];
  return isDated(frequency) && exact >= 1 ? Math.round(exact) : exact;
}

/** The mean of each run of `count` observations. A run with a period missing is left out. */
export function movingAverage({ dates, values }: Observations, frequency: Frequency, count: number): Observations {
  const result: Observations = { dates: [], values: [] };
  const longestStep = isDated(frequency) ? LONGEST_STEP_DAYS : 1;
  let [total, length] = [0, 0];
  dates.forEach((date, row) => {
    if (row > 0 && ordinal(date) - ordinal(dates[row - 1] as string) > longestStep) [total, length] = [0, 0];
    total += (values[row] as number) - (length >= count ? (values[row - count] as number) : 0);
    length += 1;
    if (length < count) return;
    result.dates.push(date);
    result.values.push(total / count);
  });
  return result;
}

export type LaggedGrowth = 'change' | 'pct_change' | 'annualized';

/** Growth on the value `count` units of time before. Days are trading days. */
export function laggedGrowth(
  { dates, values }: Observations,
  frequency: Frequency,
  count: number,
  unit: Frequency,
  growth: LaggedGrowth,
): Observations {
  const result: Observations = { dates: [], values: [] };
  const power = growth === 'annualized' ? PER_YEAR[unit] / count : 1;
  const months = MONTHS[unit];
  function baseDate(row: number): string | undefined {
    const date = dates[row] as string;
    if (!isDated(frequency)) return shift(date, frequency, -observationsIn(count, unit, frequency));
    return months
      ? addMonths(date, -count * months)
      : unit === 'weekly'
        ? shift(date, unit, -count)
        : dates[row - count];
  }
  let base = -1;
  dates.forEach((date, row) => {
    const wanted = baseDate(row);
    while (wanted && base + 1 < row && (dates[base + 1] as string) <= wanted) base++;
    if (
      !wanted ||
      base < 0 ||
      ordinal(wanted) - ordinal(dates[base] as string) > (isDated(frequency) ? LONGEST_STEP_DAYS : 0)
    )
      return;
    const [now, then] = [values[row] as number, values[base] as number];
    const value = growth === 'change' ? minus(now, then) : then > 0 ? 100 * ((now / then) ** power - 1) : Number.NaN;
    if (!Number.isFinite(value)) return;
    result.dates.push(date);
    result.values.push(value);
  });
  return result;
}
