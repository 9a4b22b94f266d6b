import { sum as sumOf } from 'simple-statistics';
import { summaryOf } from '../summary.js';
import type { PlainRule } from '../traits.js';
import { Impossible } from '../types.js';

export const sum: PlainRule = {
  name: 'total',
  adjective: true,
  argument: true,
  historic: true,
  adds: true,
  overPlaces: { name: 'total', method: 'sum', of: sumOf },
  sentence: { form: 'verb', past: 'totalled', future: 'total' },
  compute(sample, { period }) {
    if (sample.aggregate === 'sum') return summaryOf(sample, period, 'sum', sumOf);
    throw new Impossible('does not add up over time. Ask for its average or its change.');
  },
};
