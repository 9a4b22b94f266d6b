import { addDays, addMonths, firstDay, periodOf } from './calendar.js';
import { FREQUENCIES, type Frequency } from './types.js';

const DAY_MS = 86_400_000;
const FRIDAY = 5;
const MONTHS = { monthly: 1, quarterly: 3, annual: 12 } as const;

export const PERIOD_NAMES: Record<Frequency, string> = {
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
  quarterly: 'quarter',
  annual: 'year',
};

/** Days and weeks are dated by a day, and so follow no fixed grid of periods. */
export const isDated = (frequency: Frequency): frequency is 'daily' | 'weekly' =>
  frequency === 'daily' || frequency === 'weekly';

export const isCoarser = (one: Frequency, other: Frequency): boolean =>
  FREQUENCIES.indexOf(one) > FREQUENCIES.indexOf(other);

export const coarsest = (frequencies: Frequency[]): Frequency =>
  frequencies.reduce((most, frequency) => (isCoarser(frequency, most) ? frequency : most), 'daily');

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

const weekday = (day: string): number => new Date(day).getUTCDay();

/** The period into which a day is aggregated. A week runs from Saturday to Friday and is dated by its Friday. */
export const periodHolding = (day: string, frequency: Frequency): string =>
  frequency === 'weekly' ? addDays(day, (FRIDAY - weekday(day) + 7) % 7) : periodOf(day, frequency);

/** The first day that is aggregated into a period. */
export const opening = (period: string, frequency: Frequency): string =>
  frequency === 'weekly' ? addDays(period, -6) : firstDay(period);

/** The period `count` periods later, by the calendar. */
export function shift(period: string, frequency: Frequency, count: number): string {
  if (isDated(frequency)) return addDays(period, frequency === 'weekly' ? count * 7 : count);
  return periodOf(addMonths(firstDay(period), count * MONTHS[frequency]), frequency);
}
