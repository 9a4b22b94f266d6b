// Made-up series in the form that a figure reads.
import { addDays, firstDay, lastDay } from '../../src/series/calendar.js';
import { shift } from '../../src/series/periods.js';

const frequencyOf = (date) =>
  date.includes('Q') ? 'quarterly' : { 4: 'annual', 7: 'monthly', 10: 'daily' }[date.length];

/** Values from a first period on. A null leaves its period out. */
export function sampleOf(first, cells, more = {}) {
  const { frequency = frequencyOf(first) } = more;
  const rows = cells.flatMap((value, at) => (value === null ? [] : [[shift(first, frequency, at), value]]));
  const observations = { dates: rows.map(([date]) => date), values: rows.map(([, value]) => value) };
  return { observations, frequency, kind: 'index', aggregate: 'average', ...more };
}

/** Closes on the weekdays from Monday, January 1, 2024. */
export function closes(values) {
  const dates = values.map((_, at) => addDays('2024-01-01', at + 2 * Math.floor(at / 5)));
  return { observations: { dates, values }, frequency: 'daily', kind: 'price', aggregate: 'end' };
}

export const counting = (length, from = 1) => Array.from({ length }, (_, at) => from + at);

export const inPeriod = (name) => ({ start: firstDay(name), end: lastDay(name), single: true });

export const fromTo = (first, last) => ({
  start: firstDay(first),
  end: lastDay(last),
  inner: { start: lastDay(first), end: firstDay(last) },
});
