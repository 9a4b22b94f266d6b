import { firstDay, lastDay } from '../../series/calendar.js';
import { daysBetween } from '../../series/periods.js';
import { isPercentage } from '../../series/transform.js';
import { aboutEnds, type Ends, positiveEnds } from '../ends.js';
import type { PlainRule } from '../traits.js';
import { Impossible } from '../types.js';

const DAYS_IN_YEAR = 365.25;

const yearlyPercent = (from: number, to: number, years = 1): number => 100 * ((to / from) ** (1 / years) - 1);

/** A period's mean stands at its middle. Time goes by half months, so that 1990 to 2020 is 30 years exactly. */
function yearsBetween({ from, to }: Ends): number {
  const opens = daysBetween(firstDay(from.start ?? from.date), firstDay(to.start ?? to.date));
  const closes = daysBetween(lastDay(from.end ?? from.date), lastDay(to.end ?? to.date));
  const years = (opens + closes) / 2 / DAYS_IN_YEAR;
  return to.date.length === 10 && !to.start ? years : Math.round(24 * years) / 24;
}

export const cagr: PlainRule = {
  name: 'yearly growth',
  argument: true,
  historic: true,
  movement: true,
  looksBack: true,
  endsOnly: true,
  relative: true,
  ofRatios: true,
  fromEnds: yearlyPercent,
  sentence: { form: 'movement', pace: 'a year' },
  mark: { shape: 'ends' },
  compute(sample, { period }) {
    if (isPercentage(sample.kind))
      throw new Impossible('is a rate, and does not compound. Ask for its average or its change.');
    const whole =
      period.start || period.last ? period : { ...period, start: firstDay(sample.observations.dates[0] ?? '') };
    const ends = positiveEnds(sample, whole);
    const years = yearsBetween(ends);
    if (years <= 0 || ends.to.value <= 0)
      throw new Impossible('has no compound growth over that period. Ask for the change.');
    const value = yearlyPercent(ends.from.value, ends.to.value, years);
    const length = Number(years.toFixed(years < 1 ? 2 : 1));
    return {
      ...aboutEnds(ends),
      value,
      in: 'percent a year',
      method: `compounded over ${length} year${length === 1 ? '' : 's'}`,
    };
  },
};
