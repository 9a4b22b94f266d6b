import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const EUROSTAT: Source<'eurostat'> = {
  policy: POLICY,
  link: ({ id }) => `https://ec.europa.eu/eurostat/databrowser/view/${id}/default/table`,
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'euro area HICP', start: '2022-10', end: '2022-10' } },
    known: { what: 'euro area inflation in 2022-10', value: 10.6, within: 0.1 },
    otherwise: "The EU's monthly and quarterly figures need it. The ECB and the OECD stand in for some.",
  },
};
