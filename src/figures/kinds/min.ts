import { extremeOf } from '../extremes.js';
import type { PlainRule } from '../traits.js';

export const min: PlainRule = {
  name: 'low',
  argument: true,
  historic: true,
  extreme: 'lowest',
  besideLatest: true,
  selfEvident: true,
  sentence: { form: 'extreme' },
  mark: { shape: 'own', label: 'Low', below: true },
  compute: (sample, { period }) => extremeOf(sample, period, -1),
};
