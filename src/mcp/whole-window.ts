import { drawable } from '../render/chart/shown.js';
import { thin } from '../render/chart/thin.js';
import { type AnyResult, hasValues } from '../render/describe.js';

/** About 150 kB. */
const MOST_VALUES = 6000;
const MOST_NUMBERS = 4;

/** Whether a reply may lack values that its chart should have: old ones, or those on dates that only some series have. */
export function mayLackValues(result: AnyResult): boolean {
  const all = drawable(result);
  // A formula's number comes without the values that it was read from. A list is drawn as it is.
  if (all.length === 0) return result.formula !== undefined && (result.figures?.length ?? 0) <= MOST_NUMBERS;
  const isCut = all.some(({ stats, dates }) => stats && stats.first.date !== dates[0]);
  return isCut || new Set(all.map(({ id, transform, vintage }) => [id, transform, vintage].join())).size > 1;
}

const countOf = (result: AnyResult): number => drawable(result).reduce((sum, { dates }) => sum + dates.length, 0);

/** The whole window as the view is sent it, unless the reply has it all. */
export function forView(whole: AnyResult, reply: AnyResult): AnyResult | undefined {
  if (countOf(whole) <= countOf(reply)) return undefined;
  if (countOf(whole) <= MOST_VALUES) return whole;
  const most = MOST_VALUES / drawable(whole).length;
  return { ...whole, series: whole.series?.map((one) => (hasValues(one) ? thin(one, most, whole.figures) : one)) };
}
