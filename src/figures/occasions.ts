import { skipsBetween } from '../series/gaps.js';
import { shift } from '../series/periods.js';
import { isPercentage } from '../series/transform.js';
import type { Observations } from '../series/types.js';
import { counted, pointAt, rowsOf, spanOf } from './rows.js';
import { type FigureRule, Lacking, type Query, type Sample } from './types.js';

interface Tested extends Observations {
  passes: boolean[];
}

/** No observation is on the side asked for. */
export class Never extends Lacking {}

/** A level is reached from the side that the series is on in the row `seenFrom`. */
function tested(sample: Sample, { period, threshold }: Query, seenFrom = 0): Tested {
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

export const firstTime: FigureRule = {
  historic: true,
  compute(sample, query) {
    // A rate comes back to a level again and again, and the newest time is the one in mind, as seen from today.
    const isNewest = query.threshold?.vague && isPercentage(sample.kind);
    const rows = tested(sample, query, isNewest ? -1 : 0);
    const row = rows.passes.indexOf(true);
    if (row < 0) throw new Never();
    const [latest = row] = (isNewest && runsOf(rows, sample).at(-1)) || [];
    if (latest > row)
      return {
        ...pointAt(rows, latest),
        ...spanOf(rows),
        again: true,
        method: row > 0 ? `the first time was ${rows.dates[row]}` : undefined,
      };
    return {
      ...pointAt(rows, row),
      ...spanOf(rows),
      method: row === 0 ? 'it was already so at the first value' : undefined,
    };
  },
};

export const lastTime: FigureRule = {
  historic: true,
  compute(sample, query) {
    const rows = tested(sample, query, -1);
    // "Last this high" means before the present spell.
    const before = query.threshold?.value === undefined ? rows.passes.lastIndexOf(false) : rows.passes.length;
    const row = before < 0 ? -1 : rows.passes.lastIndexOf(true, before);
    if (row < 0) throw new Never();
    return { ...pointAt(rows, row), ...spanOf(rows), ongoing: row === rows.passes.length - 1 && !query.period.end };
  },
};

export const count: FigureRule = {
  historic: true,
  compute(sample, query) {
    const rows = tested(sample, query);
    const passed = rows.passes.filter(Boolean).length;
    const inSpells = query.threshold?.spells;
    return {
      value: inSpells ? runsOf(rows, sample).length : passed,
      in: 'observations',
      ...spanOf(rows),
      method: `${inSpells ? `${passed} ` : ''}out of ${counted(rows, sample.frequency)}`,
    };
  },
};

/** The first and last rows of each run. One missing period is passed over, and a longer gap ends a run. */
function runsOf({ dates, passes }: Tested, { frequency }: Sample): [number, number][] {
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

export const streak: FigureRule = {
  historic: true,
  compute(sample, query) {
    const rows = tested(sample, query);
    const runs = runsOf(rows, sample);
    if (runs.length === 0) throw new Never();
    const [from, to] = runs.reduce((best, run) =>
      query.threshold?.present || run[1] - run[0] > best[1] - best[0] ? run : best,
    );
    const { dates } = rows;
    return {
      value: to - from + 1,
      in: 'observations',
      start: dates[from],
      end: dates[to],
      ongoing: to === dates.length - 1,
    };
  },
};
