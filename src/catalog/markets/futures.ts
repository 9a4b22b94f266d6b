import type { Instrument } from '../entry.js';

function future(root: string, title: string, per: string | undefined, names: string, also = '', extra: Partial<Instrument> = {}): Instrument {
  return { id: `${root}=F`, title: `${title} futures`, type: 'future', currency: 'USD', per, names, also, ...extra };
}

export const FUTURES: Instrument[] = [
  future('GC', 'Gold', 'troy ounce', 'gold', 'comex cme bullion'),
  future('SI', 'Silver', 'troy ounce', 'silver', 'comex'),
  future('HG', 'Copper', 'pound', 'copper', 'comex'),
  future('PL', 'Platinum', 'troy ounce', 'platinum', 'nymex'),
  future('PA', 'Palladium', 'troy ounce', 'palladium', 'nymex'),
  future('ALI', 'Aluminum', 'metric ton', 'aluminum', 'comex'),
  future('HRC', 'Hot-rolled coil steel', 'short ton', 'steel; hrc'),
  future('TIO', 'Iron ore', 'metric ton', 'iron ore'),
  future('CL', 'WTI crude oil', 'barrel', 'wti', 'nymex light sweet', {
    related: 'DCOILWTICO',
    assumes: 'oil',
    assumption: 'West Texas Intermediate. Ask for "Brent" for the international benchmark.',
  }),
  future('BZ', 'Brent crude oil', 'barrel', 'brent', 'ice', { related: 'DCOILBRENTEU' }),
  future('NG', 'Henry Hub natural gas', 'MMBtu', 'natural gas; henryhub', 'nymex', { related: 'DHHNGSP' }),
  future('TTF', 'Dutch TTF natural gas', 'MWh', 'ttf; european|europe gas', '', { currency: 'EUR', area: 'NLD' }),
  future('RB', 'RBOB gasoline', 'gallon', 'rbob; wholesale gasoline; gasoline futures', 'nymex gas'),
  future('HO', 'Heating oil', 'gallon', 'heating oil; ulsd; diesel futures', 'nymex', { related: 'DHOILNYH' }),
  future('ZC', 'Corn', 'bushel', 'corn', 'cbot'),
  future('ZW', 'Chicago wheat', 'bushel', 'wheat', 'cbot srw soft red winter'),
  future('KE', 'Kansas City hard red winter wheat', 'bushel', 'kc|hrw|hard wheat'),
  future('ZS', 'Soybean', 'bushel', 'soybean', 'cbot'),
  future('ZM', 'Soybean meal', 'short ton', 'soybean meal; soymeal', 'cbot'),
  future('ZL', 'Soybean oil', 'pound', 'soybean oil; soyoil', 'cbot'),
  future('ZO', 'Oat', 'bushel', 'oats', 'cbot'),
  future('ZR', 'Rough rice', 'hundredweight', 'rice', 'cbot'),
  future('KC', 'Arabica coffee', 'pound', 'coffee; arabica', 'ice'),
  future('SB', 'Raw sugar', 'pound', 'sugar', 'ice 11'),
  future('CC', 'Cocoa', 'metric ton', 'cocoa|cacao', 'ice'),
  future('CT', 'Cotton', 'pound', 'cotton', 'ice'),
  future('OJ', 'Orange juice', 'pound', 'orange juice; fcoj', 'frozen'),
  future('LBR', 'Lumber', 'thousand board feet', 'lumber', 'cme'),
  future('LE', 'Live cattle', 'pound', 'cattle', 'cme'),
  future('GF', 'Feeder cattle', 'pound', 'feeder cattle', 'cme'),
  future('HE', 'Lean hog', 'pound', 'hogs', 'cme'),
  future('DC', 'Class III milk', 'hundredweight', 'milk futures', 'cme'),
  future('ES', 'E-mini S&P 500', undefined, 's&p futures|emini', 'emini index'),
  future('NQ', 'E-mini Nasdaq 100', undefined, 'nasdaq futures|emini', 'emini index'),
  future('YM', 'E-mini Dow', undefined, 'dow futures|emini', 'emini jones index'),
  future('RTY', 'E-mini Russell 2000', undefined, 'russell futures|emini', 'emini index'),
  future('ZT', '2-year Treasury note', undefined, '2y futures', 'cbot'),
  future('ZF', '5-year Treasury note', undefined, '5y futures', 'cbot'),
  future('ZN', '10-year Treasury note', undefined, '10y futures', 'cbot'),
  future('ZB', '30-year Treasury bond', undefined, '30y futures', 'cbot'),
  future('ZQ', 'Fed funds', undefined, '', '30d'),
];

/** Yahoo's suffix for the single contracts of each root. */
const ROOTS = {
  CMX: 'GC SI HG ALI HRC',
  NYM: 'CL BZ NG RB HO PL PA TTF',
  CBT: 'ZC ZW KE ZS ZM ZL ZO ZR YM ZT ZF ZN ZB ZQ',
  NYB: 'KC SB CC CT OJ',
  CME: 'LE GF HE DC LBR ES NQ RTY',
};
const MONTH_CODES = 'FGHJKMNQUVXZ';
const CONTRACT = new RegExp(`^([A-Z]{2,3})([${MONTH_CODES}])(?:20)?(\\d\\d)(?:\\.([A-Z]{3}))?$`);

/** One month's contract: `CLU20`, `CLU2020` or `CLU20.NYM`. */
export function contractOf(symbol: string): Instrument | undefined {
  const [, root = '', code = '', year, typedSuffix] = CONTRACT.exec(symbol) ?? [];
  const [suffix] = Object.entries(ROOTS).find(([, roots]) => roots.split(' ').includes(root)) ?? [];
  const chain = FUTURES.find(({ id }) => id === `${root}=F`);
  if (!suffix || !chain || (typedSuffix ?? suffix) !== suffix) return undefined;
  const month = String(MONTH_CODES.indexOf(code) + 1).padStart(2, '0');
  const { type, currency, per, title } = chain;
  return { id: `${root}${code}${year}.${suffix}`, title: `${title}, 20${year}-${month} contract`, type, currency, per, also: title };
}
