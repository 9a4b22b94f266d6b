import type { Facts } from '../facts.js';
import { type Recogniser, rule } from './rule.js';

const NAMES: [string, Partial<Facts>][] = [
  ['(?:imf|international monetary fund)(?: s)?', { source: 'imf' }],
  ['weo|world economic outlook', { source: 'imf', forecast: true }],
  ['bis|bank (?:for|of) international settlement', { source: 'bis' }],
  ['eurostat', { source: 'eurostat' }],
  ['world bank|worldbank|wdi|world development indicator', { source: 'worldbank' }],
  ['oecd', { source: 'oecd' }],
];

/** For the tools that have several sources. Elsewhere a source's name stays unmatched, and so redirects. */
export const SOURCE_NAMES: Recogniser[] = NAMES.map(([pattern, facts]) => rule('filler', pattern, facts));
