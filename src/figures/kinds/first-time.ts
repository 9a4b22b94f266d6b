import { isPercentage } from '../../series/transform.js';
import { Never, runsOf, tested } from '../occasions.js';
import { pointAt, spanOf } from '../rows.js';
import type { FigureRule } from '../traits.js';

export const firstTime: FigureRule = {
  name: 'first such value',
  historic: true,
  occasions: 'dated',
  sentence: { form: 'crossing', which: 'first' },
  mark: { shape: 'dot' },
  compute(sample, query) {
    // A rate comes back to a level again and again, and the newest time is the one in mind, as seen from today.
    const isNewest = query.threshold?.vague && isPercentage(sample.kind);
    const rows = tested(sample, query, isNewest ? -1 : 0);
    const row = rows.passes.indexOf(true);
    if (row < 0) throw new Never();
    // What was so from the first value did not happen then.
    const isRegained = query.threshold?.vague && row === 0;
    const [latest = row] = ((isNewest || isRegained) && runsOf(rows, sample).at(-1)) || [];
    if (latest > row)
      return {
        ...pointAt(rows, latest),
        ...spanOf(rows),
        again: true,
        method: row > 0 ? `the first time was ${rows.dates[row]}` : undefined,
      };
    return {
      ...pointAt(rows, row),
      ...spanOf(rows),
      method: row === 0 ? 'it was already so at the first value' : undefined,
    };
  },
};
