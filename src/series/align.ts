import type { History } from './derive.js';
import { nextDue, ordinal } from './periods.js';
import type { Observations } from './types.js';

const DAYS_BACK = 6;

/** Keeps the periods that every series has. */
export function align(all: Observations[]): Observations[] {
  const counts = new Map<string, number>();
  for (const { dates } of all) for (const date of dates) counts.set(date, (counts.get(date) ?? 0) + 1);
  const shared = (date: string | undefined): boolean => counts.get(date as string) === all.length;
  return all.map(({ dates, values }) => ({
    dates: dates.filter(shared),
    values: values.filter((_, row) => shared(dates[row])),
  }));
}

/**
 * Reads a daily or weekly series on the dates of a weekly one: the last value of the week that ends on each.
 * A date by which a newer value is still due is left out.
 */
export function readOn({ dates, values, frequency }: History, weeks: string[]): Observations {
  const result: Observations = { dates: [], values: [] };
  if (dates.length === 0) return result;
  const due = nextDue(dates, frequency);
  let row = -1;
  for (const week of weeks) {
    if (week >= due) break;
    while (row + 1 < dates.length && (dates[row + 1] as string) <= week) row++;
    if (row < 0 || ordinal(week) - ordinal(dates[row] as string) > DAYS_BACK) continue;
    result.dates.push(week);
    result.values.push(values[row] as number);
  }
  return result;
}
