import { lazily, type Source } from '../source.js';
import { POLICY } from './policy.js';

export const SEC: Source<'sec'> = {
  policy: POLICY,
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
