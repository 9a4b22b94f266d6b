import { stringify } from 'csv-stringify/sync';
import type { Series } from '../result/result.js';
import { isProjected } from './describe.js';
import { printable } from './printable.js';

const BARS = ['open', 'high', 'low', 'volume'] as const;
const CITATION = ['id', 'area', 'title', 'units', 'source', 'url', 'retrieved_at'] as const;
const EDITION = ['currency', 'edition', 'vintage'] as const;

/** One row an observation, each citing its series. Further columns follow where some series has them. */
export function renderCsv(all: Series[]): string {
  const present = (field: keyof Series): boolean => all.some((series) => series[field] !== undefined);
  const bars = BARS.filter(present);
  const labels = [...CITATION, ...EDITION.filter(present)];
  const projected = present('forecast_from');
  const rows = all.flatMap((series) => {
    const cells = labels.map((field) => printable(series[field] ?? '').trim());
    return series.dates.map((date, row) => [
      date,
      series.values[row],
      ...cells,
      ...bars.map((field) => series[field]?.[row]),
      ...(projected ? [String(isProjected(series, date))] : []),
    ]);
  });
  const header = ['date', 'value', ...labels, ...bars, ...(projected ? ['projected'] : [])];
  return stringify([header, ...rows], {
    // Without the byte order mark, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}
