import { lastDay } from './calendar.js';
import { daysBetween, isDated, ordinal, shift } from './periods.js';
import { LONGEST_STEP_DAYS } from './transform.js';
import type { Frequency } from './types.js';

/** A run of periods without a value; both ends are among them. */
export interface Gap {
  from: string;
  to: string;
}

/** How long after a period's end its successor may still be awaited, slow publishers included. */
const PATIENCE_DAYS: Record<Frequency, number> = { daily: 14, weekly: 35, monthly: 130, quarterly: 280, annual: 1000 };

/** Whether a value is missing between two dates. Weekends and holidays are not missing. */
export const skipsBetween = (earlier: string, later: string, frequency: Frequency): boolean =>
  ordinal(later) - ordinal(earlier) > (isDated(frequency) ? LONGEST_STEP_DAYS : 1);

export function gapsIn(dates: string[], frequency: Frequency): Gap[] {
  const gaps: Gap[] = [];
  for (let row = 1; row < dates.length; row++) {
    const [earlier, later] = [dates[row - 1] as string, dates[row] as string];
    if (skipsBetween(earlier, later, frequency)) {
      gaps.push({ from: shift(earlier, frequency, 1), to: shift(later, frequency, -1) });
    }
  }
  return gaps;
}

/** Whether a series that ends at `last` has stopped, or is far behind. */
export const isOutdated = (last: string, frequency: Frequency, today: string): boolean =>
  daysBetween(lastDay(last), today) > PATIENCE_DAYS[frequency];
