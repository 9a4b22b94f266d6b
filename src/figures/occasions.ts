import type { Observations } from '../series/types.js';
import { counted, pointAt, rowsOf, spanOf } from './rows.js';
import { type FigureRule, Lacking, type Query, type Sample } from './types.js';

interface Tested extends Observations {
  passes: boolean[];
}

/** No observation is on the side asked for. */
export class Never extends Lacking {}

function tested(sample: Sample, { period, threshold }: Query): Tested {
  const rows = rowsOf(sample, period);
  const { side = 'above', inclusive, value: level = pointAt(rows, -1).value } = threshold ?? {};
  const sign = side === 'below' || (side === 'reach' && pointAt(rows, 0).value > level) ? -1 : 1;
  return {
    ...rows,
    passes: rows.values.map((value) => sign * (value - level) > 0 || (inclusive === true && value === level)),
  };
}

export const firstTime: FigureRule = {
  historic: true,
  compute(sample, query) {
    const rows = tested(sample, query);
    const row = rows.passes.indexOf(true);
    if (row < 0) throw new Never();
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
    const rows = tested(sample, query);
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
    return {
      value: rows.passes.filter(Boolean).length,
      in: 'observations',
      ...spanOf(rows),
      method: `out of ${counted(rows, sample.frequency)}`,
    };
  },
};

export const streak: FigureRule = {
  historic: true,
  compute(sample, query) {
    const { dates, passes } = tested(sample, query);
    let [length, longest, last] = [0, 0, -1];
    passes.forEach((passed, row) => {
      length = passed ? length + 1 : 0;
      if (length > longest) [longest, last] = [length, row];
    });
    if (longest === 0) throw new Never();
    const ongoing = last === dates.length - 1;
    return { value: longest, in: 'observations', start: dates[last - longest + 1], end: dates[last], ongoing };
  },
};
