import { stringify } from 'csv-stringify/sync';
import type { Release, Series } from '../result/result.js';
import { type AnyResult, hasValues, isProjected } from './describe.js';
import { printable } from './printable.js';
import { everyDate, projectionColumns, wideColumns } from './wide.js';

const BARS = ['open', 'high', 'low', 'volume'] as const;
const CITATION = ['id', 'area', 'title', 'units', 'source', 'url', 'retrieved_at'] as const;
const EDITION = ['currency', 'edition', 'vintage'] as const;
const RELEASE = ['date', 'time', 'name', 'source', 'url'] as const;

type Rows = (string | number | undefined)[][];

const cell = (text = ''): string => printable(text).trim();

/** One row an observation, each citing its series. Further columns follow where some series has them. */
function longRows(all: Series[]): Rows {
  const present = (field: keyof Series): boolean => all.some((series) => series[field] !== undefined);
  const bars = BARS.filter(present);
  const labels = [...CITATION, ...EDITION.filter(present)];
  const projected = present('forecast_from');
  const rows = all.flatMap((series) => {
    const cells = labels.map((field) => cell(series[field]));
    return series.dates.map((date, row) => [
      date,
      series.values[row],
      ...cells,
      ...bars.map((field) => series[field]?.[row]),
      ...(projected ? [String(isProjected(series, date))] : []),
    ]);
  });
  return [['date', 'value', ...labels, ...bars, ...(projected ? ['projected'] : [])], ...rows];
}

/** One row a date. A series that lacks the date has an empty cell. */
function wideRows(all: Series[]): Rows {
  const [columns, projections] = [wideColumns(all), projectionColumns(all)];
  const rows = everyDate(all).map((date) => [
    date,
    ...columns.map(({ values }) => values.get(date)),
    ...projections.map(({ holds }) => String(holds(date))),
  ]);
  return [['date', ...[...columns, ...projections].map(({ heading }) => cell(heading))], ...rows];
}

const releaseRows = (releases: Release[]): Rows => [
  [...RELEASE],
  ...releases.map((release) => RELEASE.map((field) => cell(release[field]))),
];

/** A result's values or, if it has none, its release dates. */
export function renderCsv({ series = [], releases }: AnyResult, wide = false): string {
  const all = series.filter(hasValues);
  const rows = releases && all.length === 0 ? releaseRows(releases) : (wide ? wideRows : longRows)(all);
  return stringify(rows, {
    // Without the byte order mark, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}
