import type { Period } from '../figures/types.js';
import type { Frequency } from '../series/types.js';
import type { Wanted } from './wanted.js';

/** A fiscal year's first day, from October or from July, to the first of the year that names it. */
const opening = (day: string): string => (/-(?:07|10)-01$/.test(day) ? `${Number(day.slice(0, 4)) + 1}-01-01` : day);
const closing = (day: string): string => (/-(?:06|09)-30$/.test(day) ? `${day.slice(0, 4)}-12-31` : day);

function byYearOfEnd(period: Period): Period {
  const { start, end, inner } = period;
  const isFiscal = start && opening(start) !== start && (!end || (closing(end) !== end && opening(start) < end));
  if (!isFiscal) return period;
  const ends = inner && { start: closing(inner.start), end: opening(inner.end) };
  return { ...period, start: opening(start), end: end && closing(end), inner: ends };
}

/** A fiscal year touches two years of an annual series, and its figure is the later one's alone. */
export const forFrequency = (wanted: Wanted, frequency: Frequency | undefined): Wanted =>
  frequency === 'annual' ? { ...wanted, periods: wanted.periods.map(byYearOfEnd) } : wanted;
