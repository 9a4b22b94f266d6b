import { minus } from '../../series/numbers.js';
import { isPercentChange } from '../../series/transform.js';
import type { Transform, Window } from '../../series/types.js';
import { monthsIn, ownFigure, withEarlier } from '../own.js';
import { isFinerThan, nameOfWindow, pointAt, rowsOf } from '../rows.js';
import type { FigureRule } from '../traits.js';
import { type Computed, Lacking, type Sample } from '../types.js';

const YEAR = 12;

/** Growth in a long period sets its own figure against an earlier one's, and is not the growth of its last month. */
function growthIn(levels: Sample, transform: Transform, window: Required<Window>): Computed {
  const months = transform === 'yoy' || transform === 'yoy_change' ? YEAR : monthsIn(window);
  const [before, now] = withEarlier(levels, window, months);
  const inPercent = isPercentChange(transform);
  if (inPercent && before.value <= 0) throw new Lacking();
  const power = transform === 'annualized' ? YEAR / months : 1;
  const what = { average: 'mean', sum: 'sum', end: 'last value' }[levels.aggregate];
  return {
    ...now,
    date: nameOfWindow(window) ?? now.date,
    value: inPercent ? 100 * ((now.value / before.value) ** power - 1) : minus(now.value, before.value),
    method: `the period's ${what} against that of ${months === YEAR ? 'a year earlier' : 'the one before'}`,
    transform: months === YEAR ? (inPercent ? 'yoy' : 'yoy_change') : transform,
  };
}

export const value: FigureRule = {
  name: 'value',
  ofComputed: true,
  sentence: { form: 'standing' },
  mark: { shape: 'own', besideLine: true },
  compute(sample, { period }) {
    const { start, end, single, edge, last } = period;
    if (!single || !start || !end || edge || last) return pointAt(rowsOf(sample, period), edge === 'start' ? 0 : -1);
    const window = { start, end };
    const { growth, frequency } = sample;
    return growth && isFinerThan(frequency, window)
      ? growthIn(growth.of, growth.transform, window)
      : ownFigure(sample, window);
  },
};
