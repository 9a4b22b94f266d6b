import type { Note } from '../../result/result.js';
import { addDays, firstDay } from '../../series/calendar.js';
import type { History } from '../../series/derive.js';
import { skipsBetween } from '../../series/gaps.js';

/** An administered rate is listed for the days that it is known to hold, and the user's clock may be a day behind. */
const DAYS_AHEAD = 7;

/**
 * Leaves out rows that cannot have been observed yet. Projections stay: they run on from the rows before them,
 * and no daily series has any.
 */
export function withoutFutureRows(history: History, present: string): { history: History; notes: Note[] } {
  const { dates, values, frequency } = history;
  const limit = addDays(present, DAYS_AHEAD);
  let end = dates.findLastIndex((date) => firstDay(date) <= limit) + 1;
  const runsOn = (): boolean => end === 0 || !skipsBetween(dates[end - 1] as string, dates[end] as string, frequency);
  while (end < dates.length && frequency !== 'daily' && runsOn()) end++;
  if (end === dates.length) return { history, notes: [] };
  return {
    history: { frequency, dates: dates.slice(0, end), values: values.slice(0, end) },
    notes: [
      {
        code: 'suspect_value',
        text: `The source has values dated in the future, from ${dates[end]}. They are left out.`,
      },
    ],
  };
}
