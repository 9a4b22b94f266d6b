import type { WorldEntry } from '../entry.js';
import { assuming, type Offering } from '../offering.js';
import { BIS_PRICE_AREAS, EU_AGGREGATES, EU_AREAS, HICP_AREAS, HOUSE_PRICE_AREAS } from './coverage.js';
import { bis, ecb, eurostat, imfPrices, oecd, weo, worldBank } from './offerings.js';
import { assume, row } from './rows.js';

const hicp = (unit: string, item: string, more?: Partial<Offering>): Offering => eurostat('prc_hicp_minr', `freq=M&unit=${unit}&coicop18=${item}`, { areas: HICP_AREAS, statistic: 'harmonised', adjusted: false, ...more });
const ecbHicp = (item: string, suffix = 'ANR', more?: Partial<Offering>): Offering => ecb(`HICP.M.U2.N.${item}.4D0.${suffix}`, { statistic: 'harmonised', adjusted: false, ...more });

const NATIONAL = { statistic: 'national', adjusted: false };
const CPIH = [assuming("This is CPIH, which includes owners' housing costs. It is not the headline CPI.", 'GBR')];
const BASE_2025 = { units: 'index, 2025 = 100' };

/** The euro area and the EU have only the harmonised index. Their members have it after their own. */
function harmonisedAround(national: Offering[], unit: string, item: string, ofEcb: Offering[], more?: Partial<Offering>): Offering[] {
  const countries = new Set([...HICP_AREAS].filter((area) => !EU_AGGREGATES.has(area)));
  return [hicp(unit, item, { areas: EU_AGGREGATES, ...more }), ...ofEcb, ...national, hicp(unit, item, { areas: countries, ...more })];
}

/** The OECD's euro area is the harmonised index too. */
const ofOecd = (id: string): Offering[] => [oecd(id, { areas: new Set(['EMU']), statistic: 'harmonised' }), oecd(id, { statistic: 'national', notes: CPIH })];

const INFLATION = [worldBank('FP.CPI.TOTL.ZG'), weo('PCPIPCH'), ...harmonisedAround([...ofOecd('CPI'), imfPrices('_T', { ...NATIONAL, fromIndex: true }), bis('WS_LONG_CPI', 'M.*.628', BIS_PRICE_AREAS, { ...NATIONAL, fromIndex: true })], 'RCH_A', 'TOTAL', [ecbHicp('000000')])];

const PRICE_INDEX = [worldBank('FP.CPI.TOTL'), weo('PCPI', { units: 'index' }), ...harmonisedAround([imfPrices('_T', { ...NATIONAL, units: 'index' }), bis('WS_LONG_CPI', 'M.*.628', BIS_PRICE_AREAS, NATIONAL)], 'I25', 'TOTAL', [ecbHicp('000000', 'INX', BASE_2025)], BASE_2025)];

const ofEurostat = (...offerings: Offering[]): Partial<WorldEntry> => ({ home: 'EMU', offerings });
const HICP = 'price headline flash estimate centralbank';
const HOUSES = 'house|property|residential|realestate price; house inflation; house cost; house market index';
const housePrices = (value: string): Offering => bis('WS_SPP', `Q.*.${value}.628`, HOUSE_PRICE_AREAS, { notes: [assuming('An index: it says how prices have moved, and not what a home costs.')] });

export const PRICES: WorldEntry[] = [
  row('FP.CPI.TOTL.ZG', 'growth', 'Inflation', 'cpi inflation|growth|rate|percent; price growth; headline inflation', 'price', {
    offerings: INFLATION,
    index: 'FP.CPI.TOTL',
    ...assume('cpi', 'The yearly change in consumer prices. Ask for "CPI index" for the level.'),
  }),
  row('FP.CPI.TOTL', 'index', 'Consumer price index', 'cpi level', 'price headline', {
    units: 'index, 2010 = 100',
    offerings: PRICE_INDEX,
    related: 'Inflation',
    // These words come here when the yearly rate cannot answer them, as for a change on the month.
    ...assume('cpi|inflation growth', 'From the price index. Ask for "inflation" for its change on the year.'),
  }),
  row('CPI_CORE', 'growth', 'Core inflation', 'core cpi; inflation|cpi excluding food and energy', 'flash', { offerings: harmonisedAround(ofOecd('CPI_CORE'), 'RCH_A', 'TOT_X_NRG_FOOD', [ecbHicp('XEF000')]) }),
  row('CPI_FOOD', 'growth', 'Food inflation', 'food cpi|hicp; food price growth', 'price', { offerings: [hicp('RCH_A', 'CP01', { areas: EU_AREAS }), imfPrices('CP01', { ...NATIONAL, fromIndex: true })] }),
  row('HICP', 'growth', 'Harmonised inflation (HICP)', 'hicp; harmonized inflation; flash inflation|cpi', HICP, { ...ofEurostat(hicp('RCH_A', 'TOTAL'), ecbHicp('000000')), index: 'HICP_INDEX' }),
  row('HICP_INDEX', 'index', 'Harmonised price index', 'hicp level|index', `${HICP} inflation`, { ...BASE_2025, ...ofEurostat(hicp('I25', 'TOTAL'), ecbHicp('000000', 'INX')), ...assume('hicp growth', 'From the price index. Ask for "HICP" for its change on the year.') }),
  row('HICP_CORE', 'growth', 'Harmonised core inflation', 'core hicp; hicp excluding food and energy', HICP, ofEurostat(hicp('RCH_A', 'TOT_X_NRG_FOOD'), ecbHicp('XEF000'))),
  row('HICP_ENERGY', 'growth', 'Energy inflation', 'energy hicp|cpi', 'price harmonized', { offerings: [hicp('RCH_A', 'NRG'), ecbHicp('NRGY00')] }),
  row('HICP_SERVICES', 'growth', 'Services inflation', 'services hicp|cpi', 'price harmonized', { offerings: [hicp('RCH_A', 'SERV'), ecbHicp('SERV00')] }),
  row('NY.GDP.DEFL.KD.ZG', 'growth', 'Inflation, GDP deflator', 'deflator growth|inflation'),
  row('NY.GDP.DEFL.ZS', 'index', 'GDP deflator'),
  row('WS_SPP', 'index', 'House price index', HOUSES, 'nominal', { units: 'index, 2010 = 100', offerings: [housePrices('N'), eurostat('prc_hpi_q', 'freq=Q&purchase=TOTAL&unit=I15_Q', { units: 'index, 2015 = 100' })] }),
  row('WS_SPP real', 'index', 'Real house price index', 'real house|property|residential|realestate price', '', { units: 'index, 2010 = 100', offerings: [housePrices('R')] }),
];
