import { sampleCorrelation } from 'simple-statistics';
import { align } from '../../series/align.js';
import { isPercentage } from '../../series/transform.js';
import type { Observations } from '../../series/types.js';
import { FEWEST_VALUES, ratios } from '../returns.js';
import { counted, rowsOf, spanOf } from '../rows.js';
import type { FigureRule } from '../traits.js';
import { Impossible, type Sample } from '../types.js';

/** Levels that trend would correlate whatever they were, so all but rates go by their returns. */
const byLevel = ({ kind, growth }: Sample): boolean => isPercentage(kind) || kind === 'ratio' || growth !== undefined;

export const correlation: FigureRule = {
  name: 'correlation',
  historic: true,
  sentence: { form: 'pair' },
  mark: { shape: 'none' },
  compute(sample, { period, other = sample }) {
    const pair = [sample, other];
    const rows = align(pair.map((one) => rowsOf(one, period))) as [Observations, Observations];
    const skipped = pair.every(byLevel) ? 0 : 1;
    const [a = [], b = []] = rows.map(({ values }, at) =>
      byLevel(pair[at] as Sample) ? values.slice(skipped) : ratios(values),
    );
    const value = a.length < FEWEST_VALUES ? Number.NaN : sampleCorrelation(a, b);
    if (!Number.isFinite(value))
      throw new Impossible('has too few differing values in common with the other for a correlation.');
    const of = [...new Set(pair.map((one) => (byLevel(one) ? 'levels' : 'returns')))].join(' with ');
    return {
      value,
      in: 'coefficient',
      ...spanOf(rows[0]),
      method: `${of}, over ${counted(rows[0], sample.frequency)}`,
    };
  },
};
