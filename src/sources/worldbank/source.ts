import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const WORLD_BANK: Source<'worldbank'> = {
  policy: POLICY,
  link: ({ id }) => `https://data.worldbank.org/indicator/${encodeURIComponent(id)}`,
  load: lazily(async () => (await import('./load.js')).load),
  describe: lazily(async () => (await import('./load.js')).describe),
  search: { world_economy: lazily(async () => (await import('./load.js')).search) },
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'Japan inflation in 2022' } },
    known: { what: "Japan's inflation in 2022", value: 2.5, within: 0.1 },
    otherwise: 'Annual figures by country need it.',
  },
};
