import type { SourcePolicy } from '../../net/types.js';
import { HOUR, USER_AGENT } from '../policies.js';

export const OUTLOOK_FLOW = 'OECD.ECO.MAD,DSD_EO@DF_EO';
export const EXPLORER = 'https://data-explorer.oecd.org';

export function explorerLink(flow: string): string {
  const [agency, id = ''] = flow.split(',');
  return `${EXPLORER}/vis?df[ds]=dsDisseminateFinalDMZ&df[id]=${encodeURIComponent(id)}&df[ag]=${agency}`;
}

export const POLICY: SourcePolicy<'oecd'> = {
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
};
