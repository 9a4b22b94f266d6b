import { lazily, type Source } from '../source.js';
import { EXPLORER, explorerLink, OUTLOOK_FLOW, POLICY } from './policy.js';

export const OECD: Source<'oecd'> = {
  policy: POLICY,
  link: ({ frequency }) => (frequency === 'annual' ? explorerLink(OUTLOOK_FLOW) : EXPLORER),
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_outlook', arguments: { measures: ['South Korea inflation in 2024'] } },
    known: { what: "South Korea's inflation in 2024", value: 2.3, within: 0.1 },
    otherwise: 'Its forecasts and monthly data need it. It allows 60 downloads an hour, and none through a VPN.',
  },
};
