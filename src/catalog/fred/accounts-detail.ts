// The national accounts below their headlines: components, shares, contributions and industries.
import type { FredEntry } from '../entry.js';
import {
  ANNUALIZED_CHANGE,
  atAnnualRate,
  BILLION_DOLLARS,
  BILLION_DOLLARS_A_YEAR,
  BILLION_REAL_DOLLARS_A_YEAR,
  CHAINED_DOLLARS,
  DOLLARS,
  INDEX,
  inScale,
  MILLION_DOLLARS,
  MILLION_DOLLARS_A_YEAR,
  PERCENT_OF_GDP,
  PERCENT_OF_GNI,
  PERCENTAGE_POINTS,
  percentOf,
  quantity,
  THOUSANDS,
  YEARLY_CHANGE,
} from '../units.js';
import { breakdown, type Part, type Row } from './breakdown.js';
import { industry } from './industries.js';
import { alike } from './rows.js';
import { series } from './series.js';

const QUARTERLY = { frequency: 'quarterly', adjusted: true } as const;
const NOMINAL = { ...QUARTERLY, unit: BILLION_DOLLARS_A_YEAR };
const REAL = { ...QUARTERLY, unit: BILLION_REAL_DOLLARS_A_YEAR };
const YEARLY = { frequency: 'annual', unit: BILLION_DOLLARS, aggregate: 'sum' } as const;

/** Not "consumption" alone: that of energy or food is a quantity. */
const SPENDING = 'consumer_spending|household_spending|personal_spending|personal_consumption|pce_spending';
const ON = { title: 'Consumer spending on *', names: SPENDING, also: 'personal' };
const REAL_ON = { ...ON, title: 'Real consumer spending on *', names: `real ${SPENDING}|pce` };

const PRODUCTS: Row[] = [
  ['MOT', 'motor vehicles and parts', 'vehicles', 'durable'],
  ['FDH', 'furnishings and durable household equipment', 'furnishings'],
  ['REQ', 'recreational goods and vehicles', 'recreational goods', 'durable'],
  ['CLO', 'clothing and footwear', 'apparel', 'nondurable'],
  ['HUT', 'housing and utilities', '', 'services'],
  ['HLC', 'health care', '', 'services'],
  ['TRS', 'transportation services'],
  ['RCA', 'recreation services'],
  ['FSA', 'food services and accommodations', 'restaurants hotels'],
];

/** "PCE health care" could also be its price index. */
const alsoByPce = (entry: FredEntry): FredEntry => ({
  ...entry,
  assumes: entry.names?.replaceAll(SPENDING, 'pce'),
  assumption: 'Spending in current dollars, not its price index.',
});

const CONSUMPTION = [
  ...breakdown({ ...NOMINAL, ...ON, id: 'D*RC1Q027SBEA' }, [
    ...PRODUCTS,
    ['GOE', 'gasoline and other energy goods', 'gasoline energy', 'nondurable'],
    ['IFS', 'financial services and insurance', 'financial services'],
    ['FXA', 'food and beverages for off-premises consumption', 'off premises food; groceries', 'nondurable purchased'],
  ]).map(alsoByPce),
  ...breakdown({ ...REAL, ...REAL_ON, id: 'D*RX1Q020SBEA' }, PRODUCTS),
  ...breakdown({ ...NOMINAL, ...ON, id: 'D*RC1M027SBEA', frequency: 'monthly' }, [
    ['FXA', 'food', '', 'pce'],
    ['NRG', 'energy goods and services', 'energy'],
  ]),
  ...breakdown({ ...REAL, ...REAL_ON, id: 'D*RX1M020SBEA', frequency: 'monthly' }, [['FXA', 'food']]),
  ...breakdown(
    { ...YEARLY, ...ON, id: 'D*RC1A027NBEA', names: 'spending', also: 'personal consumer household consumption pce' },
    [
      ['CAF', 'clothing, footwear and related services'],
      ['PET', 'pets, pet products and related services', 'pets'],
      ['GAM', 'gambling', '', 'services'],
      ['JRY', 'jewelry and watches', 'jewelry', 'durable'],
      ['FFF', 'furniture and furnishings', 'furniture', 'durable'],
    ],
  ),
  series({
    ...QUARTERLY,
    id: 'DHSGRC0',
    title: 'Consumer spending on housing',
    unit: MILLION_DOLLARS_A_YEAR,
    names: `${SPENDING} housing`,
    also: 'personal services type product',
  }),
  series({
    ...NOMINAL,
    id: 'DPCCRC1M027SBEA',
    title: 'Consumer spending excluding food and energy',
    frequency: 'monthly',
    names: 'pce spending excluding food and energy; core consumer spending',
  }),
  series({
    ...REAL,
    id: 'DPCCRX1M020SBEA',
    title: 'Real consumer spending excluding food and energy',
    frequency: 'monthly',
    names: 'real pce spending excluding food and energy; real core consumer spending',
  }),
  series({
    ...QUARTERLY,
    id: 'A794RC0Q052SBEA',
    title: 'Consumer spending per capita',
    unit: atAnnualRate(DOLLARS),
    names: `${SPENDING} capita`,
  }),
  series({
    ...QUARTERLY,
    id: 'PCENOW',
    title: 'Nowcast of real consumer spending',
    unit: ANNUALIZED_CHANGE,
    names: `nowcast ${SPENDING}`,
    also: 'atlanta fed',
    projected: true,
  }),
  series({
    id: 'DPCERA3M086SBEA',
    title: 'Real consumer spending, quantity index',
    adjusted: true,
    unit: INDEX,
    names: 'pce quantity',
    also: 'chain type',
  }),
];

const FIXED = 'gross private domestic fixed nonresidential';
const KINDS_OF_CAPITAL: Row[] = [
  ['Y033', 'equipment'],
  ['Y001', 'intellectual property', '', 'products'],
  ['B009', 'structures'],
  ['C307', 'manufacturing structures', 'manufacturing buildings|construction'],
];

const INVESTMENT = [
  ...breakdown(
    { ...NOMINAL, id: '*RC1Q027SBEA', title: 'Business investment in *', names: 'investment', also: FIXED },
    [
      ...KINDS_OF_CAPITAL,
      ['A679', 'information processing equipment and software', 'information processing'],
      ['Y006', 'research and development', '', 'intellectual property products'],
    ],
  ),
  ...breakdown(
    { ...REAL, id: '*RX1Q020SBEA', title: 'Real business investment in *', names: 'real investment', also: FIXED },
    KINDS_OF_CAPITAL,
  ),
  ...alike(NOMINAL, {
    W987RC1Q027SBEA: ['Gross private domestic investment by business', 'gross domestic business investment'],
    W790RC1Q027SBEA: ['Net private domestic investment by business', 'net business investment'],
    W171RC1Q027SBEA: ['Net domestic investment', 'net investment'],
    A782RC1Q027SBEA: ['Gross government investment', 'government investment'],
    COFC: ['Consumption of fixed capital', 'capital depreciation'],
  }),
  series({
    ...QUARTERLY,
    id: 'BUSFIXINVESTNOW',
    title: 'Nowcast of real business fixed investment',
    unit: ANNUALIZED_CHANGE,
    names: 'business investment nowcast',
    also: `${FIXED} atlanta fed`,
    projected: true,
  }),
];

const UNADJUSTED = 'business; profits without iva and ccadj';
const ADJUSTED = 'inventory valuation and capital consumption adjustment; iva and ccadj';
const HOUSEHOLDS = 'households and institutions';

const INCOME = [
  ...alike(NOMINAL, {
    CPROFIT: [
      'Corporate profits with IVA and CCAdj',
      'profits iva; profits inventory valuation',
      `${ADJUSTED} before tax`,
    ],
    A446RC1Q027SBEA: [
      'Profits before tax of domestic corporate business',
      'corporate business profits before tax',
      UNADJUSTED,
    ],
    A464RC1Q027SBEA: ['Nonfinancial corporate profits before tax', 'nonfinancial pretax profits', UNADJUSTED],
    NFCPATAX: ['Nonfinancial corporate profits after tax', 'nonfinancial profits after tax', UNADJUSTED],
    A463RC1Q027SBEA: [
      'Nonfinancial corporate profits with IVA and CCAdj',
      'nonfinancial profits iva|valuation',
      `${ADJUSTED} domestic industries`,
    ],
    CNCF: ['Corporate net cash flow', 'corporate cash flow', 'iva'],
    A455RC1Q027SBEA: ['Gross value added of nonfinancial corporate business', 'nonfinancial valueadded'],
    B471RC1Q027SBEA: [
      'Net interest paid by nonfinancial corporate business',
      'nonfinancial net interest',
      'valueadded operating surplus miscellaneous payments',
    ],
    W255RC1Q027SBEA: ['Net interest and miscellaneous payments on assets', 'net interest miscellaneous payments'],
    GDINOS: ['Net operating surplus', '', 'gdi'],
    A4102C1Q027SBEA: ['Wages and salaries paid, in gross domestic income', 'gdi wages', 'compensation employees'],
    WASCUR: ['Wage and salary accruals', '', 'compensation employees'],
    GDB: ['Gross domestic purchases'],
    W201RC1Q027SBEA: ['Net saving'],
    W202RC1Q027SBEA: ['Net private saving'],
    W986RC1Q027SBEA: [`Net private saving of ${HOUSEHOLDS}`, 'net household saving'],
    W998RC1Q027SBEA: [`Gross private saving of ${HOUSEHOLDS}`, 'gross household saving'],
    GGSAVE: ['Gross government saving'],
    TGDEF: ['Net government saving'],
    FGDEF: ['Net federal government saving', 'net federal saving'],
  }),
  ...alike(
    { ...NOMINAL, frequency: 'monthly' },
    {
      W209RC1: ['Compensation of employees, received', 'compensation received'],
      W055RC1: ['Personal current taxes', 'personal taxes', 'paid'],
    },
  ),
  ...alike(YEARLY, {
    B1448C1A027NBEA: ['Net farm income', 'farm income', 'usda'],
    BA06RC1A027NBEA: ['Total wages and salaries, as counted by the BLS', 'wagebill'],
    B056RC1A027NBEA: ['Net corporate dividend payments'],
    A2013C1A027NBEA: ['Imputed rental of owner-occupied housing', 'imputed rent|rental'],
  }),
  ...alike(
    { ...QUARTERLY, unit: PERCENT_OF_GNI },
    {
      W207RC1Q156SBEA: ['Net saving as a percent of gross national income', 'net saving gni|rate'],
    },
  ),
  ...alike(
    {
      ...QUARTERLY,
      unit: DOLLARS,
      also: `real gross valueadded nonfinancial corporate business iva and ccadj current production; profit per unit`,
    },
    {
      A466RD3Q052SBEA: ['Nonfinancial unit profits after tax', 'unit profits after tax'],
      A463RD3Q052SBEA: ['Nonfinancial unit profits', 'unit profits'],
    },
  ),
  series({
    id: 'B4701C0A222NBEA',
    title: 'Hours worked by full-time and part-time employees',
    frequency: 'annual',
    unit: inScale('million', quantity('hours')),
    aggregate: 'sum',
  }),
  series({ id: 'A4201C0A173NBEA', title: 'Full-time and part-time employees', frequency: 'annual', unit: THOUSANDS }),
  series({
    ...QUARTERLY,
    id: 'PB0000091Q225SBEA',
    title: 'Growth of the real average of GDP and GDI',
    unit: ANNUALIZED_CHANGE,
    names: 'real average gdp gdi',
  }),
  series({
    ...QUARTERLY,
    id: 'W369RG3Q066SBEA',
    title: 'Terms of trade index',
    unit: INDEX,
    names: 'terms trade',
    also: 'gdp',
  }),
];

const GOVERNMENT: Part = ['government consumption and gross investment', 'government purchases', 'spending'];
const HOUSING: Part = ['residential investment', 'housing investment', 'gross private domestic fixed'];
const NET_EXPORTS: Part = ['net exports', '', 'goods services'];

const SHARES = [
  ...breakdown(
    {
      id: '*RE1Q156NBEA',
      title: 'Share of GDP: *',
      names: 'gdp percent|share|ratio',
      frequency: 'quarterly',
      unit: PERCENT_OF_GDP,
    },
    [
      ['A822', ...GOVERNMENT],
      ['A824', 'national defense', '', 'federal government consumption spending gross investment'],
      ['A011', ...HOUSING],
      ['A019', ...NET_EXPORTS],
      ['B020', 'exports of goods and services', 'exports'],
    ],
  ),
  ...breakdown(
    {
      id: '*E1A156NBEA',
      title: 'Share of gross domestic income: *',
      names: 'gdi percent|share',
      frequency: 'annual',
      unit: percentOf('GDI'),
    },
    [
      ['A4002', 'compensation of employees', 'compensation', 'paid'],
      ['W270R', 'wages and salaries', '', 'compensation employees paid accruals disbursements'],
      ['A445R', 'corporate profits', 'profits', `${ADJUSTED} domestic industries`],
      ['W273R', 'corporate profits after tax', 'profits after tax', `${ADJUSTED} domestic industries`],
    ],
  ),
  ...breakdown(
    {
      ...QUARTERLY,
      id: '*RY2Q224SBEA',
      title: 'Contribution to GDP growth: *',
      names: 'growthcontribution',
      unit: PERCENTAGE_POINTS,
      also: 'real',
    },
    [
      ['DPCE', 'consumer spending', 'pce|consumption', 'personal'],
      ['DSER', 'consumer spending on services', 'pce|consumption services', 'personal'],
      ['A006', 'gross private domestic investment', 'investment'],
      ['A008', 'nonresidential fixed investment', 'nonresidential|business investment', 'gross private domestic'],
      ['A011', ...HOUSING],
      ['A014', 'inventories', 'change private inventories', 'gross domestic investment'],
      ['A019', ...NET_EXPORTS],
      ['A822', GOVERNMENT[0], 'government', 'purchases; expenditures and gross investment'],
    ],
  ),
];

const BY_INDUSTRY = 'industry sector; value added by industry';
const REAL_MILLIONS = atAnnualRate(inScale('million', CHAINED_DOLLARS));

const INDUSTRIES = [
  ...breakdown(
    {
      id: 'VAPGDP*',
      title: 'Value added of * as a share of GDP',
      names: 'gdp percent|share',
      frequency: 'quarterly',
      unit: PERCENT_OF_GDP,
      also: BY_INDUSTRY,
    },
    [
      industry('MA', 'manufacturing'),
      industry('AFH', 'agriculture'),
      industry('M', 'mining'),
      industry('C', 'construction'),
      industry('W', 'wholesale'),
      industry('R', 'retail'),
      industry('T', 'transport'),
      industry('FI', 'finance', 'finance', 'financeandproperty'),
      industry('RL', 'property', 'real estate', 'financeandproperty'),
      ['FIRL', 'finance, insurance, real estate, rental and leasing'],
      industry('PBS', 'professional'),
      industry('SPI', 'privateServices'),
    ],
  ),
  ...breakdown(
    {
      ...QUARTERLY,
      id: 'US*RQGSP',
      title: 'Real GDP of *',
      names: 'real gdp; gdp growth',
      unit: REAL_MILLIONS,
      also: 'industry sector',
    },
    [
      industry('MAN', 'manufacturing', '', '31 33'),
      industry('CONST', 'construction', '', '23'),
      industry('RERENTLEA', 'property', '', '53'),
      industry('HLTHSOCASS', 'care', '', '62'),
    ],
  ),
  ...breakdown(
    {
      ...QUARTERLY,
      id: 'US*NQGSP',
      title: 'Nominal GDP of *',
      names: 'nominal gdp; gdp 31 33',
      unit: MILLION_DOLLARS_A_YEAR,
      also: 'industry sector',
    },
    [industry('MAN', 'manufacturing', '', '31 33')],
  ),
  ...breakdown({ ...YEARLY, id: 'US*NGSP', title: 'Nominal GDP of *', names: 'gdp', unit: MILLION_DOLLARS }, [
    ['LEGAL', 'legal services', '', '5411'],
  ]),
  ...breakdown({ ...REAL, id: 'RVA*', title: 'Real value added of *', names: 'real valueadded', also: BY_INDUSTRY }, [
    industry('MA', 'manufacturing'),
  ]),
  ...breakdown(
    { ...NOMINAL, id: 'GO*', title: 'Gross output of *', names: 'gross output', also: 'gross output by industry' },
    [industry('MA', 'manufacturing'), industry('C', 'construction')],
  ),
  series({ ...NOMINAL, id: 'GOAI', title: 'Gross output of all industries', names: 'gross output' }),
];

/** The BEA's own rounded changes. Each is named as tabulated, so that plain "GDP growth" is computed from the level. */
const tabled = (shared: Parameters<typeof alike>[0], span: string, rows: Record<string, string>): FredEntry[] =>
  alike(
    shared,
    Object.fromEntries(Object.entries(rows).map(([id, what]) => [id, [`BEA-tabulated ${span} of ${what}`]])),
  );

const TABLED_CHANGES = [
  ...tabled({ ...QUARTERLY, unit: ANNUALIZED_CHANGE }, 'growth', {
    A191RL1Q225SBEA: 'real GDP',
    A191RP1Q027SBEA: 'nominal GDP',
    A191RI1Q225SBEA: 'the GDP deflator',
    A261RL1Q225SBEA: 'real gross domestic income',
    DPCERL1Q225SBEA: 'real consumer spending',
    DPCCRV1Q225SBEA: 'core PCE prices',
  }),
  ...tabled({ ...QUARTERLY, unit: YEARLY_CHANGE }, 'four-quarter growth', {
    A191RO1Q156NBEA: 'real GDP',
    A261RO1Q156NBEA: 'real gross domestic income',
    A067RO1Q156NBEA: 'real disposable income',
    BPCCRO1Q156NBEA: 'core PCE prices',
  }),
  ...tabled({ frequency: 'annual', unit: YEARLY_CHANGE }, 'whole-year growth', {
    A191RL1A225NBEA: 'real GDP',
    A191RP1A027NBEA: 'nominal GDP',
    A191RI1A225NBEA: 'the GDP deflator',
    DPCCRV1A225NBEA: 'core PCE prices',
  }),
];

export const ACCOUNTS_DETAIL = [...CONSUMPTION, ...INVESTMENT, ...INCOME, ...SHARES, ...INDUSTRIES, ...TABLED_CHANGES];
