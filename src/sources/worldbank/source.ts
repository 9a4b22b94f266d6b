import { USER_AGENT } from '../manners.js';
import type { Source } from '../source.js';

export const WORLD_BANK: Source = {
  label: 'World Bank',
  policy: {
    name: 'worldbank',
    label: 'The World Bank',
    headers: { 'user-agent': USER_AGENT },
    open: true,
    concurrency: 4,
    spacingMs: 0,
  },
  link: ({ id }) => `https://data.worldbank.org/indicator/${encodeURIComponent(id)}`,
  adapter: () => import('./index.js'),
  describe: async (id, downloader) => (await import('./index.js')).describe(id, downloader),
  probe: {
    call: { tool: 'world_economy', arguments: { indicator: 'Japan inflation in 2022' } },
    known: { what: "Japan's inflation in 2022", value: 2.5, within: 0.1 },
    otherwise: 'Annual figures by country need it.',
  },
};
