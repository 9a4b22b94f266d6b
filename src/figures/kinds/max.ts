import { extremeOf } from '../extremes.js';
import type { PlainRule } from '../traits.js';

export const max: PlainRule = {
  name: 'high',
  argument: true,
  historic: true,
  extreme: 'highest',
  besideLatest: true,
  selfEvident: true,
  sentence: { form: 'extreme' },
  mark: { shape: 'own', label: 'High' },
  compute: (sample, { period }) => extremeOf(sample, period, 1),
};
