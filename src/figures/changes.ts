import { firstDay, lastDay } from '../series/calendar.js';
import { minus } from '../series/numbers.js';
import { daysBetween } from '../series/periods.js';
import { isPercentage } from '../series/transform.js';
import { type Ends, endsOf } from './ends.js';
import { type Computed, type FigureRule, Impossible, type Period, type Sample } from './types.js';

const DAYS_IN_YEAR = 365.25;

const described = ({ from, to, method, unfinished }: Ends): Omit<Computed, 'value'> => ({
  start: from.start ?? from.date,
  end: to.end ?? to.date,
  ends: [from, to],
  method,
  unfinished,
});

function positiveEnds(sample: Sample, period: Period): Ends {
  const ends = endsOf(sample, period);
  if (ends.from.value > 0) return ends;
  throw new Impossible(`was not above zero in ${ends.from.date}, so it has no percent change. Ask for the change.`);
}

export const change: FigureRule = {
  looksBack: true,
  compute(sample, { period }) {
    const ends = endsOf(sample, period);
    return { ...described(ends), value: minus(ends.to.value, ends.from.value), in: 'difference' };
  },
};

export const percentChange: FigureRule = {
  looksBack: true,
  compute(sample, { period }) {
    const ends = positiveEnds(sample, period);
    return { ...described(ends), value: 100 * (ends.to.value / ends.from.value - 1), in: 'percent' };
  },
};

/** A period's mean stands at its middle. Time goes by half months, so that 1990 to 2020 is 30 years exactly. */
function yearsBetween({ from, to }: Ends): number {
  const opens = daysBetween(firstDay(from.start ?? from.date), firstDay(to.start ?? to.date));
  const closes = daysBetween(lastDay(from.end ?? from.date), lastDay(to.end ?? to.date));
  const years = (opens + closes) / 2 / DAYS_IN_YEAR;
  return to.date.length === 10 && !to.start ? years : Math.round(24 * years) / 24;
}

export const cagr: FigureRule = {
  historic: true,
  looksBack: true,
  compute(sample, { period }) {
    if (isPercentage(sample.kind))
      throw new Impossible('is a rate, and does not compound. Ask for its average or its change.');
    const whole =
      period.start || period.last ? period : { ...period, start: firstDay(sample.observations.dates[0] ?? '') };
    const ends = positiveEnds(sample, whole);
    const years = yearsBetween(ends);
    if (years <= 0 || ends.to.value <= 0)
      throw new Impossible('has no compound growth over that period. Ask for the change.');
    const value = 100 * ((ends.to.value / ends.from.value) ** (1 / years) - 1);
    const length = Number(years.toFixed(years < 1 ? 2 : 1));
    return {
      ...described(ends),
      value,
      in: 'percent a year',
      method: `compounded over ${length} year${length === 1 ? '' : 's'}`,
    };
  },
};
