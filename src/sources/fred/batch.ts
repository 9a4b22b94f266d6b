import type { Batch } from '../../net/types.js';
import { cellsOf } from './table.js';
import { isZip, unzip } from './zip.js';

/** Twelve long daily series take under 2 MB. A batch that is larger is halved. */
const MOST_UNZIPPED_BYTES = 4 * 1024 * 1024;

/** Series of one frequency come as one wide table, and others as a ZIP with a table for each frequency. */
const tablesIn = (bytes: Uint8Array): Uint8Array[] =>
  isZip(bytes)
    ? [...unzip(bytes, MOST_UNZIPPED_BYTES)].flatMap(([name, file]) => (name.endsWith('.csv') ? [file] : []))
    : [bytes];

/** Each column as the table that FRED gives for it alone, without the empty rows that pad it to the others' length. */
function columnsOf(table: Uint8Array): [id: string, body: string][] {
  const [[dates, ...ids] = [], ...rows] = cellsOf({ status: 200, body: new TextDecoder().decode(table) });
  return ids.map((id, at) => {
    const isFilled = (row: string[]): boolean => row[at + 1] !== '' && row[at + 1] !== '.';
    const own = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
    return [id, `${dates},${id}\n${own.map((row) => `${row[0]},${row[at + 1]}\n`).join('')}`];
  });
}

export const SEVERAL_SERIES: Batch = {
  // FRED drops the ids after the twelfth without a word.
  most: 12,
  address: (ids) => ({
    url: `https://fred.stlouisfed.org/graph/fredgraph.csv?id=${ids.map(encodeURIComponent).join(',')}`,
  }),
  split: (bytes) => new Map(tablesIn(bytes).flatMap(columnsOf)),
};
