import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const NEW_YORK_FED: Source<'nyfed'> = {
  policy: POLICY,
  link: ({ key }) => `https://www.newyorkfed.org/markets/reference-rates/${key}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_series', arguments: { series: 'FEDFUNDS', start: '2023-03', end: '2023-03' } },
    known: { what: 'fed funds in 2023-03', value: 4.65, within: 0.001 },
    otherwise: 'It stands in for FRED on fed funds and SOFR.',
  },
};
