import type { Resolution } from '../../resolve/resolution.js';
import type { Ranking } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { derive } from '../../series/derive.js';
import { groupBy } from '../../series/group-by.js';
import { recipeFor } from '../shape.js';
import type { Loaded, Loading } from './loaded.js';

/** The newest years are thin at first. One counts when it has this share of the best-covered year's countries. */
const ENOUGH = 0.8;

/** Orders countries by their values in one common year: the latest of the window that enough of them have. */
export function rank(items: Loaded[], { order, count }: Ranking, resolution: Resolution): Loading {
  if (resolution.transform === 'rebase')
    throw new InvalidRequest('A ranking is for one year, so it cannot be rebased. Leave the transform out.');
  const points = items.flatMap((item) => {
    const { dates, values } = derive(item.history, recipeFor(item, resolution), resolution.window);
    return dates.map((date, row) => ({ item, date, value: values[row] as number }));
  });
  const byYear = groupBy(points, ({ date }) => date);
  const most = Math.max(...[...byYear.values()].map((rows) => rows.length));
  const [year, rows] =
    [...byYear].sort(([a], [b]) => b.localeCompare(a)).find(([, { length }]) => length >= most * ENOUGH) ?? [];
  if (!year || !rows) throw new NoData('No country has a value in that period.');
  const top = rows.sort((a, b) => (order === 'highest' ? b.value - a.value : a.value - b.value)).slice(0, count);
  const lacking = items.length - rows.length;
  const text = `${lacking} of ${items.length} countries and territories have no value for ${year}, and are not ranked.`;
  return {
    items: top.map(({ item }) => item),
    notes: lacking > 0 ? [{ code: 'missing_area', text }] : [],
    next: [],
    ranked: {
      window: { start: firstDay(year), end: lastDay(year) },
      headline: `${order === 'highest' ? 'Highest' : 'Lowest'} of ${rows.length} countries.`,
    },
  };
}
