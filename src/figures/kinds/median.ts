import { median as medianOf } from 'simple-statistics';
import { summaryOf } from '../summary.js';
import type { PlainRule } from '../traits.js';

export const median: PlainRule = {
  name: 'median',
  adjective: true,
  argument: true,
  historic: true,
  overPlaces: { name: 'median', method: 'unweighted median', of: medianOf },
  sentence: { form: 'verb', past: 'had a median of', future: 'have a median of' },
  mark: { shape: 'level', label: 'Median' },
  compute: (sample, { period }) => summaryOf(sample, period, 'median', medianOf),
};
