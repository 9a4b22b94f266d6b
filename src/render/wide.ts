import type { Series } from '../result/result.js';
import { firstDay } from '../series/calendar.js';
import { columnsOf, isProjected } from './describe.js';
import { namesOf } from './names.js';

export interface WideColumn {
  heading: string;
  series: Series;
  values: Map<string, number>;
}

/** Every date that any of the series has, oldest first. */
export function everyDate(all: Series[]): string[] {
  const keyed = [...new Set(all.flatMap(({ dates }) => dates))].map((date) => `${firstDay(date)} ${date}`);
  return keyed.sort().map((key) => key.slice(key.indexOf(' ') + 1));
}

/** A column for each series, or for each of a price's bars, headed by its name and units. */
export function wideColumns(all: Series[]): WideColumn[] {
  const names = namesOf(all);
  return all.flatMap((series, at) =>
    columnsOf(series).map(([part, values]) => ({
      heading: `${names[at]}${part === 'value' ? '' : ` ${part}`}${part === 'volume' ? '' : ` (${series.units})`}`,
      series,
      values: new Map(series.dates.map((date, row) => [date, values[row] as number])),
    })),
  );
}

/** Says which rows are projections: in one column, or in one a series where they begin at different dates. */
export function projectionColumns(all: Series[]): { heading: string; holds: (date: string) => boolean }[] {
  const names = namesOf(all);
  const columns = all.flatMap((series, at) =>
    series.forecast_from
      ? { heading: `${names[at]} projected`, holds: (date: string) => isProjected(series, date) }
      : [],
  );
  const agree = new Set(all.map(({ forecast_from }) => forecast_from)).size === 1;
  return agree ? columns.slice(0, 1).map((column) => ({ ...column, heading: 'projected' })) : columns;
}
