import { firstDay } from '../../series/calendar.js';
import type { FigureRule } from '../traits.js';
import { type End, Impossible } from '../types.js';
import { value } from './value.js';

/** So much at a price, or a sum carried from one period to another by an index or a price. */
export const amount: FigureRule = {
  name: 'worth',
  endsOnly: true,
  spanless: true,
  sentence: { form: 'worth' },
  mark: { shape: 'none' },
  compute(sample, { period, amount: given = 1, carried }) {
    if (!carried) {
      const price = value.compute(sample, { period });
      return { ...price, value: given * price.value, ends: [price as End, price as End] };
    }
    const from = value.compute(sample, { period: carried.from });
    const to = value.compute(sample, { period: carried.to });
    if (from.value <= 0) throw new Impossible('was not above zero then.');
    const [earlier, later] =
      firstDay(from.start ?? from.date ?? '') <= firstDay(to.start ?? to.date ?? '') ? [from, to] : [to, from];
    return {
      value: (given * to.value) / from.value,
      date: to.date,
      start: earlier.start ?? earlier.date,
      end: later.end ?? later.date,
      ends: [from as End, to as End],
      unfinished: from.unfinished || to.unfinished,
    };
  },
};
