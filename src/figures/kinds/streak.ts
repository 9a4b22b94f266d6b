import { Never, runsOf, tested } from '../occasions.js';
import type { FigureRule } from '../traits.js';

export const streak: FigureRule = {
  name: 'run',
  historic: true,
  occasions: 'counted',
  sentence: { form: 'run' },
  compute(sample, query) {
    const rows = tested(sample, query);
    const runs = runsOf(rows, sample);
    if (runs.length === 0) throw new Never();
    const [from, to] = runs.reduce((best, run) =>
      query.threshold?.present || run[1] - run[0] > best[1] - best[0] ? run : best,
    );
    const { dates } = rows;
    return {
      value: to - from + 1,
      in: 'observations',
      start: dates[from],
      end: dates[to],
      ongoing: to === dates.length - 1,
    };
  },
};
