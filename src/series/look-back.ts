// How far back a source must be read.
import { opening, periodHolding, shift } from './periods.js';
import { LONGEST_STEP_DAYS } from './rows.js';
import type { Frequency, Transform } from './types.js';

const PERIODS_A_YEAR_BACK: Record<Frequency, number> = { daily: 373, weekly: 54, monthly: 12, quarterly: 4, annual: 1 };
const DAYS_PER_PERIOD: Record<Frequency, number> = { daily: 1.5, weekly: 7, monthly: 31, quarterly: 92, annual: 366 };

function periodsBack(growth: Transform, frequency: Frequency): number {
  if (growth === 'yoy' || growth === 'yoy_change') return PERIODS_A_YEAR_BACK[frequency];
  return frequency === 'daily' ? LONGEST_STEP_DAYS : frequency === 'weekly' ? 2 : 1;
}

/** The first day whose value can bear on the period that holds `day`. */
export function readsFrom(day: string, { frequency, growth }: { frequency: Frequency; growth?: Transform }): string {
  const back = growth ? periodsBack(growth, frequency) : 0;
  return opening(shift(periodHolding(day, frequency), frequency, -back), frequency);
}

/** Roughly how many days hold `count` observations, with room for holidays and an unfinished period. */
export const daysFor = (count: number, frequency: Frequency): number =>
  Math.ceil((count + 2) * DAYS_PER_PERIOD[frequency]) + 7;
