import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const IMF: Source<'imf'> = {
  policy: POLICY,
  link: ({ id }) => `https://data.imf.org/en/datasets/${id === 'CPI' ? 'IMF.STA:CPI' : 'IMF.RES:WEO'}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'IMF Japan inflation in 2022' } },
    known: { what: "Japan's inflation in 2022", value: 2.5, within: 0.1 },
    otherwise: 'Forecasts and monthly prices beyond the OECD need it, and so does Taiwan.',
  },
};
