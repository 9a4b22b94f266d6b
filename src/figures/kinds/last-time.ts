import { Never, tested } from '../occasions.js';
import { pointAt, spanOf } from '../rows.js';
import type { FigureRule } from '../traits.js';

export const lastTime: FigureRule = {
  name: 'last such value',
  historic: true,
  occasions: 'dated',
  besideLatest: true,
  sentence: { form: 'crossing', which: 'last' },
  mark: { shape: 'dot' },
  compute(sample, query) {
    const rows = tested(sample, query, -1);
    // "Last this high" means before the present spell.
    const before = query.threshold?.value === undefined ? rows.passes.lastIndexOf(false) : rows.passes.length;
    const row = before < 0 ? -1 : rows.passes.lastIndexOf(true, before);
    if (row < 0) throw new Never();
    return { ...pointAt(rows, row), ...spanOf(rows), ongoing: row === rows.passes.length - 1 && !query.period.end };
  },
};
