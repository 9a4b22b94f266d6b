import { USER_AGENT } from '../policies.js';
import { lazily, type Source } from '../source.js';

export const EUROSTAT: Source<'eurostat'> = {
  policy: {
    name: 'eurostat',
    label: 'Eurostat',
    headers: { 'user-agent': USER_AGENT },
    open: true,
    concurrency: 1,
    spacingMs: 0,
  },
  link: ({ id }) => `https://ec.europa.eu/eurostat/databrowser/view/${id}/default/table`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'euro area HICP', start: '2022-10', end: '2022-10' } },
    known: { what: 'euro area inflation in 2022-10', value: 10.6, within: 0.1 },
    otherwise: "The EU's monthly and quarterly figures need it. The ECB and the OECD stand in for some.",
  },
};
