import { addDays, firstDay, lastDay, periodOf } from '../series/calendar.js';
import { isDated } from '../series/periods.js';
import type { Frequency } from '../series/types.js';
import type { Period } from './types.js';

/** What is before March 2020 is February for a monthly series, but 2019 for an annual one. */
export function endedBefore(period: Period, frequency: Frequency): Period {
  const { before, start, end, inner } = period;
  if (!before || isDated(frequency) || lastDay(periodOf(before, frequency)) === before) return period;
  const last = addDays(firstDay(periodOf(before, frequency)), -1);
  const first = firstDay(periodOf(last, frequency));
  if (inner?.start === before) return { ...period, start: first, inner: { ...inner, start: last } };
  return end === before ? { ...period, start: start && start > first ? first : start, end: last } : period;
}
