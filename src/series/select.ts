import { periodOf } from './calendar.js';
import type { Frequency, Observations, Window } from './types.js';

/** How many of the sorted dates come before the first one that passes a test. */
function countUntil(dates: string[], passes: (date: string) => boolean): number {
  let low = 0;
  let high = dates.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(dates[middle] as string)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The rows, from inclusive and to exclusive, whose periods overlap a window. */
export function rowsWithin(dates: string[], frequency: Frequency, { start, end }: Window): [number, number] {
  const first = start && periodOf(start, frequency);
  const last = end && periodOf(end, frequency);
  const from = first ? countUntil(dates, (date) => date >= first) : 0;
  const to = last ? countUntil(dates, (date) => date > last) : dates.length;
  return [from, Math.max(from, to)];
}

const slice = ({ dates, values }: Observations, from: number, to?: number): Observations => ({
  dates: dates.slice(from, to),
  values: values.slice(from, to),
});

export const within = (observations: Observations, frequency: Frequency, window: Window): Observations =>
  slice(observations, ...rowsWithin(observations.dates, frequency, window));

/** The days that all windows hold. Its start is after its end if there are none. */
export function overlap(...windows: Window[]): Window {
  const start = windows.flatMap((window) => window.start ?? []).sort();
  const end = windows.flatMap((window) => window.end ?? []).sort();
  return { start: start.at(-1), end: end[0] };
}
