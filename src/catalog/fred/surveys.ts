// Sentiment, the regional Fed surveys, and indicators of the business cycle.
import {
  ANNUALIZED_CHANGE,
  CENTRED_INDEX,
  IN_RECESSION,
  INDEX,
  PERCENT,
  PERCENTAGE_POINTS,
  quantity,
  withRemark,
  YEARLY_CHANGE,
} from '../units.js';
import { breakdown } from './breakdown.js';
import { alike } from './rows.js';
import { series } from './series.js';

const DIFFUSION = { adjusted: true, unit: CENTRED_INDEX, also: 'survey business manufacturing diffusion outlook' };
const GENERAL = 'general activity conditions';
const NEW_YORK = 'empire_state|nyfed|diffusion_new_york';
const PHILADELPHIA = 'phillyfed|diffusion_philadelphia';

const REGIONAL = [
  ...alike(DIFFUSION, {
    GACDISA066MSFRBNY: [
      'Empire State manufacturing survey',
      'empire state|manufacturing; nyfed manufacturing; general business conditions new york',
      GENERAL,
    ],
    GACDFSA066MSFRBPHI: [
      'Philadelphia Fed manufacturing survey',
      'phillyfed; philadelphia manufacturing; general activity philadelphia',
      `${GENERAL} fed district 3`,
    ],
    BACTSAMFRBDAL: [
      'Dallas Fed manufacturing survey',
      'dallas manufacturing; general business activity texas; texas manufacturing outlook|survey',
      GENERAL,
    ],
  }),
  ...breakdown({ ...DIFFUSION, id: '*DISA066MSFRBNY', title: 'Empire State survey: *', names: NEW_YORK }, [
    ['NOC', 'new orders', 'orders'],
    ['PPC', 'prices paid'],
    ['CEF', 'future capital spending', 'capex; capital spending'],
  ]),
  ...breakdown(
    {
      ...DIFFUSION,
      id: '*DFSA066MSFRBPHI',
      title: 'Philadelphia Fed survey: *',
      names: PHILADELPHIA,
      also: `${DIFFUSION.also} fed district 3`,
    },
    [
      ['NOC', 'new orders'],
      ['NOF', 'future new orders'],
      ['PPC', 'prices paid'],
      ['NEC', 'employment'],
      ['CEF', 'future capital spending', 'capex; capital spending'],
    ],
  ),
  series({
    id: 'CFSBCACTIVITYMFG',
    title: 'Chicago Fed survey of economic conditions: manufacturing activity',
    unit: CENTRED_INDEX,
    names: 'chicago fed manufacturing activity|survey',
    also: 'district 7',
  }),
  series({
    id: 'BSCICP02USM460S',
    title: 'OECD business tendency survey: manufacturing confidence',
    adjusted: true,
    unit: PERCENT,
    names: 'tendency manufacturing confidence',
    also: 'composite',
  }),
  ...alike(
    { unit: withRemark(YEARLY_CHANGE, 'expected over the next year'), also: 'atlanta fed survey' },
    {
      ATLSBUSRGEP: ['Business expectations of sales revenue growth', 'business expectations sales|revenue growth'],
      ATLSBUEGEP: ['Business expectations of employment growth'],
    },
  ),
];

const BBK = 'bbk|brave_butters_kelley';
const NBER = 'nber based recession from the peak through the';

const CYCLE = [
  ...alike(
    { adjusted: true, unit: quantity('standard deviations'), also: 'index' },
    {
      BBKMLEIX: ['Brave-Butters-Kelley leading index', `${BBK} leading`],
      BBKMCOIX: ['Brave-Butters-Kelley coincident index', `${BBK} coincident`],
    },
  ),
  series({
    id: 'BBKMGDP',
    title: 'Brave-Butters-Kelley monthly real GDP growth',
    adjusted: true,
    unit: ANNUALIZED_CHANGE,
    names: `${BBK} gdp`,
  }),
  series({
    id: 'CFNAIDIFF',
    title: 'CFNAI diffusion index',
    unit: CENTRED_INDEX,
    names: 'cfnai diffusion; chicago activity diffusion',
    also: 'fed',
  }),
  series({
    id: 'SAHMCURRENT',
    title: 'Sahm rule recession indicator on revised data',
    adjusted: true,
    unit: PERCENTAGE_POINTS,
    names: 'sahm revised',
  }),
  series({
    id: 'JHDUSRGDPBR',
    title: 'Recession dates inferred from GDP',
    frequency: 'quarterly',
    unit: IN_RECESSION,
    names: 'recessions inferred gdp; hamilton recession dates; gdp based recession dates',
    also: 'based',
  }),
  ...alike(
    { unit: IN_RECESSION },
    {
      USRECM: ['NBER recession indicator, with the peak and the trough', `${NBER} trough`],
      USRECP: ['NBER recession indicator, ending before the trough', `${NBER} period preceding the trough`],
    },
  ),
];

export const SURVEYS = [
  series({
    id: 'UMCSENT',
    title: 'University of Michigan consumer sentiment',
    unit: INDEX,
    names:
      'consumer|umich|michigan sentiment; umich|michigan confidence; umich survey|index; michigan consumer survey; umcsi; consumers confident',
    also: 'survey headline',
    assumes:
      'consumer confidence; consumer mood|optimism|feel; household confidence|sentiment; consumer attitudes; people feel economy',
    assumption: "The University of Michigan's index. The Conference Board's is not available.",
  }),
  ...REGIONAL,
  series({
    id: 'CFNAI',
    title: 'Chicago Fed National Activity Index',
    unit: CENTRED_INDEX,
    names: 'cfnai; chicago activity',
  }),
  series({
    id: 'CFNAIMA3',
    title: 'CFNAI, 3-month moving average',
    unit: CENTRED_INDEX,
    names: 'cfnai 3m|movingaverage; chicago activity 3m movingaverage',
    also: 'chicago fed',
  }),
  series({
    id: 'WEI',
    title: 'Weekly Economic Index',
    frequency: 'weekly',
    unit: CENTRED_INDEX,
    names: 'wei',
    also: 'lewis mertens stock dallas fed',
  }),
  series({
    id: 'USPHCI',
    title: 'Coincident economic activity index',
    adjusted: true,
    unit: INDEX,
    names: 'coincident',
    also: 'phillyfed',
  }),
  series({
    id: 'RECPROUSM156N',
    title: 'Smoothed recession probability',
    unit: PERCENT,
    names: 'recession probability',
    also: 'chauvet piger',
  }),
  series({
    id: 'USREC',
    title: 'NBER recession indicator',
    unit: IN_RECESSION,
    names:
      'nber; recession dates|periods|flag|dummy; nber based recession from the period following the peak through the trough',
    assumes: 'recession',
    assumption: 'The NBER\'s dating. Also: "recession probability", "Sahm rule".',
  }),
  series({
    id: 'SAHMREALTIME',
    title: 'Real-time Sahm rule recession indicator',
    adjusted: true,
    unit: PERCENTAGE_POINTS,
    names: 'sahm',
  }),
  series({
    id: 'JHGDPBRINDX',
    title: 'GDP-based recession indicator index',
    frequency: 'quarterly',
    unit: PERCENTAGE_POINTS,
    names: 'hamilton recession',
  }),
  ...CYCLE,
];
