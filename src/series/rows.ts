import {
  dateOf,
  endOf,
  groupAt,
  periodAt,
  periodNumber,
  type Span,
  spanOf,
  spanOfDate,
  startOf,
  weekdayOf,
} from './days.js';
import { isDated } from './periods.js';
import type { Aggregate, Frequency, Observations } from './types.js';

/** Parallel arrays, oldest first. A period without a value is left out. They are shared, and never changed. */
export interface Rows {
  frequency: Frequency;
  periods: Int32Array;
  values: Float64Array;
}

/** Longer than any market holiday, and too short to pass over a week of a weekly series. */
export const LONGEST_STEP_DAYS = 13;
/** A day without a value takes the last one from so many days before. */
export const WEEK = 7;
/** Longer than a weekend with a holiday. */
const DAYS_OFF = 4;

const converted = new WeakMap<number[], Rows>();

/** A source's observations are converted once, however often they are read. */
export function rowsFrom({ dates, values }: Observations, frequency: Frequency): Rows {
  let rows = converted.get(values);
  if (rows?.frequency !== frequency) {
    rows = { frequency, periods: new Int32Array(dates.map(periodNumber)), values: new Float64Array(values) };
    converted.set(values, rows);
  }
  return rows;
}

export const dateAt = ({ periods, frequency }: Rows, row: number): string =>
  dateOf(periods.at(row) as number, frequency);

const DAYS_OF_MONTH = Array.from({ length: 31 }, (_, at) => `-${String(at + 1).padStart(2, '0')}`);

export function datesOf({ periods, frequency }: Rows): string[] {
  if (!isDated(frequency)) return Array.from(periods, (period) => dateOf(period, frequency));
  const dates: string[] = [];
  // Working out the month is most of the cost, so that is done once for all its days.
  for (let row = 0; row < periods.length; ) {
    const month = periodAt(periods[row] as number, 'monthly');
    const [name, { start, end }] = [dateOf(month, 'monthly'), spanOf(month, 'monthly')];
    for (; (periods[row] as number) <= end; row++) dates.push(name + DAYS_OF_MONTH[(periods[row] as number) - start]);
  }
  return dates;
}

export const observationsIn = (rows: Rows): Observations => ({ dates: datesOf(rows), values: [...rows.values] });

/** How many rows come before a period. */
export function countBefore(periods: Int32Array, period: number): number {
  let low = 0;
  let high = periods.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((periods[middle] as number) < period) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows, from inclusive and to exclusive, whose periods overlap a span. */
export function rangeOf({ periods, frequency }: Rows, { start, end }: Span): [from: number, to: number] {
  const from = countBefore(periods, periodAt(start, frequency));
  return [from, start > end ? from : countBefore(periods, periodAt(end, frequency) + 1)];
}

export const slice = ({ frequency, periods, values }: Rows, from: number, to?: number): Rows => ({
  frequency,
  periods: periods.subarray(from, to),
  values: values.subarray(from, to),
});

export const within = (rows: Rows, span: Span): Rows => slice(rows, ...rangeOf(rows, span));

/** The days from the first row's start to the last one's end. There must be a row. */
export const daysOf = ({ periods, frequency }: Rows): Span => ({
  start: startOf(periods[0] as number, frequency),
  end: endOf(periods.at(-1) as number, frequency),
});

/** How many values in a row, from the first, are finite or are not. */
function leading(values: Float64Array, finite: boolean): number {
  let count = 0;
  while (count < values.length && Number.isFinite(values[count]) === finite) count++;
  return count;
}

/** Other values on the same periods. Those that are no finite number are left out. */
export function withValues({ frequency, periods }: Omit<Rows, 'values'>, values: Float64Array): Rows {
  // Those of a lag or a window are all at the start, and then nothing is copied.
  const first = leading(values, false);
  if (first > 0) return withValues({ frequency, periods: periods.subarray(first) }, values.subarray(first));
  let kept = leading(values, true);
  if (kept === values.length) return { frequency, periods, values };
  const own = periods.slice();
  for (let row = kept; row < values.length; row++) {
    if (!Number.isFinite(values[row])) continue;
    own[kept] = periods[row] as number;
    values[kept++] = values[row] as number;
  }
  return { frequency, periods: own.subarray(0, kept), values: values.subarray(0, kept) };
}

/** Whether a daily series has weekend values, as crypto does, judged by its newest week. */
const runsAllWeek = ({ periods }: Rows): boolean => periods.subarray(-WEEK).some((day) => weekdayOf(day) % 6 === 0);

const PER_YEAR: Record<Frequency, number> = { daily: 252, weekly: 52, monthly: 12, quarterly: 4, annual: 1 };

export const perYear = (rows: Rows): number =>
  rows.frequency === 'daily' && runsAllWeek(rows) ? 365 : PER_YEAR[rows.frequency];

/** The day on which the period after the newest one starts. */
export function nextDue(rows: Rows): number {
  const { frequency, periods } = rows;
  let due = startOf((periods.at(-1) as number) + (frequency === 'weekly' ? WEEK : 1), frequency);
  if (frequency === 'daily' && !runsAllWeek(rows)) while (weekdayOf(due) % 6 === 0) due++;
  return due;
}

/** Whether some rows start after a span does, and whether more are due in it. */
export function coverageOf(rows: Rows, { start, end }: Span): { late: boolean; unfinished: boolean } {
  const { frequency, periods } = rows;
  const lateness = (periods[0] as number) - periodAt(start, frequency);
  return {
    late: Number.isFinite(start) && lateness > (isDated(frequency) ? WEEK : 0),
    unfinished: Number.isFinite(end) && nextDue(rows) + (frequency === 'daily' ? DAYS_OFF : 0) <= end,
  };
}

/** The longest step between two rows that skips no value. Weekends and holidays are not missing. */
export const longestStep = (frequency: Frequency): number => (isDated(frequency) ? LONGEST_STEP_DAYS : 1);

/** Trading days are so close together that one look clears this many more. */
const STRIDE = 7;

/** Each run of periods without a value, by its first and last dates. */
export function gapsIn({ periods, frequency }: Rows): { from: string; to: string }[] {
  const [longest, step] = [longestStep(frequency), frequency === 'weekly' ? WEEK : 1];
  const gaps: { from: string; to: string }[] = [];
  for (let row = 1; row < periods.length; row++) {
    const earlier = periods[row - 1] as number;
    const later = periods[row] as number;
    if (row + STRIDE < periods.length && (periods[row + STRIDE] as number) - earlier <= longest) row += STRIDE;
    else if (later - earlier > longest)
      gaps.push({ from: dateOf(earlier + step, frequency), to: dateOf(later - step, frequency) });
  }
  return gaps;
}

/** The runs without a value that fall in a span, at its edges too if the series goes on beyond them. */
export function gapsWithin(rows: Rows, span: Span): { from: string; to: string }[] {
  const [from, to] = rangeOf(rows, span);
  const isInside = (gap: { from: string; to: string }): boolean =>
    spanOfDate(gap.from).start <= span.end && spanOfDate(gap.to).end >= span.start;
  return gapsIn(slice(rows, Math.max(0, from - 1), to + 1)).filter(isInside);
}

/** One value for a span, or NaN. Averages and ends use the values present; a sum that lacks a period has none. */
export function aggregateOver(rows: Rows, span: Span, aggregate: Aggregate): number {
  const [from, to] = rangeOf(rows, span);
  const { values, frequency } = rows;
  if (from === to) return Number.NaN;
  if (aggregate === 'end') return values[to - 1] as number;
  let total = 0;
  for (let row = from; row < to; row++) total += values[row] as number;
  if (aggregate === 'average') return total / (to - from);
  const isWhole = isDated(frequency) || to - from > periodAt(span.end, frequency) - periodAt(span.start, frequency);
  return isWhole ? total : Number.NaN;
}

/** The coarser periods that hold a row. An observation counts in the one that holds its date. */
export function groupsOf({ periods, frequency }: Rows, coarser: Frequency): Int32Array {
  const groups: number[] = [];
  for (let row = 0; row < periods.length; ) {
    const group = groupAt(startOf(periods[row] as number, frequency), coarser);
    groups.push(group);
    row = countBefore(periods, periodAt(endOf(group, coarser) + 1, frequency));
  }
  return new Int32Array(groups);
}

/** The days of the coarser periods that some rows cover from their start to their end. There must be a row. */
export function wholePeriods(rows: Rows, coarser: Frequency): Span {
  const { periods, frequency } = rows;
  // A period may open with a weekend and a holiday.
  const daysOff = frequency === 'daily' ? (coarser === 'weekly' ? 2 : 3) : 0;
  const dueBefore = startOf((periods[0] as number) - (frequency === 'weekly' ? WEEK : 1), frequency) - daysOff;
  return {
    start: spanOf(groupAt(dueBefore, coarser), coarser).end + 1,
    end: spanOf(groupAt(nextDue(rows), coarser), coarser).start - 1,
  };
}
