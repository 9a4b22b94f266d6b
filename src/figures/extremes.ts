import { counted, pointAt, rowsOf, spanOf } from './rows.js';
import type { FigureRule } from './types.js';

/** Of equal values, the earliest stands. */
const extreme = (sign: 1 | -1, name: string): FigureRule => ({
  historic: true,
  compute(sample, { period }) {
    const rows = rowsOf(sample, period);
    const { values } = rows;
    const row = values.reduce((best, value, at) => (sign * (value - (values[best] as number)) > 0 ? at : best), 0);
    return { ...pointAt(rows, row), ...spanOf(rows), method: `${name} of ${counted(rows, sample.frequency)}` };
  },
});

export const max = extreme(1, 'highest');
export const min = extreme(-1, 'lowest');
