import { addMonths } from './calendar.js';
import { minus } from './numbers.js';
import { isDated, ordinal, runsAllWeek } from './periods.js';
import type { Frequency, Kind, Observations, Transform } from './types.js';

/** The transforms that set a value against an earlier one. */
export type Growth = 'change' | 'pct_change' | 'yoy' | 'yoy_change' | 'annualized';

const PER_YEAR: Record<Frequency, number> = { daily: 260, weekly: 52, monthly: 12, quarterly: 4, annual: 1 };
/** Longer than any market holiday, and too short to pass over a week of a weekly series. */
export const LONGEST_STEP_DAYS = 13;
const YEAR_EARLIER_SLACK_DAYS = 7;

export const isGrowth = (transform: Transform | undefined): transform is Growth =>
  transform !== undefined && transform !== 'level' && transform !== 'log' && transform !== 'rebase';

export const isPercentChange = (transform: Transform | undefined): boolean =>
  transform === 'pct_change' || transform === 'yoy' || transform === 'annualized';

export const isPercentage = (kind: Kind): boolean => kind === 'rate' || kind === 'change';

const spansYear = (growth: Growth): boolean => growth === 'yoy' || growth === 'yoy_change';

/** The growth of something that is already a percentage is its change in points. */
export function suitedTo(kind: Kind, transform: Transform | undefined): Transform | undefined {
  if (!isPercentage(kind) || !isPercentChange(transform)) return transform;
  return transform === 'yoy' ? 'yoy_change' : 'change';
}

/** How many periods before a value its growth may have to read. */
export function periodsBack(growth: Growth, frequency: Frequency): number {
  if (frequency === 'daily') return spansYear(growth) ? 366 + YEAR_EARLIER_SLACK_DAYS : LONGEST_STEP_DAYS;
  if (frequency === 'weekly') return spansYear(growth) ? 54 : 2;
  return spansYear(growth) ? PER_YEAR[frequency] : 1;
}

/** The newest period that may serve as a date's base, as an ordinal, and how far before that the base may lie. */
function lagOf(growth: Growth, frequency: Frequency): { target: (date: string) => number; slack: number } {
  if (!isDated(frequency)) return { target: (date) => ordinal(date) - periodsBack(growth, frequency), slack: 0 };
  if (spansYear(growth)) return { target: (date) => ordinal(addMonths(date, -12)), slack: YEAR_EARLIER_SLACK_DAYS };
  return { target: (date) => ordinal(date) - 1, slack: LONGEST_STEP_DAYS - 1 };
}

/** Not a number where a percentage would mislead: from zero, or from below zero to above it. */
function formulaOf(growth: Growth, perYear: number): (value: number, base: number) => number {
  if (!isPercentChange(growth)) return minus;
  const power = growth === 'annualized' ? perYear : 1;
  return (value, base) => {
    const crossesZero = value * base < 0 && (base < 0 || power > 1);
    return crossesZero ? Number.NaN : 100 * ((value / base) ** power - 1);
  };
}

/** Lags go by the calendar and never by row: a period whose base is missing is left out. */
export function growthOf({ dates, values }: Observations, growth: Growth, frequency: Frequency): Observations {
  const { target, slack } = lagOf(growth, frequency);
  const formula = formulaOf(growth, frequency === 'daily' && runsAllWeek(dates) ? 365 : PER_YEAR[frequency]);
  const ordinals = dates.map(ordinal);
  const result: Observations = { dates: [], values: [] };
  let base = -1;
  dates.forEach((date, row) => {
    const wanted = target(date);
    while ((ordinals[base + 1] as number) <= wanted) base++;
    if (base < 0 || wanted - (ordinals[base] as number) > slack) return;
    const value = formula(values[row] as number, values[base] as number);
    if (!Number.isFinite(value)) return;
    result.dates.push(date);
    result.values.push(value);
  });
  return result;
}

/** 100 in the first period. */
export function rebased({ dates, values }: Observations): Observations {
  const base = values[0] as number;
  return { dates, values: values.map((value) => (100 * value) / base) };
}
