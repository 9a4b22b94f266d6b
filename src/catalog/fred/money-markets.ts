// The detail behind the rates that most people ask for.
import { BILLION_DOLLARS, DOLLARS, PERCENT, PERCENTAGE_POINTS } from '../units.js';
import { alike } from './rows.js';
import { series } from './series.js';

const DAILY = { frequency: 'daily', unit: PERCENT } as const;
const PERCENTILES = ['1st', '25th', '75th', '99th'];

const OVERNIGHT = [
  { id: 'SOFR', title: 'SOFR', names: 'sofr' },
  { id: 'EFFR', title: 'Effective federal funds', names: 'fedfunds' },
  { id: 'OBFR', title: 'Overnight bank funding', names: 'obfr' },
].flatMap(({ id, title, names }) => [
  series({
    ...DAILY,
    id: `${id}VOL`,
    title: `${title} volume`,
    unit: BILLION_DOLLARS,
    names: `${names} volume`,
    also: 'nyfed',
  }),
  ...PERCENTILES.map((rank) =>
    series({
      ...DAILY,
      id: `${id}${Number.parseInt(rank, 10)}`,
      title: `${title} rate, ${rank} percentile`,
      names: `${names} ${rank} percentile`,
      also: 'nyfed',
    }),
  ),
]);

const PAPER = [
  ...alike(
    { ...DAILY, also: 'interest' },
    {
      DCPF1M: ['30-day AA financial commercial paper rate', '30d|1m financial commercialpaper'],
      RIFSPPNAAD30NB: ['30-day AA nonfinancial commercial paper rate', '30d|1m nonfinancial commercialpaper'],
      RIFSPPNA2P2D30NB: ['30-day A2/P2 nonfinancial commercial paper rate', '30d|1m a2/p2 commercialpaper'],
      RIFSPPNA2P2D90NB: ['90-day A2/P2 nonfinancial commercial paper rate', '90d|3m a2/p2 commercialpaper'],
      RIFSPPAAAD90NB: ['90-day AA asset-backed commercial paper rate', '90d|3m asset backed commercialpaper'],
      AMBOR30T: ['AMERIBOR Term-30', '', 'derived index'],
      AMBOR90T: ['AMERIBOR Term-90', '', 'derived index'],
      AMBOR30: ['30-day average AMERIBOR', 'ameribor 30d movingaverage', 'benchmark'],
    },
  ),
  ...alike(
    { frequency: 'weekly', adjusted: true, unit: BILLION_DOLLARS },
    { COMPOUT: ['Commercial paper outstanding'], ABCOMP: ['Asset-backed commercial paper outstanding', 'abcp'] },
  ),
  series({ ...DAILY, id: 'CPFF', title: '3-month commercial paper minus federal funds rate', unit: PERCENTAGE_POINTS }),
  ...[3, 6].map((months) =>
    series({
      id: `TB${months}SMFFM`,
      title: `${months}-month Treasury bill minus federal funds rate`,
      unit: PERCENTAGE_POINTS,
      names: `${months}m bill minus fedfunds`,
    }),
  ),
];

/** The Kim-Wright model of the Treasury curve. */
const FITTED = [
  ...[1, 2, 3, 5, 7, 10].map((years) =>
    series({
      ...DAILY,
      id: `THREEFY${years}`,
      title: `Fitted ${years}-year zero coupon yield`,
      names: `${years}y zero coupon yield|rate`,
      also: 'treasury bond kim wright',
    }),
  ),
  ...[1, 2, 3, 5, 10].flatMap((years) => [
    series({
      ...DAILY,
      id: `THREEFF${years}`,
      title: `Fitted instantaneous forward rate ${years} years hence`.replace(' 1 years', ' 1 year'),
      names: `${years}y instantaneous forward`,
      also: 'treasury kim wright',
    }),
    series({
      ...DAILY,
      id: `THREEFFTP${years}`,
      title: `${years}-year instantaneous forward term premium`,
      names: `${years}y forward term premium`,
      also: 'hence treasury kim wright',
    }),
  ]),
];

/** The FDIC's averages, and the Treasury yields from which it sets its caps. */
const DEPOSITS = [
  ...[1, 3, 6, 24, 36, 48, 60].map((months) =>
    series({
      id: `NDR${months}MCD`,
      title: `${months}-month CD rate`,
      unit: PERCENT,
      names: `${months}m${months > 12 ? `|${months / 12}y` : ''} cd|certificate_deposit`,
      also: 'fdic interest average',
    }),
  ),
  ...[1, 3, 6, 12, 24, 36, 60].map((months) =>
    series({
      id: `TY${months}MCD`,
      title: `Treasury yield for the FDIC's cap on ${months}-month CDs`,
      unit: PERCENT,
      names: `treasury yield ${months}m cd`,
    }),
  ),
  ...alike(
    { unit: PERCENT, also: 'fdic' },
    {
      MMTY: ["Treasury yield for the FDIC's cap on money market accounts", 'treasury yield money market'],
      ICNDR: ['Checking account rate', 'checkingaccount rate|interest', 'deposit average'],
    },
  ),
];

const BORROWERS = [
  ...alike(
    { ...DAILY, also: 'optimal blue index fixed interest loan ltv fico score than' },
    {
      OBMMIC15YF: ['15-year fixed conforming mortgage rate', '15y conforming mortgage'],
      OBMMIC30YFLVLE80FGE740: [
        '30-year conforming mortgage rate, lower LTV, FICO greater than 740',
        '30y conforming mortgage less than equal 80 fico score greater than 740',
      ],
      OBMMIC30YFLVGT80FGE740: [
        '30-year conforming mortgage rate, LTV greater than 80, FICO greater than 740',
        '30y conforming mortgage greater 80 740',
      ],
      OBMMIC30YFLVGT80FB720A739: [
        '30-year conforming mortgage rate, LTV greater than 80, FICO 720 to 739',
        '30y conforming mortgage greater 80 720 739',
      ],
    },
  ),
  series({
    id: 'TERMCBCCINTNS',
    title: 'Credit card interest rate on accounts assessed interest',
    unit: PERCENT,
    names: 'creditcard assessed interest',
    also: 'commercial bank plans average apr',
  }),
  ...[
    { age: 'new', rate: 'RIELPCFANNM', amount: 'DTCTLVENANM', frequency: 'monthly' as const },
    { age: 'used', rate: 'RIELPCFAUNQ', amount: 'DTCTLVEUANQ', frequency: 'quarterly' as const },
  ].flatMap(({ age, rate, amount, frequency }) => [
    series({
      id: rate,
      title: `Rate on ${age} car loans at finance companies`,
      frequency,
      unit: PERCENT,
      also: 'average interest weighted',
      ...(age === 'used' && { assumes: 'used vehicle loan rate|interest', assumption: 'At finance companies.' }),
    }),
    series({
      id: amount,
      title: `Average amount financed for ${age} cars`,
      frequency,
      unit: DOLLARS,
      names: `financed ${age} vehicle; average ${age} vehicle loan amount`,
      also: 'finance companies',
    }),
  ]),
];

const INFLATION = [
  series({
    ...DAILY,
    id: 'DLTIIT',
    title: 'Long-term average TIPS yield',
    names: 'longterm tips; longterm average tips; longterm average tips 10y',
    also: 'treasury real',
  }),
  ...alike(
    { unit: PERCENT, also: 'cleveland fed 10y' },
    { TENEXPCHAINFRISPRE: ['Inflation risk premium'], TENEXPCHAREARISPRE: ['Real risk premium'] },
  ),
];

export const MONEY_MARKETS = [...OVERNIGHT, ...PAPER, ...FITTED, ...DEPOSITS, ...BORROWERS, ...INFLATION];
