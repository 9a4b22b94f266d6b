import { sampleStandardDeviation } from 'simple-statistics';
import { runsAllWeek } from '../../series/periods.js';
import type { Frequency } from '../../series/types.js';
import { levelsOf, ratios } from '../returns.js';
import { spanOf } from '../rows.js';
import type { PlainRule } from '../traits.js';

const PER_YEAR: Record<Frequency, number> = { daily: 252, weekly: 52, monthly: 12, quarterly: 4, annual: 1 };

export const volatility: PlainRule = {
  name: 'annualized volatility',
  argument: true,
  pastYear: true,
  relative: true,
  ofRatios: true,
  ofReturns: true,
  mark: { shape: 'none' },
  compute(sample, { period }) {
    const { frequency } = sample;
    const rows = levelsOf(sample, period, 'volatility');
    const perYear = frequency === 'daily' && runsAllWeek(rows.dates) ? 365 : PER_YEAR[frequency];
    const value = 100 * sampleStandardDeviation(ratios(rows.values).map(Math.log)) * Math.sqrt(perYear);
    return {
      value,
      in: 'percent',
      ...spanOf(rows),
      method: `deviation of ${frequency} log returns, annualised by ${perYear}`,
    };
  },
};
