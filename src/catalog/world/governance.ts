// The Worldwide Governance Indicators, which the World Bank keeps apart from its development indicators.
import { COUNTRIES } from '../../request/places/countries.js';
import { quantity } from '../units.js';
import { indicator } from './indicator.js';
import { worldBank } from './offerings.js';

const ESTIMATE = quantity('score, from about -2.5 to +2.5');
/** No region has a score. */
const areas = new Set(COUNTRIES.filter(({ iso2 }) => iso2).map(({ code }) => code));

export const GOVERNANCE = [
  // The bare word would turn a ranking round: the highest score is the least corruption.
  { code: 'CC', title: 'Control of corruption' },
  { code: 'GE', title: 'Government effectiveness' },
  { code: 'PV', title: 'Political stability', names: 'political stability absence violence', also: 'terrorism' },
  { code: 'RL', title: 'Rule of law' },
  { code: 'RQ', title: 'Regulatory quality' },
  { code: 'VA', title: 'Voice and accountability' },
].map(({ code, also = '', ...fields }) =>
  indicator({
    id: `GOV_WGI_${code}.EST`,
    unit: ESTIMATE,
    offerings: [worldBank(`GOV_WGI_${code}.EST`, { areas })],
    also: `${also} ; wgi worldwide governance indicator estimate approx index ; -2.5 to plus 2.5`,
    ...fields,
  }),
);
