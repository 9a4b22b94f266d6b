import { CENTRED_INDEX, COUNT, PERCENT, quantity, THOUSAND_PERSONS } from '../units.js';
import { alike } from './rows.js';
import { family, series } from './series.js';

const HOUSEHOLD = 'civilian bls household survey worker';

const HEADLINE = family({ also: HOUSEHOLD }, [
  series({
    id: 'UNRATE',
    title: 'Unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'unemployment; u3; unemployment rate level',
    also: 'laborforce headline 16plus age standard general domestic labor market',
    twins: [{ id: 'UNRATENSA', adjusted: false }],
  }),
  series({
    id: 'U6RATE',
    title: 'U-6 underemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'u6; underemployment; broad unemployment; broader|broadest unemployment',
    also: 'laborforce labor underutilization',
    assumes: 'real|true unemployment',
    assumption: 'U-6, the broadest official measure. It adds discouraged and involuntary part-time workers.',
    twins: [{ id: 'U6RATENSA', adjusted: false }],
  }),
  series({
    id: 'UNEMPLOY',
    title: 'Unemployment level',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'unemployment count|people',
    twins: [{ id: 'LNU03000000', adjusted: false }],
  }),
  series({
    id: 'CIVPART',
    title: 'Labor force participation rate',
    adjusted: true,
    unit: PERCENT,
    names: 'participation; activity rate; laborforce percent|share',
    also: 'adult 16plus age population',
    twins: [{ id: 'LNU01300000', adjusted: false }],
  }),
  series({
    id: 'EMRATIO',
    title: 'Employment-population ratio',
    adjusted: true,
    unit: PERCENT,
    names: 'employment population|rate|ratio; e p ratio',
    also: 'adult 16plus age',
  }),
  series({
    id: 'CLF16OV',
    title: 'Labor force',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    also: '16plus age',
    twins: [{ id: 'LNU01000000', adjusted: false }],
  }),
  series({
    id: 'CE16OV',
    title: 'Civilian employment level',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'employment civilian|household|level|people',
  }),
  series({
    id: 'CNP16OV',
    title: 'Civilian noninstitutional population',
    unit: THOUSAND_PERSONS,
    names: 'noninstitutional population',
  }),
  series({
    id: 'LNS15000000',
    title: 'Not in labor force',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'outside|out laborforce',
  }),
  series({
    id: 'NILFWJN',
    title: 'Not in labor force but wanting a job',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'wanting job; not in labor force, want a job now',
  }),
  series({
    id: 'U1RATE',
    title: 'U-1 unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'u1',
    also: 'laborforce 15w',
  }),
  series({
    id: 'U2RATE',
    title: 'U-2 unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'u2',
    also: 'job losers',
  }),
  series({
    id: 'U4RATE',
    title: 'U-4 unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'u4',
    also: 'laborforce plus discouraged',
  }),
  series({
    id: 'U5RATE',
    title: 'U-5 unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'u5',
    also: 'laborforce plus discouraged other marginally attached',
  }),
  series({
    id: 'UEMP27OV',
    title: 'Long-term unemployed (27 weeks and over)',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'longterm unemployment; unemployment 27w; unemployment 27 weeks',
    also: 'more longer plus',
  }),
  series({
    id: 'LNS13025703',
    title: 'Long-term unemployed as a share of the unemployed',
    adjusted: true,
    unit: PERCENT,
    names: 'longterm unemployment percent; percent unemployment 27w',
  }),
  series({
    id: 'UEMPLT5',
    title: 'Short-term unemployed',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'shortterm unemployment; unemployed less than 5 weeks',
  }),
  series({
    id: 'UEMPMEAN',
    title: 'Average duration of unemployment',
    adjusted: true,
    unit: quantity('weeks'),
    names:
      'unemployment duration|length; average weeks unemployment; unemployment spell; how long unemployment; long take find job',
    also: 'stay remain',
  }),
  series({
    id: 'UEMPMED',
    title: 'Median duration of unemployment',
    adjusted: true,
    unit: quantity('weeks'),
    names: 'median unemployment length|weeks',
  }),
  series({
    id: 'LNS13026638',
    title: 'Permanent job losers',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'permanent job losses',
    also: 'unemployment',
  }),
  series({
    id: 'LNS13023653',
    title: 'Unemployed on temporary layoff',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'temporary layoffs; job losers on layoff',
    also: 'job losers',
  }),
  series({
    id: 'LNS12032194',
    title: 'Part-time for economic reasons',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'involuntary parttime',
    also: 'employment industries',
  }),
  series({
    id: 'LNS12500000',
    title: 'Full-time employment',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'fulltime workers',
    also: 'usually',
  }),
  series({
    id: 'LNS12600000',
    title: 'Part-time employment',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'parttime workers',
    also: 'usually',
  }),
  series({
    id: 'LNS12026619',
    title: 'Multiple jobholders',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'multiple jobs',
    also: 'holders hold',
  }),
  series({
    id: 'LNS12026620',
    title: 'Multiple jobholders as a percent of employed',
    adjusted: true,
    unit: PERCENT,
    names: 'multiple jobholders|jobs percent|share|rate',
    also: 'holders hold',
  }),
  series({
    id: 'LNS12027714',
    title: 'Self-employed workers',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'self employment',
    also: 'unincorporated',
  }),
  series({
    id: 'LNU02073395',
    title: 'Foreign-born employment',
    unit: THOUSAND_PERSONS,
    names: 'immigrant employment',
  }),
  series({ id: 'LNU02073413', title: 'Native-born employment', unit: THOUSAND_PERSONS }),
  series({
    id: 'NROU',
    title: 'Natural rate of unemployment',
    frequency: 'quarterly',
    unit: PERCENT,
    names: 'nairu; natural|noncyclical unemployment',
    also: 'cbo longterm',
    projected: true,
  }),
]);

const PEOPLE = { adjusted: true, unit: THOUSAND_PERSONS, also: HOUSEHOLD };
const NOT_SEARCHING = 'not in labor force: want a job now';

const STATUS = [
  ...alike(PEOPLE, {
    UEMP15OV: ['Unemployed for 15 weeks and over', 'unemployment 15w', 'more longer plus'],
    LNS13023621: ['Unemployed job losers', 'job losers level|count'],
    LNS13025699: ['Unemployed job losers not on layoff', 'job losers not on layoff'],
    LNS13100000: ['Unemployed people seeking full-time work', 'unemployment level|count looking fulltime work'],
    LNS12032195: [
      'Part-time because of slack work or business conditions',
      'parttime slack',
      'employment economic reasons industries',
    ],
    LNS12032196: [
      'Part-time because only part-time work was found',
      'could only find parttime',
      'employment economic reasons industries',
    ],
    LNS17400000: ['Labor force flows from employment to unemployment', 'intounemployment', 'labor'],
    LNS17100000: ['Labor force flows from unemployment to employment', 'intoemployment', 'labor'],
  }),
  ...alike(
    { ...PEOPLE, adjusted: false },
    {
      LNU05026645: ['Discouraged workers', 'discouraged', `marginally attached; ${NOT_SEARCHING}`],
      LNU05026642: [
        'Marginally attached workers',
        'marginally attached; marginally attached searched for work in previous year',
        `laborforce; ${NOT_SEARCHING}`,
      ],
      LNU02026631: [
        'Multiple jobholders with two full-time jobs',
        'multiple jobholders fulltime; two fulltime jobs',
        'primary secondary',
      ],
      LNU02026628: [
        'Multiple jobholders with two part-time jobs',
        'multiple jobholders parttime; two parttime jobs',
        'primary secondary',
      ],
      LNU02026625: [
        'Multiple jobholders with a full-time and a part-time job',
        'multiple jobholders fulltime parttime',
        'primary secondary',
      ],
    },
  ),
  ...alike(
    { ...PEOPLE, unit: PERCENT },
    {
      LNS13023622: ['Job losers as a share of the unemployed', 'job losers percent|share'],
      LNS13023706: ['Job leavers as a share of the unemployed', 'job leavers percent|share'],
    },
  ),
  // The OECD's series, for the prime-age groups that FRED has from nobody else.
  ...alike(
    { adjusted: true, unit: PERCENT, also: 'oecd infra annual labor population ratio' },
    {
      LREM25MAUSM156S: [
        'Employment rate for prime-age men',
        'employment population|rate|ratio primeage men; infra annual employment primeage men',
      ],
      LREM25FEUSM156S: [
        'Employment rate for prime-age women',
        'employment population|rate|ratio primeage women; infra annual employment primeage women',
      ],
      LREM25TTUSM156S: ['OECD employment rate for ages 25 to 54', 'infra annual employment primeage'],
    },
  ),
];

const CLAIMS = family({ also: 'unemployment insurance benefit dol state' }, [
  series({
    id: 'ICSA',
    title: 'Initial jobless claims',
    frequency: 'weekly',
    adjusted: true,
    unit: COUNT,
    aggregate: 'sum',
    names: 'initial|new claims; unemployment filing|filed|applications|applied|applying; ijc',
    also: 'headline',
    assumes: 'claims unemployment',
    assumption: 'Initial claims. Ask for "continued claims" for those still on benefits.',
    twins: [{ id: 'ICNSA', adjusted: false }],
  }),
  series({
    id: 'CCSA',
    title: 'Continued jobless claims',
    frequency: 'weekly',
    adjusted: true,
    unit: COUNT,
    names:
      'continued claims; insured unemployment; ongoing claims; unemployment receiving|collecting|recipients; unemployment benefit count',
    twins: [{ id: 'CCNSA', adjusted: false }],
  }),
  series({
    id: 'IC4WSA',
    title: 'Initial claims, 4-week moving average',
    frequency: 'weekly',
    adjusted: true,
    unit: COUNT,
    names: 'claims 4w; claims movingaverage; claims 4w average',
    also: 'average',
  }),
  series({
    id: 'CC4WSA',
    title: 'Continued claims, 4-week moving average',
    frequency: 'weekly',
    adjusted: true,
    unit: COUNT,
    names: 'continued claims 4w|movingaverage; continued claims 4w average',
    also: 'average insured',
  }),
  series({ id: 'IURSA', title: 'Insured unemployment rate', frequency: 'weekly', adjusted: true, unit: PERCENT }),
]);

const CONDITIONS = family({ also: 'job' }, [
  series({
    id: 'FRBKCLMCILA',
    title: 'KC Fed labor market conditions activity index',
    adjusted: true,
    unit: CENTRED_INDEX,
    names: 'kcfed labor activity; labor market conditions; lmci',
    also: 'indicator',
  }),
  series({
    id: 'FRBKCLMCIM',
    title: 'KC Fed labor market conditions momentum index',
    adjusted: true,
    unit: CENTRED_INDEX,
    names: 'kcfed labor momentum; lmci momentum; labor market momentum',
  }),
]);

export const LABOR = [...HEADLINE, ...CLAIMS, ...STATUS, ...CONDITIONS];
