import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const ECB: Source<'ecb'> = {
  policy: POLICY,
  link: ({ id, traded }) => `https://data.ecb.europa.eu/data/datasets/${traded ? 'EXR' : `${id.split('.')[0]}/${id}`}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'price_history', arguments: { symbol: 'EURUSD=X', start: '2025-10-01', end: '2025-10-01' } },
    known: { what: 'EUR/USD on 2025-10-01', value: 1.1724, within: 0.0001 },
    otherwise: "Exchange rates, and the euro area's interest rates and money, need it.",
  },
};
