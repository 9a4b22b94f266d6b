import { anyIs } from '../../figures/index.js';
import type { Period } from '../../figures/types.js';
import type { Resolution } from '../../resolve/resolution.js';
import type { Wanted } from '../../resolve/wanted.js';
import { addDays, addMonths } from '../../series/calendar.js';
import { daysFor } from '../../series/derive.js';
import type { Window } from '../../series/types.js';
import { ALL_HISTORY } from './all-history.js';

/** Enough to hold the last value before a window, past a weekend and holidays. */
const DAYS_BEFORE = 10;

export const looksBack = ({ kinds }: Wanted): boolean => anyIs(kinds, 'looksBack');

/** A figure that needs a span of time and was given none takes all history, or for volatility the past year. */
export function withPeriods(resolution: Resolution, today: string): Resolution {
  const { wanted, window, last } = resolution;
  const yearAgo = addDays(addMonths(window.end ?? today, -12), 1);
  const isHistoric = wanted.periods[0]?.fromExtreme || (!wanted.overPlaces && anyIs(wanted.kinds, 'historic'));
  const needsYear = anyIs(wanted.kinds, 'pastYear') || wanted.field === 'dividends';
  const start = window.start || last ? undefined : isHistoric ? ALL_HISTORY : needsYear ? yearAgo : undefined;
  if (!start) return resolution;
  const periods = wanted.periods.map((period): Period => ({ ...period, start }));
  const assumptions =
    start === yearAgo ? [...wanted.assumptions, 'No period was given, so this is the past year.'] : wanted.assumptions;
  return { ...resolution, window: { ...window, start }, wanted: { ...wanted, periods, assumptions } };
}

/** What must be loaded for the figures, beyond the values that are listed. */
export function reachOf(
  { window, last, frequency = 'daily', wanted }: Resolution,
  today: string,
): { window: Window; last?: number } {
  const { smoothing, lag, periods, carried } = wanted;
  const lengths = [smoothing, lag, periods[0]?.ago].flatMap((length) => length ?? []);
  const isAdjacent = looksBack(wanted) || (wanted.judged && wanted.by);
  const days = lengths.reduce((sum, { count, unit = 'monthly' }) => sum + daysFor(count, unit), 0);
  const isDay = window.start !== undefined && window.start === window.end;
  if (carried) return { window: { start: window.start && addDays(window.start, -DAYS_BEFORE), end: window.end } };
  if (window.start === ALL_HISTORY || !(days || isAdjacent || isDay)) return { window, last };
  if (!window.start && !days) return { window, last: last && last + 1 };
  const from = window.start ?? addDays(window.end ?? today, -daysFor(last ?? 24, frequency));
  const start = addDays(from, -days - (wanted.judged && wanted.by ? daysFor(0, wanted.by) : DAYS_BEFORE));
  return { window: { ...window, start }, last };
}
