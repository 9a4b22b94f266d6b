import * as statistics from 'simple-statistics';
import { counted, coverageOf, rowsOf, spanOf } from './rows.js';
import { type FigureRule, Impossible } from './types.js';

const overWindow = (name: string, of: (values: number[]) => number): FigureRule => ({
  historic: true,
  compute(sample, { period }) {
    const rows = rowsOf(sample, period);
    return {
      value: of(rows.values),
      ...spanOf(rows),
      method: `${name} of ${counted(rows, sample.frequency)}`,
      unfinished: coverageOf(sample, period).unfinished,
    };
  },
});

export const mean = overWindow('mean', statistics.mean);
export const median = overWindow('median', statistics.median);

export const sum: FigureRule = {
  historic: true,
  compute(sample, query) {
    if (sample.aggregate === 'sum') return overWindow('sum', statistics.sum).compute(sample, query);
    throw new Impossible('does not add up over time. Ask for its average or its change.');
  },
};
