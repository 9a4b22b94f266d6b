import { NoData } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { align, readOn } from '../../series/align.js';
import { addDays } from '../../series/calendar.js';
import { derive } from '../../series/derive.js';
import { coarsest, isDated } from '../../series/periods.js';
import { newest, within } from '../../series/select.js';
import type { Frequency, Observations } from '../../series/types.js';
import type { Served } from '../caveats.js';
import type { Part } from '../figures/prepare.js';
import { DEFAULT_COUNT, type Plan, recipeFor } from '../shape.js';

export interface Meeting {
  parts: (Served & Observations)[];
  frequency: Frequency;
  notes: Note[];
}

const span = ({ dates }: Observations): string => (dates.length > 0 ? `${dates[0]} to ${dates.at(-1)}` : 'none');

/** Brings series to their coarsest frequency and keeps the periods that all have. A daily one is read on a weekly one's dates. */
export function meet(parts: Part[], { window, last, frequency: asked }: Plan): Meeting {
  const frequency = coarsest([asked ?? 'daily', ...parts.map(({ item }) => item.history.frequency)]);
  const weekly = frequency === 'weekly' ? parts.find(({ item }) => item.history.frequency === 'weekly') : undefined;
  const reach = weekly ? { ...window, start: window.start && addDays(window.start, -7) } : window;
  const derived = parts.map(({ item, plan }) => {
    const recipe = recipeFor(item, { ...plan, frequency: weekly ? undefined : frequency });
    return { item, recipe, plan: { ...plan, window, last, frequency: asked }, ...derive(item.history, recipe, reach) };
  });
  const weeks = weekly && within(derived[parts.indexOf(weekly)] as Observations, frequency, window).dates;
  const own = derived.map((one) => (weeks ? readOn({ ...one, frequency: one.recipe.frequency }, weeks) : one));
  const common = align(own).map((one) => (window.start || window.end ? one : newest(one, last ?? DEFAULT_COUNT)));
  const end = common[0]?.dates.at(-1);
  if (!end)
    throw new NoData(
      `The series have no date in common. Their values: ${[...new Set(derived.map((one) => `${one.item.description.id} ${span(one)}`))].join('; ')}.`,
    );

  const notes: Note[] = [];
  if (weeks && derived.some(({ item }) => item !== weekly.item))
    notes.push({
      code: 'assumed',
      text: `The others are read on the dates of ${weekly.item.description.id}: the last value on or before each.`,
    });
  const ahead = own.some(({ dates }) => (dates.at(-1) as string) > end) && !isDated(frequency);
  if (ahead) notes.push({ code: 'gap', text: `Common dates end at ${end}; some of the series run later.` });
  return {
    frequency,
    notes,
    parts: derived.map((one, at) => ({
      ...one,
      ...(common[at] as Observations),
      recipe: weeks ? { ...one.recipe, frequency } : one.recipe,
    })),
  };
}
