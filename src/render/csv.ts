import { stringify } from 'csv-stringify/sync';
import type { Note, Release, Series } from '../result/result.js';
import { type AnyResult, hasValues, isProjected } from './describe.js';
import { citationOf, figureRows, type Row, wideFigureRows } from './figure-rows.js';
import { figuresIn } from './figures.js';
import { printable } from './printable.js';
import { everyDate, projectionColumns, wideColumns } from './wide.js';

const BARS = ['open', 'high', 'low', 'volume'] as const;
const CITATION = ['id', 'area', 'title', 'units', 'source', 'url', 'retrieved_at'] as const;
const EDITION = ['currency', 'edition', 'vintage'] as const;
const RELEASE = ['date', 'time', 'name', 'source', 'url'] as const;

const ROWS_OF_CHUNK = 1000;

const cell = (text = ''): string => printable(text).trim();

/** One row an observation, each citing its series. Further columns follow where some series has them. */
function* longRows(all: Series[]): Iterable<Row> {
  const present = (field: keyof Series): boolean => all.some((series) => series[field] !== undefined);
  const bars = BARS.filter(present);
  const labels = [...CITATION, ...EDITION.filter(present)];
  const projected = present('forecast_from');
  yield ['date', 'value', ...labels, ...bars, ...(projected ? ['projected'] : [])];
  for (const series of all) {
    const cells = labels.map((field) => cell(series[field]));
    for (const [row, date] of series.dates.entries()) {
      const more = [
        ...bars.map((field) => series[field]?.[row]),
        ...(projected ? [String(isProjected(series, date))] : []),
      ];
      yield [date, series.values[row], ...cells, ...more];
    }
  }
}

/** One row a date. A series that lacks the date has an empty cell. */
function* wideRows(all: Series[]): Iterable<Row> {
  const [columns, projections] = [wideColumns(all), projectionColumns(all)];
  yield ['date', ...[...columns, ...projections].map(({ heading }) => cell(heading))];
  for (const date of everyDate(all))
    yield [
      date,
      ...columns.map(({ values }) => values.get(date)),
      ...projections.map(({ holds }) => String(holds(date))),
    ];
}

const releaseRows = (releases: Release[]): Row[] => [
  [...RELEASE],
  ...releases.map((release) => RELEASE.map((field) => cell(release[field]))),
];

/**
 * A last column for the notes that bear on the values. A comment line would stop `pandas.read_csv`, and an empty cell
 * would lose its row to `dropna`, so the first row has the notes in full and every other their codes.
 */
function* withNotes(rows: Iterable<Row>, all: Note[]): Iterable<Row> {
  const notes = all.filter(({ code }) => code !== 'assumed');
  if (notes.length === 0) return yield* rows;
  const opening = ['notes', cell(notes.map(({ code, text }) => `[${code}] ${text}`).join(' '))];
  const codes = [...new Set(notes.map(({ code }) => `[${code}]`))].join(' ');
  for (const row of rows) yield [...row, opening.shift() ?? codes];
}

/** A date, which needs no quotes. */
const PLAIN = /^\d[\dQ-]*$/;

/** Every row repeats its series' citation, so each text is escaped once. */
function written(rows: Row[]): string {
  const escaped = new Map<string, string>();
  function field(value: Row[number] = ''): string | number {
    if (typeof value === 'number' || PLAIN.test(value)) return value;
    if (!escaped.has(value)) escaped.set(value, stringify([[value]], { eof: false, escape_formulas: true }));
    return escaped.get(value) as string;
  }
  return rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
}

/** A formula's inputs have no rows of their own, so what is computed from them has their links. */
function withLinks({ series = [], formula }: AnyResult): Series[] {
  const { url, retrieved_at } = citationOf(series);
  return series
    .filter(hasValues)
    .map((one) => (formula && one.source === 'computed' ? { ...one, url, retrieved_at } : one));
}

function rowsOf(result: AnyResult, wide: boolean): Iterable<Row> {
  const all = withLinks(result);
  if (all.length === 0 && result.releases) return releaseRows(result.releases);
  if (all.length > 0 || figuresIn(result).length === 0) return (wide ? wideRows : longRows)(all);
  const rows = (wide ? wideFigureRows : figureRows)(result);
  return rows.map((row) => row.map((one) => (typeof one === 'number' ? one : cell(one))));
}

/** A result's values or, if it has none, its figures or release dates. In pieces, so that a server can do other work between them. */
export function* csvChunks(result: AnyResult, wide = false): Iterable<string> {
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield '\ufeff';
  const waiting: Row[] = [];
  for (const row of withNotes(rowsOf(result, wide), result.notes ?? []))
    if (waiting.push(row) === ROWS_OF_CHUNK) yield written(waiting.splice(0));
  yield written(waiting);
}

export const renderCsv = (result: AnyResult, wide = false): string => [...csvChunks(result, wide)].join('');
