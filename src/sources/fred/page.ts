import { decodeHTML } from 'entities';
import type { Download } from '../../net/types.js';
import { HOUR } from '../reading.js';
import { FRED_SITE } from './policy.js';
import { type About, aboutOf, unknownSeries } from './shapes.js';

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
