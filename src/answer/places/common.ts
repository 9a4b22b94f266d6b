import type { Period } from '../../figures/types.js';
import { placeName } from '../../request/names.js';
import type { Wanted } from '../../resolve/wanted.js';
import { NoData } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { derive } from '../../series/derive.js';
import { groupBy } from '../../series/group-by.js';
import type { Finding } from '../figures/findings.js';
import type { Part } from '../figures/prepare.js';
import { recipeFor } from '../shape.js';

/** The newest periods are thin at first. One counts when it has this share of the best-covered period's places. */
const ENOUGH = 0.8;

/** Figures that are about several places at once. `message` replaces the usual sentence. */
export interface Across {
  findings: Finding[];
  message: string;
  notes: Note[];
}

/** The newest date of a period for which enough places have a value. */
function commonDate(parts: Part[], period: Period): string {
  const dates = parts.flatMap(({ item, plan }) => {
    const { forecast_from = '9999' } = period.end ? {} : item.fields;
    return derive(item.history, recipeFor(item, plan), period).dates.filter((date) => date < forecast_from);
  });
  const byDate = [...groupBy(dates, (date) => date)].sort(([a], [b]) => b.localeCompare(a));
  const most = Math.max(...byDate.map(([, { length }]) => length));
  const [date] = byDate.find(([, { length }]) => length >= most * ENOUGH) ?? [];
  if (!date) throw new NoData('No place has a value in that period.');
  return date;
}

/** Places' values are compared on one date in each period. */
export function inCommonPeriods(parts: Part[], wanted: Wanted): Wanted {
  if (wanted.kinds[0] !== 'value') return wanted;
  const assumptions = [...wanted.assumptions];
  const periods = wanted.periods.map((period): Period => {
    if (period.single) return period;
    const date = commonDate(parts, period);
    if (period.start)
      assumptions.push(
        `The places are compared in ${date}, the last of the period. For all of it, ask for the average or the change.`,
      );
    return { start: firstDay(date), end: lastDay(date), single: true };
  });
  return { ...wanted, periods, assumptions };
}

export const placeOf = ({ item }: Finding): string => placeName(item.description.area ?? '');

/** Those whose figures cover the same dates as most do. A mean over half the years is no rival to one over all. */
export function comparable(findings: Finding[]): Finding[] {
  const groups = groupBy(findings, ({ kind, start, end, date }) =>
    kind === 'value' ? (date ?? '') : `${start} ${end}`,
  );
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}
