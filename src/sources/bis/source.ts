import { USER_AGENT } from '../policies.js';
import { lazily, type Source } from '../source.js';

const TOPICS: Record<string, string> = {
  WS_CBPOL: 'CBPOL',
  WS_LONG_CPI: 'CPI',
  WS_SPP: 'RPP',
  WS_EER: 'EER',
  WS_TC: 'TOTAL_CREDIT',
};

export const BIS: Source<'bis'> = {
  policy: {
    name: 'bis',
    label: 'The BIS',
    headers: { 'user-agent': USER_AGENT },
    open: true,
    concurrency: 2,
    spacingMs: 0,
    mostMegabytes: 16,
  },
  link: ({ id }) => `https://data.bis.org/topics/${TOPICS[id]}`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'UK policy rate', start: '2009-03', end: '2009-03' } },
    known: { what: "the UK's policy rate in 2009-03", value: 0.5, within: 0 },
    otherwise: 'Policy rates, house prices and credit abroad need it.',
  },
};
