import { skipsBetween } from '../series/gaps.js';
import { shift } from '../series/periods.js';
import type { Observations } from '../series/types.js';
import { pointAt, rowsOf } from './rows.js';
import { Lacking, type Query, type Sample } from './types.js';

interface Tested extends Observations {
  passes: boolean[];
}

/** No observation is on the side asked for. */
export class Never extends Lacking {}

/** A level is reached from the side that the series is on in the row `seenFrom`. */
export function tested(sample: Sample, { period, threshold }: Query, seenFrom = 0): Tested {
  const rows = rowsOf(sample, period);
  const { side = 'above', inclusive, value: level = pointAt(rows, -1).value } = threshold ?? {};
  const sign = side === 'below' || (side === 'reach' && pointAt(rows, seenFrom).value > level) ? -1 : 1;
  return {
    ...rows,
    passes: (threshold?.bySize ? rows.values.map(Math.abs) : rows.values).map(
      (value) => sign * (value - level) > 0 || (inclusive === true && value === level),
    ),
  };
}

/** The first and last rows of each run. One missing period is passed over, and a longer gap ends a run. */
export function runsOf({ dates, passes }: Tested, { frequency }: Sample): [number, number][] {
  const runs: [number, number][] = [];
  passes.forEach((passed, row) => {
    if (!passed) return;
    const run = runs.at(-1);
    const goesOn =
      run?.[1] === row - 1 &&
      !skipsBetween(shift(dates[row - 1] as string, frequency, 1), dates[row] as string, frequency);
    if (goesOn) run[1] = row;
    else runs.push([row, row]);
  });
  return runs;
}
