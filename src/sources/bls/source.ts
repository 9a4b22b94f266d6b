import { type CalendarKeeper, lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const BLS: Source<'bls'> & CalendarKeeper = {
  policy: POLICY,
  link: ({ key }) => `https://data.bls.gov/timeseries/${key}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_series', arguments: { series: 'UNRATE', start: '2020-04', end: '2020-04' } },
    known: { what: 'US unemployment in 2020-04', value: 14.8, within: 0.2 },
    otherwise: 'It stands in for FRED on prices and jobs, 25 requests a day.',
  },
  calendar: {
    url: 'https://www.bls.gov/schedule/',
    download: async () => (await import('./calendar.js')).events,
    needsAddress: true,
    probe: { label: 'BLS calendar', event: 'jobs report' },
  },
};
