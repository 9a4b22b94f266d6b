// Numbers that are taken together: those of a list, or one for each place.

import { spanOf } from '../../series/days.js';
import { groupBy } from '../../series/group-by.js';
import { within } from '../../series/rows.js';
import { LOCAL } from '../../series/unit.js';
import type { Call, Definition } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { figureOf, isOneValue, withWindow } from '../own.js';
import { type Figure, type Item, isSeries, type Type, type Value } from '../value.js';

/** The newest periods are thin at first. One counts when it has this share of the best-covered period's places. */
export const ENOUGH = 0.8;

export const isGathered = (type: Type): boolean => type.shape === 'list' || (type.several === true && isOneValue(type));

/** Series that are cut to no one period are compared in the newest that enough of them have. */
function inCommonPeriod(items: Item[]): Item[] {
  const [first] = items;
  if (!first || !isSeries(first) || first.type.window.single) return items;
  const counts = new Map<number, number>();
  for (const { rows, type } of items.filter(isSeries)) {
    const { window, projectedFrom = Number.POSITIVE_INFINITY } = type;
    const shown = within(rows, Number.isFinite(window.end) ? window : { ...window, end: projectedFrom - 1 });
    for (const period of shown.periods) counts.set(period, (counts.get(period) ?? 0) + 1);
  }
  const enough = Math.max(...counts.values()) * ENOUGH;
  const newest = Math.max(...[...counts].flatMap(([period, count]) => (count >= enough ? period : [])));
  const window = { ...spanOf(newest, first.rows.frequency), single: true };
  return counts.size > 0 ? items.filter(isSeries).map((series) => withWindow(series, window)) : items;
}

/** One number for each place, all of one period. A mean over half the years is no rival to one over all. */
export function comparable({ items, missing }: Value, today: number): { figures: Figure[]; missing: string[] } {
  const all = inCommonPeriod(items).flatMap((item) => {
    try {
      return figureOf(item, today);
    } catch (error) {
      if (error instanceof Lacking) return [];
      throw error;
    }
  });
  const periodOf = ({ picked, kind, date, start, end }: Figure): string =>
    picked ? '' : `${kind === 'value' ? date : ''} ${start} ${end}`;
  const figures = [...groupBy(all, periodOf).values()].reduce(
    (most, one) => (one.length > most.length ? one : most),
    [],
  );
  if (figures.length === 0 && items.length > 0) throw new Lacking();
  const kept = new Set(figures.map(({ area }) => area));
  return { figures, missing: [...missing, ...items.flatMap(({ area }) => (area && !kept.has(area) ? area : []))] };
}

/** Each place's list, or the places' comparable numbers. */
export function groupsIn(value: Value, today: number): { groups: Figure[][]; missing: string[] } {
  if (value.type.shape === 'list')
    return { groups: [...groupBy(value.items as Figure[], ({ area = '' }) => area).values()], missing: value.missing };
  const { figures, missing } = comparable(value, today);
  return { groups: figures.length > 0 ? [figures] : [], missing };
}

type Combine = (figures: Figure[], call: Call, types: Type[]) => Figure | Pick<Figure, 'kind' | 'value' | 'method'>;

/** Makes a summary work on a list, or over the places. With `needsAll`, no place that was named may be missing. */
export const gathered =
  (combine: Combine, needsAll = false): NonNullable<Definition['gather']> =>
  (values, call) => {
    const [value] = values as [Value];
    if (!isGathered(value.type)) return undefined;
    const { groups, missing } = groupsIn(value, call.today);
    const isList = value.type.shape === 'list';
    if (!isList && call.type.unit.currency === LOCAL)
      throw new Impossible("is in each place's own currency, so the places cannot be compared.");
    if (needsAll && !isList && !value.type.worldwide && missing.length > 0)
      throw new Lacking(`lacks a value for ${missing.length} of the places, so a total would be too small.`);
    const items = groups.map((figures): Figure => {
      const [made, first] = [combine(figures, call, [value.type]), figures[0] as Figure];
      if ('inputs' in made) return { ...made, type: { ...made.type, shape: call.type.shape } };
      const inputs = [...new Set(figures.flatMap((figure) => figure.inputs))];
      const dates = isList ? { area: first.area } : { date: first.date, start: first.start, end: first.end };
      return { ...made, ...dates, type: call.type, inputs, companions: isList || made.kind === 'count' ? [] : figures };
    });
    return { items, missing };
  };
