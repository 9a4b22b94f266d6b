import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { assume, family, row } from './rows.js';

/** A component in current dollars and in chained ones. */
function both(nominal: string, real: string, title: string, names: string, also = '', frequency: 'M' | 'Q' = 'Q'): FredEntry[] {
  return [row(nominal, `${frequency} SA $bn/yr`, title, names, also), row(real, `${frequency} SA real$bn/yr`, `Real ${title.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`, eachName(names, 'real'), also)];
}

const SPENDING = 'consumer_spending|consumption|household_spending|personal_spending|private_consumption';
const perHead = (real: boolean) => ({ kind: 'money', units: real ? 'chained 2017 dollars, annual rate' : 'dollars, annual rate' }) as const;

const OUTPUT = [
  row('GDP', 'Q SA $bn/yr', 'Nominal GDP', '', 'headline', assume('gdp; economy output|size; economy worth; goods services produced', 'Nominal GDP. Ask for "real GDP" to take out inflation.')),
  row('GDPC1', 'Q SA real$bn/yr', 'Real GDP', 'real output; gdp volume; real economy', 'headline', {
    growth: 'annualized',
    ...assume('gdp|economy growth; output growth; economy expansion; gdp cumulative', 'Real GDP. Ask for "nominal GDP growth" to leave inflation in.'),
  }),
  row('A939RC0Q052SBEA', 'Q SA $', 'Nominal GDP per capita', '', '', { ...perHead(false), ...assume('gdp capita', 'Nominal. Ask for "real GDP per capita" to take out inflation.') }),
  row('A939RX0Q048SBEA', 'Q SA $', 'Real GDP per capita', '', '', { ...perHead(true), ...assume('gdp capita growth', 'Real GDP per capita.') }),
  row('GDPPOT', 'Q NSA real$bn/yr', 'Real potential GDP', 'potential gdp|output', 'cbo', { projected: true }),
  row('NGDPPOT', 'Q NSA $bn/yr', 'Nominal potential GDP', '', 'cbo', { projected: true }),
  row('GDPNOW', 'Q SA annualized', 'GDPNow', 'gdp now|nowcast', 'atlanta fed real', { projected: true }),
  row('STLENI', 'Q SA annualized', 'St. Louis Fed real GDP nowcast', 'stlouis nowcast; economy news index', '', { projected: true }),
  ...both('GNP', 'GNPC96', 'Gross national product', ''),
  ...both('GDI', 'A261RX1Q020SBEA', 'Gross domestic income', ''),
  ...both('FINSAL', 'FINSLC1', 'Final sales of domestic product', 'final sales'),
  row('LB0000031Q020SBEA', 'Q SA real$bn/yr', 'Real final sales to private domestic purchasers', 'final sales private; pdfp'),
  row('NICUR', 'Q SA $bn/yr', 'National income', ''),
  ...both('GPDI', 'GPDIC1', 'Gross private domestic investment', 'investment'),
  ...both('FPI', 'FPIC1', 'Private fixed investment', 'fixed investment'),
  ...both('PNFI', 'PNFIC1', 'Private nonresidential fixed investment', 'nonresidential|business|corporate investment; capex; capital spending'),
  ...both('PRFI', 'PRFIC1', 'Private residential fixed investment', 'residential|housing investment'),
  ...both('CBI', 'CBIC1', 'Inventory investment', 'change private inventories'),
  row('Y033RC1Q027SBEA', 'Q SA $bn/yr', 'Business investment in equipment', 'equipment investment', 'nonresidential fixed private'),
  row('Y001RC1Q027SBEA', 'Q SA $bn/yr', 'Business investment in intellectual property', 'intellectual property', 'products nonresidential fixed private'),
  row('B009RC1Q027SBEA', 'Q SA $bn/yr', 'Business investment in structures', 'structures investment', 'nonresidential fixed private'),
  row('Y694RC1Q027SBEA', 'Q SA $bn/yr', 'Research and development spending', 'r&d'),
  ...both('GCE', 'GCEC1', 'Government consumption and gross investment', 'government consumption|purchases', 'spending'),
  row('DPCERE1Q156NBEA', 'Q NSA %gdp', 'Consumer spending as a share of GDP', `${SPENDING}|pce gdp`),
  row('A006RE1Q156NBEA', 'Q NSA %gdp', 'Private investment as a share of GDP', 'investment gdp', 'gross domestic'),
  row('VAPGDPMA', 'Q NSA %gdp', 'Manufacturing as a share of GDP', 'manufacturing gdp percent', 'valueadded industry'),
  row('CP', 'Q SA $bn/yr', 'Corporate profits after tax', '', 'business; without iva and ccadj', assume('profits; corporate profits', 'After tax, without inventory and depreciation adjustments. Also: "corporate profits before tax".')),
  row('A053RC1Q027SBEA', 'Q SA $bn/yr', 'Corporate profits before tax', 'pretax|pre_tax profits', 'nationalincome; without iva and ccadj'),
  row('CPATAX', 'Q SA $bn/yr', 'Corporate profits after tax with IVA and CCAdj', 'profits iva', 'inventory valuation capital consumption adjustment'),
  row('DIVIDEND', 'Q SA $bn/yr', 'Net corporate dividends', 'corporate dividends'),
  row('GSAVE', 'Q SA $bn/yr', 'Gross saving', ''),
  row('GPSAVE', 'Q SA $bn/yr', 'Gross private saving', 'private saving'),
];

const HOUSEHOLDS = [
  ...both('PCE', 'PCEC96', 'Consumer spending', `${SPENDING}; pce spending`, 'personal', 'M').map((entry) => (entry.id === 'PCEC96' ? { ...entry, names: `${entry.names}; real pce` } : entry)),
  ...both('PCEDG', 'PCEDGC96', 'Consumer spending on durable goods', `${SPENDING}|pce durables`, 'personal', 'M'),
  ...both('PCEND', 'PCENDC96', 'Consumer spending on nondurable goods', `${SPENDING}|pce nondurables`, 'personal goods', 'M'),
  ...both('PCES', 'PCESC96', 'Consumer spending on services', `${SPENDING}|pce services`, 'personal', 'M'),
  ...both('DGDSRC1', 'DGDSRX1', 'Consumer spending on goods', `${SPENDING}|pce goods`, 'personal', 'M'),
  row('DFXARC1M027SBEA', 'M SA $bn/yr', 'Consumer spending on food', `${SPENDING} food`),
  row('A794RX0Q048SBEA', 'Q SA $', 'Real consumer spending per capita', `real ${SPENDING}|pce capita`, '', perHead(true)),
  ...both('PI', 'RPI', 'Personal income', '', '', 'M'),
  ...both('DSPI', 'DSPIC96', 'Disposable personal income', 'disposable income; after tax income', '', 'M'),
  row('A229RC0', 'M SA $', 'Disposable personal income per capita', 'disposable income capita', '', perHead(false)),
  row('A229RX0', 'M SA $', 'Real disposable personal income per capita', 'real disposable income capita', '', perHead(true)),
  row('A792RC0Q052SBEA', 'Q SA $', 'Personal income per capita', 'income capita', '', perHead(false)),
  row('W875RX1', 'M SA real$bn/yr', 'Real personal income excluding transfer receipts', 'real income excluding transfers', 'excluding current payments'),
  row('A576RC1', 'M SA $bn/yr', 'Wage and salary disbursements', 'wage income'),
  row('COE', 'Q SA $bn/yr', 'Compensation of employees', '', 'paid'),
  row('PCTR', 'M SA $bn/yr', 'Personal transfer receipts', 'transfer payments|receipts', 'current'),
  row('B069RC1', 'M SA $bn/yr', 'Personal interest payments', ''),
  row('PSAVERT', 'M SA %', 'Personal saving rate', 'saving rate|percent|ratio; saving share', 'household consumer disposable income', assume('saving atusa; consumers|people saving', 'The share of disposable income that households save. Also: "personal saving", "gross saving".')),
  row('PMSAVE', 'M SA $bn/yr', 'Personal saving', 'household saving'),
];

const CENSUS = family('census', [
  row('MEHOINUSA672N', 'A NSA $', 'Real median household income', 'real household|median income', '', { units: 'inflation-adjusted dollars (constant prices)' }),
  row('MEHOINUSA646N', 'A NSA $', 'Median household income', '', 'middle typical', assume('median|household income; middle class income; middle class household|family income', 'Median household income in current dollars. Ask for "real median household income" to take out inflation.')),
  row('MEPAINUSA672N', 'A NSA $', 'Real median personal income', '', '', { units: 'inflation-adjusted dollars (constant prices)' }),
  row('MEPAINUSA646N', 'A NSA $', 'Median personal income', '', 'typical'),
  row('MEFAINUSA672N', 'A NSA $', 'Real median family income', '', '', { units: 'inflation-adjusted dollars (constant prices)' }),
  row('MEFAINUSA646N', 'A NSA $', 'Median family income', ''),
  row('MAPAINUSA646N', 'A NSA $', 'Mean personal income', ''),
  row('MAFAINUSA646N', 'A NSA $', 'Mean family income', ''),
  row('PPAAUS00000A156NCEN', 'A NSA %', 'Poverty rate', 'poverty; poor percent|share', 'living line below estimated age'),
  row('PEAAUS00000A647NCEN', 'A NSA people', 'Number of people in poverty', 'poverty count; poor count', 'living line below age'),
  row('GINIALLRH', 'A NSA ratio', 'Household income Gini ratio', 'gini; income inequality', 'coefficient index', assume('inequality', 'The Gini ratio of household income.')),
  row('POPTHM', 'M NSA kpeople', 'Population', 'residents', 'resident clock'),
  row('TTLHH', 'A NSA thousands', 'Number of households', 'total households'),
  row('LFWA64TTUSM647S', 'M SA people', 'Working-age population', ''),
]);

export const NATIONAL_ACCOUNTS = [...family('bea', [...OUTPUT, ...HOUSEHOLDS]), ...CENSUS];
