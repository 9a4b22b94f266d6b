import { runsOf, tested } from '../occasions.js';
import { counted, spanOf } from '../rows.js';
import type { FigureRule } from '../traits.js';

export const count: FigureRule = {
  name: 'count',
  historic: true,
  occasions: 'counted',
  sentence: { form: 'tally' },
  compute(sample, query) {
    const rows = tested(sample, query);
    const passed = rows.passes.filter(Boolean).length;
    const inSpells = query.threshold?.spells;
    return {
      value: inSpells ? runsOf(rows, sample).length : passed,
      in: 'observations',
      ...spanOf(rows),
      method: `${inSpells ? `${passed} ` : ''}out of ${counted(rows, sample.frequency)}`,
    };
  },
};
