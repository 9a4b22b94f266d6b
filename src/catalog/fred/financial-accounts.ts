// The Fed's Z.1, and its distributional accounts.
import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { count, MILLION_DOLLARS, MILLION_DOLLARS_A_YEAR, PERCENT, percentOf } from '../units.js';
import { alike, type Rows } from './rows.js';
import { series } from './series.js';

const LEVEL = { frequency: 'quarterly', unit: MILLION_DOLLARS, aggregate: 'end' } as const;
const HOUSEHOLDS = 'household nonprofit organizations';
const CORPORATIONS = 'nonfinancial corporate business';

const levels = (also: string, rows: Rows): FredEntry[] => alike({ ...LEVEL, also: `outstanding ${also}` }, rows);
const debts = (rows: Rows): FredEntry[] => alike({ ...LEVEL, adjusted: true, also: 'outstanding liability' }, rows);
const flows = (also: string, rows: Rows): FredEntry[] =>
  alike({ frequency: 'quarterly', adjusted: true, unit: MILLION_DOLLARS_A_YEAR, also: `transactions ${also}` }, rows);
const ratio = (whole: string, also: string, rows: Rows): FredEntry[] =>
  alike({ frequency: 'quarterly', unit: percentOf(whole), also }, rows);

const SECTORS = [
  ...debts({
    CMDEBT: ['Household debt', 'household borrowing', `${HOUSEHOLDS} securities loans`],
    HHMSDODNS: [
      'Household mortgage debt',
      'mortgage debt; household mortgages liability',
      `${HOUSEHOLDS} 1 4 family residential`,
    ],
    HCCSDODNS: ['Consumer credit owed by households and nonprofits', 'household consumer credit liability', HOUSEHOLDS],
    BCNSDODNS: [
      'Nonfinancial corporate debt',
      'corporate debt; nonfinancial corporate debt securities loans',
      CORPORATIONS,
    ],
    TBSDODNS: ['Nonfinancial business debt', 'business debt', 'securities loans'],
    FGSDODNS: ['Debt securities and loans of the federal government'],
    SLGSDODNS: ['State and local government debt', 'municipal debt', 'securities loans'],
  }),
  ...levels(HOUSEHOLDS, {
    TNWBSHNO: ['Household net worth', 'net worth; household wealth'],
    OEHRENWBSHNO: ["Owners' equity in real estate", 'house|homeowner equity'],
    TABSHNO: ['Household assets'],
    TFAABSHNO: ['Household financial assets'],
    TLBSHNO: ['Household liabilities'],
    CDCABSHNO: [
      'Household checkable deposits and currency',
      'household checkable deposits; household checkingaccount; household checking deposits',
      'asset',
    ],
    TSDABSHNO: ['Household time and savings deposits', 'household savings deposits', 'asset'],
    DABSHNO: ['Household currency and deposits, including money market funds', '', 'deposits including asset'],
    HOOREVLMHMV: [
      'Market value of owner-occupied real estate',
      'owner occupied realestate',
      'realestate including vacant land mobile homes market',
    ],
  }),
  ...levels(CORPORATIONS, {
    TABSNNCB: ['Nonfinancial corporate assets'],
    TNWMVBSNNCB: ['Nonfinancial corporate net worth', 'corporate net worth'],
    NCBEILQ027S: ['Nonfinancial corporate equities', '', 'liability market'],
    NCBDBIQ027S: ['Nonfinancial corporate debt securities', '', 'liability'],
    CBLBSNNCB: [
      'Nonfinancial corporate bonds outstanding',
      'nonfinancial corporate bonds liability',
      'excluding ereits',
    ],
    NCBCDCA: ['Nonfinancial corporate checkable deposits and currency', '', 'asset excluding ereits'],
  }),
  ...levels('sectors', {
    TCMDO: ['Debt of all sectors', 'credit market debt; sectors debt securities loans', 'liability'],
    ASTDSL: ['Debt securities of all sectors', '', 'liability'],
    ASTLL: ['Loans of all sectors', '', 'liability'],
    ASTMA: ['Mortgages of all sectors', 'mortgages outstanding; total mortgage debt outstanding', 'asset'],
    ASHMA: ['One-to-four-family residential mortgages of all sectors', '1 4 family mortgages outstanding', 'asset'],
    ASMRMA: [
      'Multifamily mortgages outstanding',
      'sectors multifamily mortgages; multifamily mortgage debt',
      'residential asset',
    ],
    ASCMA: ['Commercial mortgages outstanding', 'sectors commercial mortgages', 'asset'],
  }),
  ...levels('', {
    MMMFFAQ027S: ['Money market fund assets', 'money market funds; mmf', 'financial; aum'],
    BOGZ1FL663067003Q: ['Margin debt', 'margin loans', 'brokers dealers'],
    FGCCSAQ027S: [
      'Student loans held by the federal government',
      'federal student loans|debt',
      'consumer credit asset',
    ],
    ROWFDNQ027S: ['Stock of foreign direct investment in the US', 'rest world fdi level', 'asset current cost'],
  }),
  ...flows(CORPORATIONS, {
    BOGZ1FA105050005Q: ['Nonfinancial corporate capital expenditures', 'corporate capex'],
    BOGZ1FA106110115Q: [
      'Nonfinancial corporate earnings before interest and tax',
      'corporate ebit; corporate business earnings before interest tax',
      'fsis',
    ],
    BOGZ1FA106130003Q: [
      'Nonfinancial corporate net interest and miscellaneous payments',
      'corporate net interest payments',
    ],
  }),
  ...flows('', {
    MMMFTAQ027S: [
      'Money market fund transactions',
      'money market funds flows; money market funds financial assets transactions',
    ],
    ROWFDIQ027S: [
      'Foreign direct investment transactions in the US',
      'rest world fdi transactions',
      'asset current cost',
    ],
  }),
  ...ratio('disposable income', `${HOUSEHOLDS} personal`, {
    HNONWPDPI: [
      'Household net worth to disposable income',
      'net worth disposable income; net worth income ratio; household wealth income ratio',
    ],
  }),
  ...ratio('household real estate', '', {
    HOEREPHRE: [
      "Owners' equity as a share of household real estate",
      'owners equity household realestate percent; house|owner equity percent|share house price',
    ],
  }),
  ...ratio('equity', CORPORATIONS, {
    NCBCMDPMVCE: ['Corporate debt as a percent of the market value of equities', 'corporate debt equity ratio'],
  }),
  ...ratio('net worth', `${CORPORATIONS} market`, {
    NCBCMDPNWMV: ['Corporate debt as a percent of net worth'],
    NCBCEPNW: ['Corporate equities as a percent of net worth'],
  }),
];

const HOLDINGS = [
  { title: 'net worth', names: 'net_worth|wealth' },
  { title: 'assets', names: 'assets' },
  { title: 'corporate equities and mutual funds', names: 'stocks|equities|stockmarket|equities_mutual_funds' },
];

/** `levels` and `shares` have each group's serial numbers, in the order of `HOLDINGS`. */
const WEALTH_GROUPS = [
  {
    title: 'top 1%',
    names: 'top 1',
    also: '99 th 100',
    levels: ['T01026', 'T01000', 'T01014'],
    shares: ['T01134', 'T01108', 'T01122'],
  },
  {
    title: 'top 0.1%',
    names: 'top 0 1',
    also: '99 9 th 100',
    levels: ['TP1246', 'TP1227', 'TP1232'],
    shares: ['TP1300', 'TP1281', 'TP1286'],
  },
  {
    title: '90th to 99th percentiles',
    names: '90 th 99; 90 99; next 9 percent',
    also: '',
    levels: ['N09053', 'N09027', 'N09041'],
    shares: ['N09161', 'N09135', 'N09149'],
  },
  {
    title: '50th to 90th percentiles',
    names: '50 th 90; 50 90; next|middle 40 percent',
    also: '',
    levels: ['N40080', 'N40054'],
    shares: ['N40188', 'N40162', 'N40176'],
  },
  {
    title: 'bottom 50%',
    names: 'bottom 50|half',
    also: '1 st 50 th',
    levels: ['B50107', 'B50081', 'B50095'],
    shares: ['B50215', 'B50189', 'B50203'],
  },
];

const DISTRIBUTION = WEALTH_GROUPS.flatMap((group) =>
  HOLDINGS.flatMap((holding, at): FredEntry[] => {
    const names = eachName(group.names, holding.names);
    const also = `${group.also} wealth percentiles household held owned own hold`;
    const held = `${holding.title} held by the ${group.title}`;
    const share = series({
      id: `WFRBS${group.shares[at]}`,
      title: `Share of ${held}`,
      frequency: 'quarterly',
      unit: PERCENT,
      names: eachName(names, 'share|percent'),
      also,
      assumes: names,
      assumption: `The group's share. For dollars, ask for "total ${held}".`,
    });
    const level = group.levels[at];
    if (!level) return [share];
    const amount = eachName(names, 'total|usd|level|held');
    return [share, series({ ...LEVEL, id: `WFRBL${level}`, title: `Total ${held}`, names: amount, also })];
  }),
);

export const FINANCIAL_ACCOUNTS = [
  ...SECTORS,
  ...DISTRIBUTION,
  series({
    id: 'WFRBLTP1310',
    title: 'Household count in the top 0.1%',
    frequency: 'quarterly',
    unit: count('households'),
    also: '99 9 th 100 wealth percentiles',
  }),
];
