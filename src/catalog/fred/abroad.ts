// Series about other economies that only FRED has here. Each is named with its place, or by a name of its own.

import { money, remade } from '../../series/unit.js';
import type { FredEntry } from '../entry.js';
import {
  asPrice,
  atAnnualRate,
  CENTRED_INDEX,
  DOLLARS,
  EUROS,
  INDEX,
  inScale,
  PERCENT,
  per,
  quantity,
  real,
} from '../units.js';
import { alike } from './rows.js';
import { series } from './series.js';

const HUNDRED_MILLION_YEN = remade(money('JPY', 'yen'), { scale: 1e8 }, { scale: '100 million ' });

const inEach = (
  areas: Record<string, [id: string, place: string]>,
  fields: (place: string) => Omit<Parameters<typeof series>[0], 'id'>,
): FredEntry[] => Object.entries(areas).map(([area, [id, place]]) => series({ id, area, ...fields(place) }));

const BARRELS_A_DAY = per(quantity('barrels'), 'day');

/** Each place's title, and then its other names. */
const OIL_EXPORTERS = {
  SAU: ['Saudi Arabia', 'saudi'],
  ARE: ['the United Arab Emirates', 'uae'],
  IRN: ['Iran'],
  IRQ: ['Iraq'],
  KWT: ['Kuwait'],
  QAT: ['Qatar'],
};

/** From the IMF's regional outlook, whose last years are forecasts. */
const OIL = Object.entries(OIL_EXPORTERS).flatMap(([area, places]) =>
  [
    { id: 'NGDPMOMBD', title: 'Crude oil production', names: 'oil production|output', unit: BARRELS_A_DAY },
    { id: 'NXGOCMBD', title: 'Crude oil exports', names: 'oil exports', unit: BARRELS_A_DAY },
    {
      id: 'PZPIOILBEGUSD',
      title: 'Fiscal breakeven oil price',
      names: 'breakeven oil',
      unit: asPrice(per(DOLLARS, 'barrel')),
    },
  ].map(({ id, title, names, unit }) =>
    series({
      id: `${area}${id}`,
      area,
      title: `${title} of ${places[0]}`,
      frequency: 'annual',
      unit,
      names: places.map((place) => `${names} ${place}`).join('; '),
      also: area === 'IRN' ? 'imf islamic republic' : 'imf',
      projected: true,
    }),
  ),
);

const POSTINGS = Object.entries({
  CAN: ['CA', 'Canada', 'canada'],
  GBR: ['GB', 'the United Kingdom', 'uk|britain|united_kingdom'],
  DEU: ['DE', 'Germany', 'germany'],
  FRA: ['FR', 'France', 'france'],
  AUS: ['AU', 'Australia', 'australia'],
}).flatMap(([area, [code, place, names]]) =>
  alike(
    { area, frequency: 'daily', adjusted: true, unit: INDEX },
    {
      [`IHLIDX${code}`]: [`Job postings on Indeed in ${place}`, `postings ${names}`],
      [`IHLIDX${code}TPSOFTDEVE`]: [
        `Software development job postings on Indeed in ${place}`,
        `software postings ${names}`,
        'developer engineer',
      ],
    },
  ),
);

const QUARTERLY = { frequency: 'quarterly', adjusted: true } as const;
const YEN = money('JPY', 'yen');

/** The World Bank's levels are annual. Each of these has a word of its own, so that a plain "GDP" stays with those. */
const QUARTERLY_GDP = [
  ...inEach(
    {
      DEU: ['CLVMNACSCAB1GQDE', 'Germany'],
      FRA: ['CLVMNACSCAB1GQFR', 'France'],
      ITA: ['CLVMNACSCAB1GQIT', 'Italy'],
    },
    (place) => ({
      ...QUARTERLY,
      title: `Chain-linked real GDP of ${place}`,
      unit: inScale('million', real(EUROS, { method: 'chained', period: '2010' })),
      aggregate: 'sum',
    }),
  ),
  series({
    ...QUARTERLY,
    id: 'CLVMEURSCAB1GQEA19',
    area: 'EMU',
    title: 'Chain-linked real GDP of the euro area of 19',
    unit: inScale('million', real(EUROS, { method: 'chained', period: '2010' })),
    aggregate: 'sum',
  }),
  ...alike(
    { ...QUARTERLY, area: 'JPN', unit: atAnnualRate(inScale('billion', real(YEN, { method: 'chained' }))) },
    { JPNRGDPEXP: ['Cabinet Office real GDP of Japan'] },
  ),
  ...alike(
    { ...QUARTERLY, area: 'JPN', unit: atAnnualRate(inScale('billion', YEN)) },
    { JPNNGDP: ['Cabinet Office nominal GDP of Japan'] },
  ),
];

export const ABROAD: FredEntry[] = [
  series({
    id: 'ECBASSETSW',
    area: 'EMU',
    title: 'Central bank assets of the euro area',
    frequency: 'weekly',
    unit: inScale('million', EUROS),
    aggregate: 'end',
    names: 'eurosystem|euro_area_centralbank|european_centralbank|eurozone_centralbank assets|balancesheet',
    also: '11 19 countries',
  }),
  series({
    id: 'JPNASSETS',
    area: 'JPN',
    title: 'Bank of Japan total assets',
    unit: HUNDRED_MILLION_YEN,
    aggregate: 'end',
    names: 'boj|bank_of_japan assets|balancesheet; japan centralbank assets|balancesheet',
  }),
  series({
    id: 'IUDSOIA',
    area: 'GBR',
    title: 'SONIA',
    frequency: 'daily',
    unit: PERCENT,
    names: 'sterling overnight index average; uk|gbp|sterling sonia',
    also: 'interest',
  }),
  series({ id: 'IUDZOS2', area: 'GBR', title: 'SONIA compounded index', frequency: 'daily', unit: INDEX }),
  ...inEach(
    {
      CHN: ['INTDSRCNM193N', 'China'],
      BRA: ['INTDSRBRM193N', 'Brazil'],
      KOR: ['INTDSRKRM193N', 'Korea'],
      TUR: ['INTDSRTRM193N', 'Turkey'],
    },
    (place) => ({ title: `Discount rate in ${place}`, unit: PERCENT, also: 'interest centralbank republic' }),
  ),
  ...inEach({ BRA: ['INTGSTBRM193N', 'Brazil'], MEX: ['INTGSTMXM193N', 'Mexico'] }, (place) => ({
    title: `Treasury bill rate in ${place}`,
    unit: PERCENT,
    also: 'interest government securities',
  })),
  ...inEach(
    { CHN: ['CHNMAINLANDEPU', 'China'], IND: ['INDEPUINDXM', 'India'], EUU: ['EUEPUINDXM', 'Europe'] },
    (place) => ({
      title: `Economic policy uncertainty index for ${place}`,
      unit: INDEX,
      names: `${place} policy uncertainty; ${place} epu`,
      also: place === 'China' ? 'mainland papers' : '',
    }),
  ),
  ...QUARTERLY_GDP,
  ...OIL,
  ...POSTINGS,
  ...inEach({ CHN: ['WUICHN', 'China'], IDN: ['WUIIDN', 'Indonesia'], TUR: ['WUITUR', 'Turkey'] }, (place) => ({
    title: `World Uncertainty Index for ${place}`,
    frequency: 'quarterly',
    unit: INDEX,
    names: `wui ${place}`,
  })),
  series({
    id: 'SNBMONTBASE',
    area: 'CHE',
    title: 'Swiss monetary base',
    unit: inScale('million', money('CHF', 'Swiss francs')),
    names: 'switzerland|snb|swiss_centralbank monetary base',
  }),
  series({
    id: 'IGREA',
    area: 'WLD',
    title: 'Global real economic activity index',
    unit: CENTRED_INDEX,
    names: 'kilian',
    also: 'dallas fed',
  }),
];
