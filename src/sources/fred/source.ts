import { lazily, type Source } from '../source.js';
import { FRED_SITE } from './policy.js';

export const FRED: Source<'fred'> = {
  policy: FRED_SITE,
  link: ({ id }, vintage) =>
    vintage
      ? `https://alfred.stlouisfed.org/series?seid=${encodeURIComponent(id)}`
      : `https://fred.stlouisfed.org/series/${encodeURIComponent(id)}`,
  load: lazily(async () => (await import('./load.js')).load),
  describe: lazily(async () => (await import('./load.js')).describe),
  search: { economic_series: lazily(async () => (await import('./api.js')).search) },
  releaseDates: lazily(async () => (await import('./api.js')).releaseDates),
  probe: {
    call: { tool: 'economic_series', arguments: { series: 'PAYEMS', start: '2019-12', end: '2019-12' } },
    known: { what: 'US payrolls in 2019-12', value: 151_800, within: 1000 },
    otherwise: 'Most US series need it.',
    unconfirmed: 'Titles and units could not be fetched; FRED_API_KEY would mend that.',
  },
};
