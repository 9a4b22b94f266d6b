import { levelsOf, percentBetween } from '../returns.js';
import { counted, pointAt } from '../rows.js';
import type { PlainRule } from '../traits.js';

export const drawdown: PlainRule = {
  name: 'drawdown',
  argument: true,
  historic: true,
  relative: true,
  ofRatios: true,
  ofReturns: true,
  ofLevel: true,
  selfEvident: true,
  fromEnds: percentBetween,
  sentence: { form: 'fall' },
  mark: { shape: 'ends' },
  compute(sample, { period }) {
    const rows = levelsOf(sample, period, 'drawdown');
    let [peak, from, to, value] = [0, 0, 0, 0];
    rows.values.forEach((close, row) => {
      if (close > (rows.values[peak] as number)) peak = row;
      const fall = percentBetween(rows.values[peak] as number, close);
      if (fall < value) [from, to, value] = [peak, row, fall];
    });
    const [top, bottom] = [pointAt(rows, from), pointAt(rows, to)];
    const method = `deepest fall from a peak among ${counted(rows, sample.frequency)}`;
    return { value, in: 'percent', date: bottom.date, start: top.date, end: bottom.date, ends: [top, bottom], method };
  },
};
