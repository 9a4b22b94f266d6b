import { minus } from '../../series/numbers.js';
import { aboutEnds, endsOf } from '../ends.js';
import type { PlainRule } from '../traits.js';

const difference = (from: number, to: number): number => minus(to, from);

export const change: PlainRule = {
  name: 'change',
  argument: true,
  movement: true,
  looksBack: true,
  endsOnly: true,
  ofComputed: true,
  fromEnds: difference,
  sentence: { form: 'movement' },
  mark: { shape: 'ends' },
  compute(sample, { period }) {
    const ends = endsOf(sample, period);
    return { ...aboutEnds(ends), value: difference(ends.from.value, ends.to.value), in: 'difference' };
  },
};
