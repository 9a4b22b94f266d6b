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
  cells: Map<string, string>;
}

/** The shortest name that tells a series from the others. */
export function labelOf(series: Series, all: Series[]): string {
  const differs = (field: 'id' | 'area'): boolean => all.some((other) => other[field] !== series[field]);
  const label = [differs('id') && series.id, differs('area') && series.area].filter(Boolean).join(' ');
  const hasTwin = all.some((other) => other !== series && other.id === series.id && other.area === series.area);
  return hasTwin ? (namesOf(all)[all.indexOf(series)] as string) : label || series.id;
}

function columns(series: Series, all: Series[], { terminal }: Screen): Column[] {
  const numbers = columnsOf(series);
  const marked = all.some(({ forecast_from }) => forecast_from !== undefined);
  return numbers.map(([name, values]) => {
    const write = terminal ? alignedWriter(values) : String;
    const cells = series.dates.map((date, row): [string, string] => {
      const mark = isProjected(series, date) ? '*' : ' ';
      return [date, `${write(values[row] as number)}${marked ? mark : ''}`];
    });
    return { name: numbers.length > 1 ? name : labelOf(series, all), cells: new Map(cells) };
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

export function aligned(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const pad = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** The values side by side. A terminal gets the latest, or as many as `last` asked for. */
export function table(all: Series[], screen: Screen, last = 0): string[] {
  const data = all.flatMap((series) => columns(series, all, screen));
  const dates = [...new Set(all.flatMap((series) => series.dates))].sort();
  if (dates.length === 0) return [];
  const sideways = all.length > MOST_COLUMNS || (all.length > 2 && dates.length === 1);
  const shown = screen.terminal ? dates.slice(-Math.max(last, sideways ? LATEST_COLUMNS : LATEST_ROWS)) : dates;
  const cell = ({ cells }: Column, date: string): string => cells.get(date) ?? '-';
  const [header = '', ...body] = aligned(
    sideways
      ? [['series', ...shown], ...data.map((column) => [column.name, ...shown.map((date) => cell(column, date))])]
      : [
          ['date', ...data.map(({ name }) => name)],
          ...shown.map((date) => [date, ...data.map((column) => cell(column, date))]),
        ],
  );
  const footnotes = [
    ...(all.some((series) => shown.some((date) => isProjected(series, date))) ? ['* projected'] : []),
    ...(shown.length < dates.length ? [`The latest ${shown.length} of ${dates.length} dates. Add --csv for all.`] : []),
  ];
  return [screen.colors.bold(header), ...body, ...footnotes.map(screen.colors.dim)];
}
