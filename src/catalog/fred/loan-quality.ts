import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { BILLION_DOLLARS, count, MILLION_DOLLARS, PERCENT, quantity } from '../units.js';
import { alike, membersOf, type Rows } from './rows.js';
import { family, series } from './series.js';

/** `late` and `lost` are the loan type's codes in the ids of delinquencies and of charge-offs. */
const LOAN_TYPES = [
  { title: 'credit card loans', names: 'creditcard|card', late: 'CCL', lost: 'CC' },
  { title: 'single-family mortgages', names: 'mortgage', late: 'SFRM', lost: 'SFRM', also: 'residential' },
  { title: 'consumer loans', names: 'consumer', late: 'CL', lost: 'C' },
  { title: 'business loans', names: 'business|c&i', late: 'BL', lost: 'BL' },
  {
    title: 'commercial real estate loans',
    names: 'commercial_realestate',
    late: 'CRELEXF',
    lost: 'CREXF',
    also: 'excluding farmland',
  },
  { title: 'all bank loans', names: 'loans', late: 'AL', lost: 'AL' },
  { title: 'loans secured by real estate', names: 'realestate', late: 'SRE' },
  { title: 'other consumer loans', names: 'other consumer', late: 'OCL' },
  { title: 'lease financing receivables', names: 'lease', late: 'LFR' },
];

const LENDERS = [
  { code: 'ACBS', at: '', names: '' },
  { code: 'T100S', at: ' at the 100 largest banks', names: 'largest_banks|large_banks|big_banks|top_100_banks' },
  { code: 'OBS', at: ' at smaller banks', names: 'small_banks' },
];

const RATES = LOAN_TYPES.flatMap(({ title, names, late, lost, also = '' }) =>
  LENDERS.flatMap((lender): FredEntry[] => {
    const size = lender.at && `size assets ${lender.code === 'T100S' ? 'ranked 1 st 100 th' : ''}`;
    const rate = (id: string, measure: string, words: string): FredEntry =>
      series({
        id: `${id}${lender.code}`,
        title: `${measure} rate on ${title}${lender.at}`,
        frequency: 'quarterly',
        adjusted: true,
        unit: PERCENT,
        names: `${measure} ${names} ${lender.names}`,
        also: `${also}; booked domestic offices ${words} ${size}`,
      });
    return [rate(`DR${late}`, 'Delinquency', 'payments'), ...(lost ? [rate(`COR${lost}`, 'Charge-off', 'net')] : [])];
  }),
);

const QUARTERLY = { frequency: 'quarterly' } as const;

const OVERDUE = [
  ...alike(
    { ...QUARTERLY, unit: PERCENT },
    {
      DRFAPGACBN: ['Delinquency rate on farm production loans', 'delinquency agriculture|farm', 'finance'],
      QBPLNTLNNCUR: ['Noncurrent loan rate at insured banks', 'noncurrent loans', 'fdic performance leases'],
      QBPLNTLNNTCGOFFR: [
        'Net charge-off rate at FDIC-insured banks',
        'fdic chargeoff; performance chargeoff loans leases',
      ],
    },
  ),
  ...alike(
    { ...QUARTERLY, unit: MILLION_DOLLARS, aggregate: 'end', also: 'asset quality leases' },
    {
      DALLCACBEP: ['Delinquent consumer loan balances', 'asset quality delinquency consumer'],
      DALLCCACBEP: ['Delinquent credit card balances', 'asset quality delinquency creditcard consumer'],
      DALLCIACBEP: ['Delinquent C&I loan balances', 'asset quality delinquency c&i'],
      DALLSRESFRMACBEP: [
        'Delinquent single-family mortgage balances',
        'asset quality delinquency mortgage',
        'secured realestate residential booked domestic offices',
      ],
    },
  ),
];

/** The Senior Loan Officer Opinion Survey. */
const opinions = (of: string, words: string, rows: Rows): FredEntry[] =>
  membersOf(rows).map(({ id, title, names, also }) =>
    series({
      ...QUARTERLY,
      id,
      title: `Net percent of banks ${of} ${title}`,
      unit: PERCENT,
      names: eachName(names, words),
      also: `${also}; lending credit senior officer opinion survey sloos domestic`,
    }),
  );

const FIRMS = 'business middle market';
const BUILDING = 'commercial realestate cre land development purposes';
const STRUCTURES = 'commercial realestate cre secured structures';

const SURVEY = [
  ...opinions('tightening standards for', 'standards|sloos|tightening', {
    DRTSCIS: ['C&I loans to small firms', 'small', FIRMS],
    DRTSCLCC: ['credit cards', 'creditcard'],
    STDSAUTO: ['auto loans', 'vehicle'],
    STDSOTHCONS: [
      'other consumer loans',
      'other consumer; consumer loans excluding creditcard and vehicle',
      'vehicle excluding loans',
    ],
    DRTSSP: ['subprime mortgages', 'subprime'],
    SUBLPDRCSC: ['construction and land loans', 'construction loans|lending|banks', BUILDING],
    SUBLPDRCSM: ['multifamily loans', 'multifamily loans|lending|banks', `${STRUCTURES} residential`],
    SUBLPDRCSN: ['nonfarm nonresidential loans', 'nonresidential loans|lending|banks', STRUCTURES],
  }),
  ...opinions('tightening standards for', '', {
    DRTSCILM: ['C&I loans to large firms', 'standards|sloos; banks tightening', FIRMS],
  }),
  ...opinions('reporting stronger demand for', 'demand', {
    DRSDCILM: ['C&I loans from large firms', 'c&i|business loans', FIRMS],
    DRSDCIS: ['C&I loans from small firms', 'c&i|business loans small'],
    DEMAUTO: ['auto loans', 'vehicle loans'],
    DEMCC: ['credit cards', 'creditcard loans'],
    DRSDSP: ['subprime mortgages', 'subprime'],
    SUBLPDRCDC: ['construction and land loans', 'construction loans', BUILDING],
  }),
  ...opinions('that are', '', {
    DRISCFLM: ['increasing loan spreads for large firms', 'banks increasing spreads', `${FIRMS} cost funds`],
    DRIWCIL: [
      'more willing to make consumer loans',
      'willingness consumer loans; willingness|willing lend',
      'reporting increased installment',
    ],
  }),
];

/** The Philadelphia Fed's tables of the largest banks' cards and mortgages. */
const large = (shared: Pick<FredEntry, 'unit' | 'aggregate'>, rows: Rows): FredEntry[] =>
  alike({ ...QUARTERLY, ...shared, also: 'large consumer phillyfed' }, rows);
const LATE = 'balances more based';
const FORECLOSED = `${LATE}; including foreclosures; delinquency including accounts based balances`;

const LARGE_BANKS = [
  ...large(
    { unit: BILLION_DOLLARS, aggregate: 'end' },
    {
      RCCCBBALTOT: ['Credit card balances at large banks'],
      RCCCBBALREV: ['Revolving credit card balances at large banks', '', 'only'],
    },
  ),
  ...large(
    { unit: BILLION_DOLLARS, aggregate: 'sum' },
    {
      RCCCOORG: ['Credit card originations at large banks', '', 'new'],
      RCMFLOORIG: ['Mortgage originations at large banks', '', 'new'],
    },
  ),
  ...large(
    { unit: count('accounts'), aggregate: 'sum' },
    { RCMFLOACT: ['New mortgage accounts originated at large banks', 'large bank mortgage originations new accounts'] },
  ),
  ...large(
    { unit: quantity('credit score') },
    {
      RCCCBSCOREPCT50: [
        'Median credit score of cardholders at large banks',
        'creditcard credit score 50 th percentile; median creditcard|cardholder credit score',
        'balances current',
      ],
    },
  ),
  ...large(
    { unit: PERCENT },
    {
      RCCCBACTDPD30P: [
        'Card accounts 30 or more days past due at large banks',
        'creditcard 30 more days delinquency',
        LATE,
      ],
      RCCCBACTDPD90P: [
        'Card accounts 90 or more days past due at large banks',
        'creditcard 90 more days delinquency',
        LATE,
      ],
      RCCCBSHRFULL: ['Share of card accounts paid in full', 'creditcard full balance payment', 'making'],
      RCCCBSHRMIN: ['Share of card accounts making the minimum payment', 'creditcard minimum payment', 'balances'],
      RCMFLBACTDPDPCT30P: [
        'Mortgage accounts 30 or more days past due at large banks',
        'mortgage 30 more days delinquency including accounts',
        FORECLOSED.replace(/ balances$/, ''),
      ],
      RCMFLBACTDPDPCT90P: [
        'Mortgage accounts 90 or more days past due at large banks',
        'mortgage 90 more days delinquency including accounts',
        FORECLOSED.replace(/ balances$/, ''),
      ],
    },
  ),
];

export const LOAN_QUALITY = family({ also: '; commercial bank loan' }, [
  ...RATES,
  ...OVERDUE,
  ...SURVEY,
  ...LARGE_BANKS,
]);
