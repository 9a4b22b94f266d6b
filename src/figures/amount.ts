import { type End, type FigureRule, Impossible } from './types.js';
import { value } from './value.js';

/** So much at a price, or a sum carried from one period to another by an index or a price. */
export const amount: FigureRule = {
  compute(sample, { period, amount: given = 1, carried }) {
    if (!carried) {
      const price = value.compute(sample, { period });
      return { ...price, value: given * price.value, ends: [price as End, price as End] };
    }
    const from = value.compute(sample, { period: carried.from });
    const to = value.compute(sample, { period: carried.to });
    if (from.value <= 0) throw new Impossible('was not above zero then.');
    return {
      value: (given * to.value) / from.value,
      date: to.date,
      start: from.start ?? from.date,
      end: to.end ?? to.date,
      ends: [from as End, to as End],
      unfinished: from.unfinished || to.unfinished,
    };
  },
};
