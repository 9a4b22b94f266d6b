import type { WorldEntry } from '../entry.js';
import { assuming, type Offering } from '../offering.js';
import { INDEX, indexAt, YEARLY_CHANGE } from '../units.js';
import { BIS_PRICE_AREAS, EU_AGGREGATES, EU_AREAS, HICP_AREAS, HOUSE_PRICE_AREAS } from './coverage.js';
import { indicator } from './indicator.js';
import { bis, ecb, eurostat, imfPrices, oecd, weo, worldBank } from './offerings.js';

const hicp = (unit: string, item: string, more?: Partial<Offering>): Offering =>
  eurostat('prc_hicp_minr', `freq=M&unit=${unit}&coicop18=${item}`, {
    areas: HICP_AREAS,
    statistic: 'harmonised',
    adjusted: false,
    ...more,
  });
const ecbHicp = (item: string, suffix = 'ANR', more?: Partial<Offering>): Offering =>
  ecb(`HICP.M.U2.N.${item}.4D0.${suffix}`, { statistic: 'harmonised', adjusted: false, ...more });

const NATIONAL = { statistic: 'national', adjusted: false };
const CPIH = [assuming("This is CPIH, which includes owners' housing costs. It is not the headline CPI.", 'GBR')];
const BASE_2025 = { unit: indexAt('2025') };

/** The euro area and the EU have only the harmonised index. Their members have it after their own. */
function harmonisedAround(
  national: Offering[],
  unit: string,
  item: string,
  ofEcb: Offering[],
  more?: Partial<Offering>,
): Offering[] {
  const countries = new Set([...HICP_AREAS].filter((area) => !EU_AGGREGATES.has(area)));
  return [
    hicp(unit, item, { areas: EU_AGGREGATES, ...more }),
    ...ofEcb,
    ...national,
    hicp(unit, item, { areas: countries, ...more }),
  ];
}

/** The OECD's euro area is the harmonised index too. */
const ofOecd = (id: string): Offering[] => [
  oecd(id, { areas: new Set(['EMU']), statistic: 'harmonised' }),
  oecd(id, { statistic: 'national', notes: CPIH }),
];

const INFLATION = [
  worldBank('FP.CPI.TOTL.ZG'),
  weo('PCPIPCH'),
  ...harmonisedAround(
    [
      ...ofOecd('CPI'),
      imfPrices('_T', { ...NATIONAL, fromIndex: true }),
      bis('WS_LONG_CPI', 'M.*.628', BIS_PRICE_AREAS, { ...NATIONAL, fromIndex: true }),
    ],
    'RCH_A',
    'TOTAL',
    [ecbHicp('000000')],
  ),
];

const PRICE_INDEX = [
  worldBank('FP.CPI.TOTL'),
  weo('PCPI', { unit: INDEX }),
  ...harmonisedAround(
    [imfPrices('_T', { ...NATIONAL, unit: INDEX }), bis('WS_LONG_CPI', 'M.*.628', BIS_PRICE_AREAS, NATIONAL)],
    'I25',
    'TOTAL',
    [ecbHicp('000000', 'INX', BASE_2025)],
    BASE_2025,
  ),
];

const ofEurostat = (...offerings: Offering[]): Pick<WorldEntry, 'home' | 'offerings'> => ({ home: 'EMU', offerings });
const HICP = 'price headline flash estimate centralbank';
const HOUSES = 'house|property|residential|realestate price; house inflation; house cost; house market index';
const housePrices = (value: string): Offering =>
  bis('WS_SPP', `Q.*.${value}.628`, HOUSE_PRICE_AREAS, {
    notes: [assuming('An index: it says how prices have moved, and not what a home costs.')],
  });

export const PRICES: WorldEntry[] = [
  indicator({
    id: 'FP.CPI.TOTL.ZG',
    title: 'Inflation',
    unit: YEARLY_CHANGE,
    names: 'cpi inflation|growth|rate|percent; price growth; headline inflation',
    also: 'price',
    assumes: 'cpi',
    assumption: 'The yearly change in consumer prices. Ask for "CPI index" for the level.',
    offerings: INFLATION,
    index: 'FP.CPI.TOTL',
  }),
  indicator({
    id: 'FP.CPI.TOTL',
    title: 'Consumer price index',
    unit: indexAt('2010'),
    names: 'cpi level',
    also: 'price headline item',
    // These words come here when the yearly rate cannot answer them, as for a change on the month.
    assumes: 'cpi|inflation growth',
    assumption: 'From the price index. Ask for "inflation" for its change on the year.',
    offerings: PRICE_INDEX,
    related: 'Inflation',
  }),
  indicator({
    id: 'CPI_CORE',
    title: 'Core inflation',
    unit: YEARLY_CHANGE,
    names: 'core cpi; inflation|cpi excluding food and energy',
    also: 'flash',
    offerings: harmonisedAround(ofOecd('CPI_CORE'), 'RCH_A', 'TOT_X_NRG_FOOD', [ecbHicp('XEF000')]),
  }),
  indicator({
    id: 'CPI_FOOD',
    title: 'Food inflation',
    unit: YEARLY_CHANGE,
    names: 'food cpi|hicp; food price growth',
    also: 'price',
    offerings: [hicp('RCH_A', 'CP01', { areas: EU_AREAS }), imfPrices('CP01', { ...NATIONAL, fromIndex: true })],
  }),
  indicator({
    id: 'HICP',
    title: 'Harmonised inflation (HICP)',
    unit: YEARLY_CHANGE,
    names: 'hicp; harmonized inflation; flash inflation|cpi',
    also: HICP,
    ...ofEurostat(hicp('RCH_A', 'TOTAL'), ecbHicp('000000')),
    index: 'HICP_INDEX',
  }),
  indicator({
    id: 'HICP_INDEX',
    title: 'Harmonised price index',
    unit: BASE_2025.unit,
    names: 'hicp level|index',
    also: `${HICP} inflation item`,
    assumes: 'hicp growth',
    assumption: 'From the price index. Ask for "HICP" for its change on the year.',
    ...ofEurostat(hicp('I25', 'TOTAL'), ecbHicp('000000', 'INX')),
  }),
  indicator({
    id: 'HICP_CORE',
    title: 'Harmonised core inflation',
    unit: YEARLY_CHANGE,
    names: 'core hicp; hicp excluding food and energy',
    also: HICP,
    ...ofEurostat(hicp('RCH_A', 'TOT_X_NRG_FOOD'), ecbHicp('XEF000')),
  }),
  indicator({
    id: 'HICP_ENERGY',
    title: 'Energy inflation',
    unit: YEARLY_CHANGE,
    names: 'energy hicp|cpi',
    also: 'price harmonized',
    offerings: [hicp('RCH_A', 'NRG'), ecbHicp('NRGY00')],
  }),
  indicator({
    id: 'HICP_SERVICES',
    title: 'Services inflation',
    unit: YEARLY_CHANGE,
    names: 'services hicp|cpi',
    also: 'price harmonized',
    offerings: [hicp('RCH_A', 'SERV'), ecbHicp('SERV00')],
  }),
  indicator({
    id: 'NY.GDP.DEFL.KD.ZG',
    title: 'Inflation, GDP deflator',
    unit: YEARLY_CHANGE,
    names: 'deflator growth|inflation',
  }),
  indicator({ id: 'NY.GDP.DEFL.ZS', title: 'GDP deflator', unit: INDEX }),
  indicator({
    id: 'WS_SPP',
    title: 'House price index',
    unit: indexAt('2010'),
    names: HOUSES,
    also: 'nominal',
    offerings: [housePrices('N'), eurostat('prc_hpi_q', 'freq=Q&purchase=TOTAL&unit=I15_Q', { unit: indexAt('2015') })],
  }),
  indicator({
    id: 'WS_SPP real',
    title: 'Real house price index',
    unit: indexAt('2010'),
    names: 'real house|property|residential|realestate price',
    offerings: [housePrices('R')],
  }),
];
