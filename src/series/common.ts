import { countBefore, nextDue, type Rows, WEEK, withValues } from './rows.js';

/** Keeps the periods that both have. */
function commonPair(a: Rows, b: Rows): [Rows, Rows] {
  if (a.periods === b.periods) return [a, b];
  const [ours, theirs] = [a.periods, b.periods];
  const most = Math.min(ours.length, theirs.length);
  const [periods, left, right] = [new Int32Array(most), new Float64Array(most), new Float64Array(most)];
  let count = 0;
  let j = 0;
  for (let i = countBefore(ours, theirs[0] ?? 0); i < ours.length && j < theirs.length; ) {
    const gap = (ours[i] as number) - (theirs[j] as number);
    if (gap === 0) {
      periods[count] = ours[i] as number;
      left[count] = a.values[i] as number;
      right[count++] = b.values[j] as number;
    }
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }
  const shared = { frequency: a.frequency, periods: periods.subarray(0, count) };
  return [
    { ...shared, values: left.subarray(0, count) },
    { ...shared, values: right.subarray(0, count) },
  ];
}

/** Rows of one frequency, on the periods that all of them have. */
export function onCommonPeriods(all: Rows[]): Rows[] {
  const [first, second] = all as [Rows, Rows?];
  if (all.length < 3) return second ? commonPair(first, second) : all;
  const common = all.reduce((shared, rows) => commonPair(shared, rows)[0]);
  return all.map((rows) => commonPair(common, rows)[1]);
}

/**
 * Reads a daily or weekly series on the dates of another: the last value of the week that ends on each. A date by
 * which a newer value is still due is left out.
 */
export function readOn(rows: Rows, other: Rows): Rows {
  const due = rows.periods.length > 0 ? nextDue(rows) : Number.NEGATIVE_INFINITY;
  const values = new Float64Array(other.periods).map((day) => {
    const row = countBefore(rows.periods, day + 1) - 1;
    return day < due && row >= 0 && day - (rows.periods[row] as number) < WEEK
      ? (rows.values[row] as number)
      : Number.NaN;
  });
  return withValues(other, values);
}
