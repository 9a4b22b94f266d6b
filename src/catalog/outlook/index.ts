import type { WorldEntry } from '../entry.js';
import { eachName } from '../names.js';
import type { Offering } from '../offering.js';
import { weo } from '../world/offerings.js';
import { assume, row } from '../world/rows.js';
import { outlookOfferings } from './offerings.js';

export const DEFAULT_MEASURES = ['GDPV_ANNPCT', 'CPI_YTYPCT', 'UNR'];
/** The IMF's, because the OECD's dollars are at constant exchange rates. */
export const SIZE_MEASURE = 'NGDPD';

const GOVERNMENT = 'general government public';
const SIGNED = 'percent of GDP (a deficit is negative)';

/** A volume: its growth, which is what forecasts are quoted in, and its level. */
const volume = (id: string, title: string, names: string, also = ''): WorldEntry[] => [
  row(`${id}_ANNPCT`, 'growth', `Real ${title} growth`, eachName(names, 'growth'), `volume ${also}`, assume(names, `Real growth. Ask for "${title} level" for the amount.`)),
  row(id, 'reallcu', `Real ${title} level`, eachName(names, 'level'), `volume ${also}`),
];

const ofImf = (entry: WorldEntry): WorldEntry => ({ ...entry, offerings: [weo(entry.id)] });

/** Ids are the OECD's, but for the measures that only the IMF has. */
export const OUTLOOK_ENTRIES: WorldEntry[] = [
  ...volume('GDPV', 'GDP', 'gdp', 'economy output market price headline').map((entry, at) => (at === 0 ? { ...entry, names: `${entry.names}; economy|real growth` } : entry)),
  row('CPI_YTYPCT', 'growth', 'Inflation', 'cpi growth; headline inflation', 'price', assume('cpi', 'The yearly change in consumer prices.')),
  row('UNR', '%', 'Unemployment rate', 'unemployment', 'laborforce headline'),
  row('PCORE_YTYPCT', 'growth', 'Core inflation', 'core cpi; inflation|cpi excluding food and energy'),
  row('CPIH_YTYPCT', 'growth', 'Harmonised inflation', 'hicp'),
  row('PCOREH_YTYPCT', 'growth', 'Harmonised core inflation', 'core hicp'),
  row('CPI', 'index', 'Consumer price index', 'cpi level'),
  row('PCP_YTYPCT', 'growth', 'Private consumption deflator, growth', 'pce inflation; consumption deflator'),
  row('PGDP_ANNPCT', 'growth', 'GDP deflator, growth', 'deflator'),
  row('GDP', 'lcu', 'Nominal GDP'),
  row('GDP_ANNPCT', 'growth', 'Nominal GDP growth'),
  row('GDP_USD', 'US dollars at constant exchange rates', 'GDP in US dollars', 'economy level', '', { kind: 'money' }),
  row('GDPVD', 'realppp', 'Real GDP at PPP', 'gdp ppp', '', { units: 'US dollars at constant PPP' }),
  row('GDPV_CAP', 'reallcu', 'Real GDP per capita', 'gdp capita growth'),
  row('GDPVD_CAP', 'realppp', 'Real GDP per capita at PPP', 'gdp capita ppp; real gdp capita usd', '', { units: 'US dollars at constant PPP' }),
  row('GAP', 'percent of potential GDP', 'Output gap'),
  row('GDPVTR', 'reallcu', 'Potential output', 'potential gdp', 'real'),
  row('GDPVTR_ANNPCT', 'growth', 'Potential output growth', 'potential growth; potential gdp growth', 'real'),
  ...volume('CPV', 'private consumption', 'consumption; consumer|household spending', 'private final household spending'),
  ...volume('CGV', 'government consumption', 'government|public consumption', 'final spending'),
  ...volume('ITV', 'fixed investment', 'investment; gfcf'),
  ...volume('TDDV', 'total domestic demand', 'domestic demand', 'spending'),
  ...volume('FDDV', 'final domestic demand', 'final demand', 'spending'),
  ...volume('XGSV', 'exports', 'exports', 'goods services national accounts basis'),
  ...volume('MGSV', 'imports', 'imports', 'goods services national accounts basis'),
  row('IHV', 'reallcu', 'Housing investment', 'residential investment', 'real gfcf volume'),
  row('IBV', 'reallcu', 'Business investment', 'nonresidential investment', 'real private gfcf volume'),
  row('IGV', 'reallcu', 'Government investment', 'public investment', 'real gfcf volume'),
  row('TGSVD_ANNPCT', 'growth', 'Trade volume growth', 'trade growth', 'goods services real'),
  row('CBGDPR', SIGNED, 'Current account balance', 'currentaccount', 'surplus'),
  row('CBD', '$', 'Current account balance in US dollars', 'currentaccount usd', 'surplus deficit'),
  row('FBGSQ', SIGNED, 'Trade balance', 'trade deficit|surplus; net exports', 'goods services'),
  row('NLGQ', SIGNED, 'Government budget balance', 'budget|fiscal|government deficit|balance|surplus; net lending', GOVERNMENT),
  row('NLGXQ', SIGNED, 'Government primary balance', 'primary balance|deficit|surplus', `${GOVERNMENT} budget fiscal`),
  row('GGFLQ', '%gdp', 'Gross government debt', 'government debt; debt gdp; gross financial liabilities', GOVERNMENT),
  row('GGFLMQ', '%gdp', 'Maastricht debt', '', `${GOVERNMENT} gross`),
  row('GNFLQ', '%gdp', 'Net government debt', 'net debt; net financial liabilities', GOVERNMENT),
  row('GFAR', '%gdp', 'Government financial assets', '', GOVERNMENT),
  row('GNINTQ', '%gdp', 'Net government interest payments', 'interest payments', `${GOVERNMENT} debt`),
  row('YPGTQ', '%gdp', 'Government spending', 'public spending', `${GOVERNMENT} disbursements`),
  row('YRGTQ', '%gdp', 'Government revenue', 'public revenue', GOVERNMENT),
  row('TAXQ', '%gdp', 'Taxes and social contributions', 'tax revenue|burden|gdp', 'government'),
  row('IRCB', '%', 'Central bank policy rate', 'policy|centralbank|bank|fed|key rate; fedfunds', 'interest'),
  row('IRL', '%', 'Long-term interest rate', 'longterm rate; 10y yield|rate|treasury|bond; bond|treasury yield', 'government'),
  row('IRS', '%', 'Short-term interest rate', 'shortterm|3m rate'),
  row('EXCHUD', 'local currency per US dollar', 'Exchange rate', 'currency'),
  row('EXCHEB', 'index', 'Nominal effective exchange rate', 'effective exchangerate'),
  row('EXCHER', 'index', 'Real effective exchange rate', 'real exchangerate'),
  row('PPP', 'local currency per US dollar', 'Purchasing power parity'),
  row('ET', 'people', 'Employment'),
  row('ET_ANNPCT', 'growth', 'Employment growth'),
  row('UN', 'people', 'Number of unemployed', 'unemployment level|people'),
  row('LF', 'people', 'Labor force'),
  row('LFPR1574', 'percent of population aged 15 to 74', 'Labor force participation rate', 'participation'),
  row('POP', 'people', 'Population'),
  row('POP1574', 'people', 'Working-age population'),
  row('HRS', 'hours per worker', 'Hours worked', 'working hours', 'economy'),
  row('PDTY', 'index', 'Labor productivity', 'productivity', 'economy'),
  row('ULC', 'index', 'Unit labor costs', '', 'economy'),
  row('WRT', 'lcu', 'Wage rate', 'wage', 'inflation economy', { kind: 'price' }),
  row('WSST', 'lcu', 'Compensation per employee', 'compensation', 'economy', { kind: 'price' }),
  row('YDRH', 'reallcu', 'Real household disposable income', 'disposable income', 'net'),
  row('SRATIO', 'percent of disposable income', 'Household saving rate', 'saving rate|ratio', 'net'),
  ofImf(row('NGDPDPC', '$', 'GDP per capita (current US$)', 'gdp capita nominal|usd')),
  row('GDP per capita', 'reallcu', 'GDP per capita', '', '', {
    offerings: [{ ...(outlookOfferings('GDPV_CAP')[0] as Offering), title: 'Real GDP per capita' }, weo('NGDPDPC', { title: 'GDP per capita (current US$)', units: 'current US dollars' })],
  }),
  ofImf(row('PPPGDP', 'ppp', 'Nominal GDP at PPP', 'gdp ppp current|international')),
  ofImf(row('PCPIEPCH', 'growth', 'Inflation, end of period', 'eop inflation', 'cpi')),
  ofImf(row('NGSD_NGDP', '%gdp', 'Gross national savings', 'national|gross savings; savings gdp')),
  ofImf(row('NID_NGDP', '%gdp', 'Gross capital formation', 'capital formation; investment gdp')),
  ofImf(row('GGSB_NPGDP', 'percent of potential GDP (a deficit is negative)', 'Structural budget balance', 'structural balance|deficit|surplus', `${GOVERNMENT} fiscal`)),
];
