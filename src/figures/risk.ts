import { sampleCorrelation, sampleStandardDeviation } from 'simple-statistics';
import { align } from '../series/align.js';
import { runsAllWeek } from '../series/periods.js';
import { isPercentage } from '../series/transform.js';
import type { Frequency, Observations } from '../series/types.js';
import { counted, pointAt, rowsOf, spanOf } from './rows.js';
import { type FigureRule, Impossible, type Period, type Sample } from './types.js';

const PER_YEAR: Record<Frequency, number> = { daily: 252, weekly: 52, monthly: 12, quarterly: 4, annual: 1 };
const FEWEST = 3;

function levelsOf(sample: Sample, period: Period, figure: string): Observations {
  const rows = rowsOf(sample, period);
  if (isPercentage(sample.kind) || rows.values.some((value) => value <= 0)) {
    throw new Impossible(`has no ${figure}: that needs a price or a level above zero throughout.`);
  }
  if (rows.dates.length < FEWEST) throw new Impossible(`has too few values in that period for a ${figure}.`);
  return rows;
}

const ratios = (values: number[]): number[] => values.slice(1).map((value, row) => value / (values[row] as number));

export const drawdown: FigureRule = {
  historic: true,
  compute(sample, { period }) {
    const rows = levelsOf(sample, period, 'drawdown');
    let [peak, from, to, value] = [0, 0, 0, 0];
    rows.values.forEach((close, row) => {
      if (close > (rows.values[peak] as number)) peak = row;
      const fall = 100 * (close / (rows.values[peak] as number) - 1);
      if (fall < value) [from, to, value] = [peak, row, fall];
    });
    const [top, bottom] = [pointAt(rows, from), pointAt(rows, to)];
    const method = `deepest fall from a peak among ${counted(rows, sample.frequency)}`;
    return { value, in: 'percent', date: bottom.date, start: top.date, end: bottom.date, ends: [top, bottom], method };
  },
};

export const volatility: FigureRule = {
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

/** Levels that trend would correlate whatever they were, so all but rates go by their returns. */
const byLevel = ({ kind, growth }: Sample): boolean => isPercentage(kind) || kind === 'ratio' || growth !== undefined;

export const correlation: FigureRule = {
  historic: true,
  compute(sample, { period, other = sample }) {
    const pair = [sample, other];
    const rows = align(pair.map((one) => rowsOf(one, period))) as [Observations, Observations];
    const skipped = pair.every(byLevel) ? 0 : 1;
    const [a = [], b = []] = rows.map(({ values }, at) =>
      byLevel(pair[at] as Sample) ? values.slice(skipped) : ratios(values),
    );
    const value = a.length < FEWEST ? Number.NaN : sampleCorrelation(a, b);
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
