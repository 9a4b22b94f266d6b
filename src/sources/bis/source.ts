import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

const TOPICS: Record<string, string> = {
  WS_CBPOL: 'CBPOL',
  WS_LONG_CPI: 'CPI',
  WS_SPP: 'RPP',
  WS_EER: 'EER',
  WS_TC: 'TOTAL_CREDIT',
};

export const BIS: Source<'bis'> = {
  policy: POLICY,
  link: ({ id }) => `https://data.bis.org/topics/${TOPICS[id]}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'UK policy rate', start: '2009-03', end: '2009-03' } },
    known: { what: "the UK's policy rate in 2009-03", value: 0.5, within: 0 },
    otherwise: 'Policy rates, house prices and credit abroad need it.',
  },
};
