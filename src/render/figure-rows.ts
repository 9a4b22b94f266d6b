// A sheet of figures, for a result that lists no values.

import type { Series } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import type { AnyResult } from './describe.js';
import { namedFigures } from './figures.js';

export type Row = (string | number | undefined)[];

const OWN = ['kind', 'label', 'start', 'end', 'method'] as const;
const CITED = ['source', 'url', 'retrieved_at'] as const;

/** Several inputs, in one row's cells. The oldest copy dates them all. */
export function citationOf(inputs: Partial<Series>[]): Partial<Record<(typeof CITED)[number], string>> {
  const each = (field: (typeof CITED)[number]): string[] => [...new Set(inputs.flatMap((one) => one[field] ?? []))];
  return {
    source: each('source').join('; '),
    url: each('url').join(' '),
    retrieved_at: each('retrieved_at').sort()[0],
  };
}

/** It opens with the columns of a sheet of values. A figure of no one series cites every input. */
export function figureRows(result: AnyResult): Row[] {
  const rows = namedFigures(result).map((figure): Row => {
    const { date, value, id, area, measure, units, owner } = figure;
    const cited = citationOf(owner ? [owner] : (result.series ?? []));
    return [
      date,
      value,
      id,
      area,
      measure || result.formula,
      units,
      ...CITED.map((field) => cited[field]),
      ...OWN.map((field) => figure[field]),
    ];
  });
  return [['date', 'value', 'id', 'area', 'title', 'units', ...CITED, ...OWN], ...rows];
}

/** A row for each place, label or period, and a column for each measure. Where two would share a cell, the second has a row of its own. */
export function wideFigureRows(result: AnyResult): Row[] {
  const figures = namedFigures(result);
  const columns = [...groupBy(figures, ({ measure, units }) => `${measure || 'Value'} (${units})`)];
  // A term's mean and its peak have different dates, and still belong in one row.
  const isNamed = columns.every(([, all]) => new Set(all.flatMap(({ item }) => item || [])).size === all.length);
  const rows = [...groupBy(figures, ({ item, when }) => JSON.stringify([item, isNamed || when])).values()].flatMap(
    (same) => {
      const periods = [...new Set(same.map(({ when }) => when))].join('; ');
      const cells = columns.map(([, members]) => same.filter((one) => members.includes(one)));
      const depth = Math.max(...cells.map(({ length }) => length));
      return same.slice(0, depth).map(({ item }, at) => [item, periods, ...cells.map((cell) => cell[at]?.value)]);
    },
  );
  return [['name', 'period', ...columns.map(([heading]) => heading)], ...rows];
}
