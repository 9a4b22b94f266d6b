import { addDays, firstDay, lastDay, periodOf } from './calendar.js';
import { daysBetween, opening, periodHolding, shift } from './periods.js';
import { resample, wholePeriods } from './resample.js';
import { newest, overlap, within } from './select.js';
import { type Growth, growthOf, periodsBack } from './transform.js';
import type { Aggregate, Frequency, Observations, Window } from './types.js';

export interface History extends Observations {
  frequency: Frequency;
}

export interface Recipe {
  /** The history's own, or a coarser one. */
  frequency: Frequency;
  aggregate: Aggregate;
  growth?: Growth;
  /** Keep periods that the history covers only in part. */
  partial?: boolean;
}

/** The first day whose value can bear on the period that holds `day`. */
export function readsFrom(day: string, { frequency, growth }: Pick<Recipe, 'frequency' | 'growth'>): string {
  const back = growth ? periodsBack(growth, frequency) : 0;
  return opening(shift(periodHolding(day, frequency), frequency, -back), frequency);
}

/** Nothing is read from after the window. A period that its end cuts short is left out, unless part of one will do. */
function readsUntil(day: string, own: Frequency, { frequency, partial }: Recipe): string {
  const period = periodHolding(day, frequency);
  if (frequency === own || frequency === 'weekly' || lastDay(periodOf(day, own)) === lastDay(period))
    return lastDay(period);
  return partial ? day : addDays(opening(period, frequency), -1);
}

/** The days for which a recipe can use a history, which must have a date. */
export function usableSpan({ dates, frequency }: History, recipe: Recipe): Required<Window> {
  if (recipe.frequency !== frequency && !recipe.partial) return wholePeriods(dates, frequency, recipe.frequency);
  return { start: firstDay(dates[0] as string), end: lastDay(dates.at(-1) as string) };
}

/** Aggregates, then computes growth, for the periods that overlap a window. Only the rows it needs are read. */
export function derive(history: History, recipe: Recipe, window: Window): Observations {
  if (history.dates.length === 0) return { dates: [], values: [] };
  const { frequency, aggregate, growth } = recipe;
  const span = usableSpan(history, recipe);
  const needed = overlap(span, {
    start: window.start && window.start > span.start ? readsFrom(window.start, recipe) : undefined,
    end: window.end && window.end < span.end ? readsUntil(window.end, history.frequency, recipe) : undefined,
  });
  const rows = within(history, history.frequency, needed);
  const levels = frequency === history.frequency ? rows : resample(rows, history.frequency, frequency, aggregate);
  return within(growth ? growthOf(levels, growth, frequency) : levels, frequency, window);
}

const DAYS_PER_PERIOD: Record<Frequency, number> = { daily: 1.5, weekly: 7, monthly: 31, quarterly: 92, annual: 366 };

/** Roughly how many days hold `count` observations, with room for holidays and an unfinished period. */
export const daysFor = (count: number, frequency: Frequency): number =>
  Math.ceil((count + 2) * DAYS_PER_PERIOD[frequency]) + 7;

/** The newest `count` results up to `end`, read from as little of the history as will do. */
export function deriveNewest(history: History, recipe: Recipe, count: number, end?: string): Observations {
  const [first, last] = [history.dates[0], history.dates.at(-1)];
  if (!first || !last) return { dates: [], values: [] };
  const until = end && end < lastDay(last) ? end : lastDay(last);
  const allDays = daysBetween(firstDay(first), until);
  for (let days = daysFor(count, recipe.frequency); days < allDays; days *= 4) {
    const derived = derive(history, recipe, { start: shift(until, 'daily', -days), end });
    if (derived.dates.length >= count) return newest(derived, count);
  }
  return newest(derive(history, recipe, { end }), count);
}
