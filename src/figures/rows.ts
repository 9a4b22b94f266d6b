import { addDays, firstDay, lastDay, periodOf } from '../series/calendar.js';
import { daysBetween, isDated, nextDue } from '../series/periods.js';
import { newest, within } from '../series/select.js';
import type { Frequency, Observations, Window } from '../series/types.js';
import { type End, Lacking, type Period, type Sample } from './types.js';

/** Longer than a weekend with a holiday. */
const DAYS_OFF = 4;
/** Days and weeks may open a period this late and still cover it. */
const DAYS_LATE = 7;

export const pointAt = ({ dates, values }: Observations, row: number): End => ({
  date: dates.at(row) as string,
  value: values.at(row) as number,
});

export const spanOf = ({ dates }: Observations): Required<Window> => ({
  start: dates[0] as string,
  end: dates.at(-1) as string,
});

/** The observations of a period: at least one. */
export function rowsOf({ observations, frequency }: Sample, period: Period): Observations {
  const rows = within(observations, frequency, period);
  if (rows.dates.length === 0) throw new Lacking();
  return period.last ? newest(rows, period.last) : rows;
}

/** The last observation on or before a day. */
export function lastUntil({ observations, frequency }: Sample, day: string): End | undefined {
  const rows = within(observations, frequency, { end: day });
  return rows.dates.length > 0 ? pointAt(rows, -1) : undefined;
}

/** Whether more observations are due in a window than it has. */
function isUnfinished({ dates }: Observations, frequency: Frequency, { end }: Window): boolean {
  if (!end) return false;
  const due = firstDay(nextDue(dates, frequency));
  return (frequency === 'daily' ? addDays(due, DAYS_OFF) : due) <= end;
}

/** Whether observations are missing from the start of a window. */
function isLate({ dates: [first = ''] }: Observations, frequency: Frequency, { start }: Window): boolean {
  if (!start) return false;
  return isDated(frequency) ? daysBetween(start, first) > DAYS_LATE : first > periodOf(start, frequency);
}

/** How much of a window a series covers, and its first and last dates there. */
export function coverageOf(sample: Sample, window: Window): Required<Window> & { late: boolean; unfinished: boolean } {
  const { frequency, observations, calendar = observations } = sample;
  const rows = rowsOf({ ...sample, observations: calendar }, { start: window.start, end: window.end });
  return { ...spanOf(rows), late: isLate(rows, frequency, window), unfinished: isUnfinished(rows, frequency, window) };
}

/** The window's own name, if it is a day, a month, a quarter or a year. */
export function nameOfWindow({ start = '', end }: Window): string | undefined {
  return (['daily', 'monthly', 'quarterly', 'annual'] as const)
    .map((unit) => periodOf(start, unit))
    .find((period) => start && firstDay(period) === start && lastDay(period) === end);
}

export const nameOfSpan = (start: string, end = start): string => (start === end ? start : `${start}/${end}`);

/** "12 monthly values". */
export const counted = ({ dates }: Observations, frequency: Frequency): string =>
  `${dates.length.toLocaleString('en-US')} ${frequency} value${dates.length === 1 ? '' : 's'}`;

export const isFinerThan = (frequency: Frequency, { start = '', end = '' }: Window): boolean =>
  isDated(frequency)
    ? end > addDays(start, frequency === 'weekly' ? 6 : 0)
    : periodOf(start, frequency) !== periodOf(end, frequency);
