import { aboutEnds, positiveEnds } from '../ends.js';
import { percentBetween } from '../returns.js';
import type { PlainRule } from '../traits.js';

export const percentChange: PlainRule = {
  name: 'percent change',
  argument: true,
  movement: true,
  looksBack: true,
  endsOnly: true,
  relative: true,
  fromEnds: percentBetween,
  sentence: { form: 'movement' },
  mark: { shape: 'ends' },
  compute(sample, { period }) {
    const ends = positiveEnds(sample, period);
    return { ...aboutEnds(ends), value: percentBetween(ends.from.value, ends.to.value), in: 'percent' };
  },
};
