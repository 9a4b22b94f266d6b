import { listOfAreas } from '../request/places/areas.js';
import { NoData } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { deriveNewest } from '../series/derive.js';
import { tidy } from '../series/numbers.js';
import type { Window } from '../series/types.js';
import { ALL_HISTORY } from './figures/all-history.js';
import type { LoadedSeries, LoadOutcome } from './load/loaded.js';
import { type Plan, recipeFor } from './shape.js';

function spoken({ start, end }: Window): string {
  if (start && start === end) return ` on ${start}`;
  return `${start && start !== ALL_HISTORY ? ` from ${start}` : ''}${end ? ` to ${end}` : ''}`;
}

/** Says what there is instead: a holiday has no close, and a year that is not over no average. */
function nearest(item: LoadedSeries, plan: Plan): string {
  const { history, startsBecause, market } = item;
  if (history.dates.length === 0) return '';
  const {
    dates: [date],
    values: [value = 0],
  } = deriveNewest(history, recipeFor(item, plan), 1, plan.window.end);
  const before = date ? ` The last one before is ${tidy(value)}, for ${date}.` : '';
  // A price's history is fetched only around the window.
  const span = market
    ? ''
    : ` The ${history.frequency} series runs from ${history.dates[0]} to ${history.dates.at(-1)}.`;
  return `${before}${span}${startsBecause && !date ? ` ${startsBecause}` : ''}`;
}

export function noValues({ items, notes, next }: LoadOutcome, plan: Plan): NoData {
  const [only, another] = items;
  return new NoData(`The source has no value${spoken(plan.window)}.${only && !another ? nearest(only, plan) : ''}`, {
    notes,
    next,
  });
}

/** For the places that have no values when others do: one note for each subject. */
export function missingNotes(empty: LoadedSeries[]): Note[] {
  const all = empty.map(({ description }) => description);
  return [...new Set(all.map(({ title }) => title))].map((title) => {
    const areas = all.flatMap((one) => (one.title === title && one.area) || []);
    return { code: 'missing_area', text: `${title}: no values for ${listOfAreas(areas)} in this period.` };
  });
}
