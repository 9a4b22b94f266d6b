import type { Download } from '../../net/types.js';
import { check } from '../reading.js';
import { SEVERAL_SERIES } from './batch.js';
import { FRED_SITE } from './policy.js';
import { lifetimeOf, noVintage, type Rows, rowsOf, unknownSeries } from './shapes.js';
import { daysAndValues, headerAndRows } from './table.js';

/** The whole history in one request: FRED's date bounds are unreliable, and any window is then served from the cache. */
export function keylessHistory(id: string, vintage?: string): Download<Rows> {
  const query = new URLSearchParams({ id, ...(vintage && { vintage_date: vintage }) }).toString();
  return {
    source: FRED_SITE,
    url: vintage
      ? `https://alfred.stlouisfed.org/graph/alfredgraph.csv?${query}`
      : `https://fred.stlouisfed.org/graph/fredgraph.csv?${query}`,
    batch: vintage ? undefined : { within: SEVERAL_SERIES, member: id },
    read(reply) {
      if (reply.status === 404) throw vintage ? noVintage(id, vintage) : unknownSeries(id);
      const [[first, column, extra], rows] = headerAndRows(reply);
      check(
        (first === 'observation_date' || first === 'DATE') && extra === undefined,
        'a table without its usual columns',
      );
      check(
        column === (vintage ? `${id}_${vintage.replaceAll('-', '')}` : id),
        vintage ? 'another series or vintage than the one asked for' : 'another series than the one asked for',
      );
      return rowsOf(...daysAndValues(rows));
    },
    lifetimeMs: (rows) => lifetimeOf(rows, vintage),
  };
}
