import { spanOf, startOf } from '../../series/days.js';
import { dayAfter, daysToHold, type Length, periodsIn, spokenLength } from '../../series/lags.js';
import { isDated } from '../../series/periods.js';
import { LONGEST_STEP_DAYS, type Rows, withValues } from '../../series/rows.js';
import { averagedOver } from '../../series/unit-after.js';
import { type Call, type Definition, earlierBy, X } from '../definition.js';
import { Impossible } from '../errors.js';
import { areaOfAll, metType, requireAmount } from '../meet.js';
import { seriesOf, withWindow } from '../own.js';
import { ALL_TIME, type Figure, type Flaw, type Series, type Type } from '../value.js';
import { requireFit } from './growth.js';
import { paired } from './pairs.js';
import { SUMMARIES } from './summaries.js';

const MEAN = SUMMARIES[0] as Definition;
/** What one call of a summary costs beyond its values. */
export const CALL_WORK = 300;
const ROWS_AT_ONCE = 256;

/** For each row, the first row of its window, or −1 where too much of that is missing. */
function windowsOf(
  { periods, frequency }: Rows,
  length: Length,
  needsAll: boolean,
): { starts: Int32Array; flaws: Flaw[] } {
  const starts = new Int32Array(periods.length).fill(-1);
  const patched: number[] = [];
  const dated = isDated(frequency);
  const count = dated ? length.count : periodsIn(length, frequency);
  const isByRows = dated && !length.unit;
  let from = 0;
  let unbroken = 0;
  for (let row = 0; row < periods.length; row++) {
    const period = periods[row] as number;
    if (dated && row > 0 && period - (periods[row - 1] as number) > LONGEST_STEP_DAYS) unbroken = row;
    if (isByRows) {
      if (row - count + 1 >= unbroken) starts[row] = row - count + 1;
      continue;
    }
    const before = dated ? dayAfter(period, length, -1) : period - count;
    while ((periods[from] as number) <= before) from++;
    const missing = dated ? 0 : count - (row - from + 1);
    if (before + 1 < (periods[unbroken] as number) || missing > (needsAll ? 0 : count / 3)) continue;
    starts[row] = from;
    if (missing > 0) patched.push(startOf(period, frequency));
  }
  const text = 'A rolling window lacks a value, and is made from the others.';
  return { starts, flaws: patched.length > 0 ? [{ code: 'gap', text, days: patched }] : [] };
}

/** Every window at once, since each takes only a step or two from the one before. */
function byTotal(
  values: Float64Array,
  starts: Int32Array,
  ofTotal: (total: number, count: number) => number,
): Float64Array {
  const made = new Float64Array(starts.length).fill(Number.NaN);
  let total = 0;
  for (let row = 0, first = 0, next = 0; row < starts.length; row++) {
    const from = starts[row] as number;
    if (from < 0) continue;
    const count = row + 1 - from;
    // Starting afresh now and then keeps rounding from building up.
    if (from >= next || (row + 1) % ROWS_AT_ONCE === 0 || count <= 12) {
      total = 0;
      first = next = from;
    }
    while (next <= row) total += values[next++] as number;
    while (first < from) total -= values[first++] as number;
    made[row] = ofTotal(total, count);
  }
  return made;
}

/** The summary of the rows from one, inclusive, to another, exclusive. Windows come in order. */
type Reader = (from: number, to: number) => number;

function bySorted(values: Float64Array, ofSorted: (sorted: Float64Array) => number): Reader {
  const sorted = new Float64Array(values.length);
  let [size, first, next] = [0, 0, 0];
  function placeOf(value: number): number {
    let [low, high] = [0, size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((sorted[middle] as number) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return (from, to) => {
    if (from >= next) [size, first, next] = [0, from, from];
    for (; first < from; first++) {
      const at = placeOf(values[first] as number);
      sorted.copyWithin(at, at + 1, size--);
    }
    for (; next < to; next++) {
      const at = placeOf(values[next] as number);
      sorted.copyWithin(at + 1, at, size++);
      sorted[at] = values[next] as number;
    }
    return ofSorted(sorted.subarray(0, size));
  };
}

/** A summary's figure for one period of a series, or nothing where it has none. */
export async function summarised(summary: Definition, series: Series, call: Call): Promise<Figure | undefined> {
  const { today, spend, areaOf, currencyOf } = call;
  const around = { today, spend, areaOf, currencyOf };
  try {
    return (await summary.apply([series], { ...around, type: summary.gives([series.type], around) })) as Figure;
  } catch (error) {
    if (error instanceof Impossible) return undefined;
    throw error;
  }
}

async function rolled(
  series: Series,
  [rows, other = rows]: [Rows, Rows?],
  call: Call,
): Promise<Pick<Series, 'rows' | 'flaws'>> {
  const { n, summary = MEAN, spend } = call;
  const { of, ofTotal, ofSorted, needsAll = false } = summary.quick ?? {};
  const { starts, flaws } = windowsOf(rows, n as Length, needsAll);
  if (ofTotal) return { rows: withValues(rows, byTotal(rows.values, starts, ofTotal)), flaws };
  const read: Reader | undefined =
    (ofSorted && bySorted(rows.values, ofSorted)) ??
    (of && ((from, to) => of(rows.values.subarray(from, to), other.values.subarray(from, to))));
  const values = new Float64Array(starts.length).fill(Number.NaN);
  const spanAt = (row: number) => spanOf(rows.periods[row] as number, rows.frequency);
  let work = 0;
  for (let row = 0; row < starts.length; row++) {
    const from = starts[row] as number;
    if (from < 0) continue;
    work += ofSorted ? 20 + (row - from) / 16 : row - from + (read ? 20 : CALL_WORK);
    if (read) values[row] = read(from, row + 1);
    else {
      const window = { start: spanAt(from).start, end: spanAt(row).end, single: true, stretch: true };
      values[row] = (await summarised(summary, withWindow(series, window), call))?.value ?? Number.NaN;
    }
    if (work < ROWS_AT_ONCE * CALL_WORK) continue;
    await spend(work);
    work = 0;
  }
  return { rows: withValues(rows, values), flaws };
}

const SUMMARY = { name: 'summary', takes: 'summary' } as const;
const N = { name: 'n', takes: 'length' } as const;

const shared = {
  name: 'rolling',
  reach: (need, { n }, types) => earlierBy(need, daysToHold(n as Length, metType(types).frequency)),
} satisfies Partial<Definition>;

export function requireArity({ name, takes }: Definition, count: number): void {
  if (takes.filter(({ optional }) => !optional).length !== count)
    throw new Impossible(`cannot be summarised by ${name} here, which takes other arguments.`);
}

export const ROLLING: Definition[] = [
  {
    ...shared,
    about: 'A summary of the `n` periods up to each date; by default their mean',
    takes: [X, N, { ...SUMMARY, optional: true }],
    gives(types, settings) {
      const [[type], { n, summary = MEAN }] = [types as [Type], settings];
      requireFit(n as Length, type);
      requireArity(summary, 1);
      const made = summary.gives([{ ...type, window: ALL_TIME }], { ...settings, n: undefined });
      requireAmount(made);
      const isMean = summary === MEAN && !type.condition;
      const unit = isMean ? averagedOver(made.unit, spokenLength(n as Length, type.frequency, true)) : made.unit;
      return { ...made, unit, shape: 'series', several: type.several, window: type.window, aggregate: 'end' };
    },
    async apply([item], call) {
      const series = item as Series;
      const { rows, flaws } = await rolled(series, [series.rows], call);
      return seriesOf(call.type, rows, { ...series, flaws: [...series.flaws, ...flaws] });
    },
    phrase([x], { n, summary = MEAN }, types) {
      const length = spokenLength(n as Length, (types[0] as Type).frequency, true);
      return summary === MEAN
        ? `${x} (${length} moving average)`
        : `${summary.phrase([x as string], {}, types)} (${length} window)`;
    },
  },
  {
    ...shared,
    about: '`corr` or `slope` of two series over the `n` periods up to each date',
    takes: [X, { name: 'y', takes: 'series' }, N, SUMMARY],
    gives(types, settings) {
      const [type, summary] = [metType(types), settings.summary as Definition];
      requireArity(summary, 2);
      requireFit(settings.n as Length, type as Type);
      if (!summary.quick?.of) throw new Impossible('and {2} can be rolled with corr or slope alone.');
      return { ...type, unit: summary.gives(types, settings).unit, aggregate: 'end', traded: false };
    },
    async apply(items, call) {
      const pair = items as [Series, Series];
      const { rows, flaws } = await rolled(pair[0], paired(pair), call);
      return seriesOf(call.type, rows, {
        area: areaOfAll(items),
        flaws: [...pair.flatMap((one) => one.flaws), ...flaws],
      });
    },
    phrase: (names, { n, summary }, types) =>
      `${summary?.phrase(names, {}, types)} (${spokenLength(n as Length, metType(types).frequency, true)} window)`,
  },
];
