import { HOUR, USER_AGENT } from '../policies.js';
import { lazily, type Source } from '../source.js';

export const OUTLOOK_FLOW = 'OECD.ECO.MAD,DSD_EO@DF_EO';
const EXPLORER = 'https://data-explorer.oecd.org';

export function explorerLink(flow: string): string {
  const [agency, id = ''] = flow.split(',');
  return `${EXPLORER}/vis?df[ds]=dsDisseminateFinalDMZ&df[id]=${encodeURIComponent(id)}&df[ag]=${agency}`;
}

export const OECD: Source<'oecd'> = {
  policy: {
    name: 'oecd',
    label: 'The OECD',
    // With `*` for a language, every request fails.
    headers: { 'user-agent': USER_AGENT, 'accept-language': 'en' },
    open: true,
    concurrency: 2,
    spacingMs: 1000,
    // Labelled CSV takes about 600 bytes a row.
    mostMegabytes: 24,
    budget: { requests: 60, perMs: HOUR, scarce: true },
  },
  link: ({ frequency }) => (frequency === 'annual' ? explorerLink(OUTLOOK_FLOW) : EXPLORER),
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_outlook', arguments: { measures: ['South Korea inflation in 2024'] } },
    known: { what: "South Korea's inflation in 2024", value: 2.3, within: 0.1 },
    otherwise: 'Its forecasts and monthly data need it. It allows 60 downloads an hour, and none through a VPN.',
  },
};
