import { agencyPolicy, MINUTE } from '../policies.js';
import { lazily, type Source } from '../source.js';

export const SEC: Source<'sec'> = {
  policy: agencyPolicy('sec', 'The SEC', {
    // It allows ten requests a second, over both of its hosts.
    spacingMs: 150,
    mostMegabytes: 24,
    wantsContact: 'address',
    blocksForMs: 10 * MINUTE,
  }),
  link: ({ filed }) => `https://www.sec.gov/cgi-bin/browse-edgar?action=getcompany&CIK=${filed?.ticker}`,
  load: lazily(async () => (await import('./load.js')).load),
  filers: lazily(async () => (await import('./load.js')).listOfFilers),
  probe: {
    call: { tool: 'ask', arguments: { question: 'Apple revenue in fiscal 2023' } },
    known: { what: "Apple's revenue in fiscal 2023", value: 383_285_000_000, within: 1e9 },
    otherwise: 'Only company accounts need it.',
    needsAddress: true,
  },
};
