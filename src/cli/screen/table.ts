import { columnsOf, isProjected } from '../../render/describe.js';
import { namesOf } from '../../render/names.js';
import type { Series } from '../../result/result.js';
import type { Screen } from './screen.js';

const LATEST_ROWS = 12;
/** With more series than this, each gets a row rather than a column. */
const MOST_COLUMNS = 6;
const LATEST_COLUMNS = 4;

interface Column {
  name: string;
  /** One for each date that is shown. */
  cells: string[];
}

/** The shortest name that tells a series from the others. */
export function labelOf(series: Series, all: Series[]): string {
  const differs = (field: 'id' | 'area'): boolean => all.some((other) => other[field] !== series[field]);
  const label = [differs('id') && series.id, differs('area') && series.area].filter(Boolean).join(' ');
  const hasTwin = all.some((other) => other !== series && other.id === series.id && other.area === series.area);
  return hasTwin ? (namesOf(all)[all.indexOf(series)] as string) : label || series.id;
}

function columns(series: Series, all: Series[], shown: string[], { terminal }: Screen): Column[] {
  const numbers = columnsOf(series);
  const marked = all.some(({ forecast_from }) => forecast_from !== undefined);
  const rows = shown === series.dates ? undefined : new Map(series.dates.map((date, row) => [date, row]));
  return numbers.map(([name, values]) => {
    const write = terminal ? alignedWriter(values) : String;
    const cells = shown.map((date, at) => {
      const value = values[rows ? (rows.get(date) ?? -1) : at];
      if (value === undefined) return '-';
      return marked ? write(value) + (isProjected(series, date) ? '*' : ' ') : write(value);
    });
    return { name: numbers.length > 1 ? name : labelOf(series, all), cells };
  });
}

/** Writes a column's numbers with thousands marked and the same count of decimals, so that they line up. */
function alignedWriter(values: number[]): (value: number) => string {
  const decimals = values.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
  const format = new Intl.NumberFormat('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return (value) => format.format(value);
}

/** Enough for seven significant digits, without trailing zeros. */
function decimalsOf(value: number): number {
  const [digits = '', exponent] = Number(value.toPrecision(7)).toExponential().split('e');
  return Math.min(20, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

/** Columns as lines. The first is set to the left, and the others to the right. */
function sideBySide(columns: string[][]): string[] {
  const lines: string[] = [];
  for (const [at, cells] of columns.entries()) {
    const width = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
    cells.forEach((cell, row) => {
      lines[row] = at === 0 ? cell.padEnd(width) : lines[row] + cell.padStart(width + 2);
    });
  }
  return lines.map((line) => line.trimEnd());
}

export const aligned = (rows: string[][]): string[] =>
  sideBySide((rows[0] ?? []).map((_, at) => rows.map((row) => row[at] ?? '')));

/** The values side by side. A terminal gets the latest, or as many as `last` asked for. */
export function table(all: Series[], screen: Screen, last = 0): string[] {
  const [only, another] = all;
  const dates = only && !another ? only.dates : [...new Set(all.flatMap((series) => series.dates))].sort();
  if (dates.length === 0) return [];
  const sideways = all.length > MOST_COLUMNS || (all.length > 2 && dates.length === 1);
  const shown = screen.terminal ? dates.slice(-Math.max(last, sideways ? LATEST_COLUMNS : LATEST_ROWS)) : dates;
  const data = all.flatMap((series) => columns(series, all, shown, screen));
  const labelled = [['date'].concat(shown), ...data.map(({ name, cells }) => [name].concat(cells))];
  const lines = sideways ? aligned([['series', ...shown], ...labelled.slice(1)]) : sideBySide(labelled);
  const footnotes = [
    ...(all.some((series) => series.forecast_from && shown.some((date) => isProjected(series, date)))
      ? ['* projected']
      : []),
    ...(shown.length < dates.length ? [`The latest ${shown.length} of ${dates.length} dates. Add --csv for all.`] : []),
  ];
  return lines.with(0, screen.colors.bold(lines[0] as string)).concat(footnotes.map(screen.colors.dim));
}
