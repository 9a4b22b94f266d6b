import type { Drawn } from '../render/chart/drawn.js';
import { DAY_MS, holds, periodAt, timeOf } from '../render/chart/time.js';
import type { Span } from '../render/chart/types.js';
import { isDated } from '../series/periods.js';

/** A weekend or a holiday, or the rest of a week. */
const NEAR_MS = 6 * DAY_MS;

/** One of a line's true values: the drawing may have been thinned, and is never read. */
export interface Reading {
  line: Drawn;
  date: string;
  value: number;
}

const readingAt = (line: Drawn, row: number): Reading[] => {
  const [date, value] = [line.series.dates[row], line.series.values[row]];
  return date === undefined || value === undefined ? [] : [{ line, date: line.when ?? date, value }];
};

export const newestOf = (line: Drawn): Reading[] => readingAt(line, line.series.dates.length - 1);

/** The value of the period that holds a time. A week is dated by its end, and a day without a value takes the one before. */
export function readingOf(line: Drawn, time: number): Reading[] {
  const { dates, frequency = 'daily', thinned } = line.series;
  const period = periodAt(time, frequency);
  if (!isDated(frequency)) return readingAt(line, dates.indexOf(period));
  const before = readingAt(
    line,
    dates.findLastIndex((date) => date <= period),
  );
  const after = readingAt(
    line,
    dates.findIndex((date) => date >= period),
  );
  const isNear = ({ date }: Reading): boolean => Math.abs(timeOf(date) - time) <= NEAR_MS;
  if (frequency === 'weekly') return after.filter(isNear);
  // An MCP host is not sent every day.
  return [...before, ...after].filter((one) => isNear(one) || (thinned && before.length && after.length)).slice(0, 1);
}

/** Each time within a span at which some line has a value. */
export const timesOf = (lines: Drawn[], span: Span): number[] =>
  [...new Set(lines.flatMap(({ series }) => series.dates))]
    .map(timeOf)
    .filter((time) => holds(span, time))
    .sort((a, b) => a - b)
    .filter((time, at, all) => time !== all[at - 1]);
