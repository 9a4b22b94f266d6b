import { decodeHTML } from 'entities';
import type { Download } from '../../net/types.js';
import { check, csvOf, dayOf, HOUR, numberOf } from '../reading.js';
import { SEVERAL_SERIES } from './batch.js';
import { type About, aboutOf, lifetimeOf, noVintage, type Rows, rowsOf, unknownSeries } from './shapes.js';
import { FRED_SITE } from './source.js';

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
      const [[first, column, extra] = [], ...rows] = csvOf(reply);
      check(
        (first === 'observation_date' || first === 'DATE') && extra === undefined,
        'a table without its usual columns',
      );
      check(
        column === (vintage ? `${id}_${vintage.replaceAll('-', '')}` : id),
        vintage ? 'another series or vintage than the one asked for' : 'another series than the one asked for',
      );
      return rowsOf(rows.map(([day, value]) => [dayOf(day), numberOf(value)]));
    },
    lifetimeMs: (rows) => lifetimeOf(rows, vintage),
  };
}

export function keylessAbout(id: string): Download<About> {
  return {
    source: FRED_SITE,
    url: `https://fred.stlouisfed.org/data/${encodeURIComponent(id)}`,
    read({ status, body }) {
      if (status === 404) throw unknownSeries(id);
      const field = (label: string): string =>
        decodeHTML(new RegExp(`>\\s*${label}\\s*</th>\\s*<td[^>]{0,200}>([^<]*)<`).exec(body)?.[1] ?? '').trim();
      return aboutOf(id, {
        id: field('Series ID'),
        title: field('Title'),
        units: field('Units'),
        frequency: field('Frequency'),
        seasonal_adjustment: field('Seasonal Adjustment'),
      });
    },
    lifetimeMs: () => 12 * HOUR,
  };
}
