import { mean as meanOf } from 'simple-statistics';
import { summaryOf } from '../summary.js';
import type { PlainRule } from '../traits.js';

export const mean: PlainRule = {
  name: 'average',
  adjective: true,
  argument: true,
  historic: true,
  ofComputed: true,
  overPlaces: { name: 'unweighted average', method: 'unweighted mean', of: meanOf },
  sentence: { form: 'verb', past: 'averaged', future: 'average' },
  mark: { shape: 'level', label: 'Mean' },
  compute: (sample, { period }) => summaryOf(sample, period, 'mean', meanOf),
};
