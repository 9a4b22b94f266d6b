import type { Instrument } from '../entry.js';

/** A future as its nearest contract, month after month. */
export interface Chain extends Instrument {
  /** Yahoo's suffix for its single contracts. */
  exchange?: 'CMX' | 'NYM' | 'CBT' | 'NYB' | 'CME';
}

interface Future extends Partial<Omit<Chain, 'id' | 'type'>> {
  root: string;
  /** Without the word "futures". */
  title: string;
}

const ROWS: Future[] = [
  // Metals
  { root: 'GC', title: 'Gold', exchange: 'CMX', per: 'troy ounce', names: 'gold', also: 'comex cme bullion' },
  { root: 'SI', title: 'Silver', exchange: 'CMX', per: 'troy ounce', names: 'silver', also: 'comex' },
  { root: 'HG', title: 'Copper', exchange: 'CMX', per: 'pound', names: 'copper', also: 'comex' },
  { root: 'PL', title: 'Platinum', exchange: 'NYM', per: 'troy ounce', names: 'platinum', also: 'nymex' },
  { root: 'PA', title: 'Palladium', exchange: 'NYM', per: 'troy ounce', names: 'palladium', also: 'nymex' },
  { root: 'ALI', title: 'Aluminum', exchange: 'CMX', per: 'metric ton', names: 'aluminum', also: 'comex' },
  { root: 'HRC', title: 'Hot-rolled coil steel', exchange: 'CMX', per: 'short ton', names: 'steel; hrc' },
  { root: 'TIO', title: 'Iron ore', per: 'metric ton', names: 'iron ore' },

  // Energy
  {
    root: 'CL',
    title: 'WTI crude oil',
    exchange: 'NYM',
    per: 'barrel',
    names: 'wti',
    also: 'nymex light sweet',
    related: 'DCOILWTICO',
    assumes: 'oil',
    assumption: 'West Texas Intermediate. Ask for "Brent" for the international benchmark.',
  },
  {
    root: 'BZ',
    title: 'Brent crude oil',
    exchange: 'NYM',
    per: 'barrel',
    names: 'brent',
    also: 'ice',
    related: 'DCOILBRENTEU',
  },
  {
    root: 'NG',
    title: 'Henry Hub natural gas',
    exchange: 'NYM',
    per: 'MMBtu',
    names: 'natural gas; henry hub',
    also: 'nymex',
    related: 'DHHNGSP',
  },
  {
    root: 'TTF',
    title: 'Dutch TTF natural gas',
    exchange: 'NYM',
    per: 'MWh',
    names: 'ttf; european|europe gas',
    currency: 'EUR',
    area: 'NLD',
  },
  {
    root: 'RB',
    title: 'RBOB gasoline',
    exchange: 'NYM',
    per: 'gallon',
    names: 'rbob; wholesale gasoline; gasoline futures',
    also: 'nymex gas',
  },
  {
    root: 'HO',
    title: 'Heating oil',
    exchange: 'NYM',
    per: 'gallon',
    names: 'heating oil; ulsd; diesel futures',
    also: 'nymex',
    related: 'DHOILNYH',
  },

  // Crops
  { root: 'ZC', title: 'Corn', exchange: 'CBT', per: 'bushel', names: 'corn', also: 'cbot' },
  {
    root: 'ZW',
    title: 'Chicago wheat',
    exchange: 'CBT',
    per: 'bushel',
    names: 'wheat',
    also: 'cbot srw soft red winter',
  },
  {
    root: 'KE',
    title: 'Kansas City hard red winter wheat',
    exchange: 'CBT',
    per: 'bushel',
    names: 'kc|hrw|hard wheat',
  },
  { root: 'ZS', title: 'Soybean', exchange: 'CBT', per: 'bushel', names: 'soybean', also: 'cbot' },
  {
    root: 'ZM',
    title: 'Soybean meal',
    exchange: 'CBT',
    per: 'short ton',
    names: 'soybean meal; soymeal',
    also: 'cbot',
  },
  { root: 'ZL', title: 'Soybean oil', exchange: 'CBT', per: 'pound', names: 'soybean oil; soyoil', also: 'cbot' },
  { root: 'ZO', title: 'Oat', exchange: 'CBT', per: 'bushel', names: 'oats', also: 'cbot' },
  { root: 'ZR', title: 'Rough rice', exchange: 'CBT', per: 'hundredweight', names: 'rice', also: 'cbot' },
  { root: 'KC', title: 'Arabica coffee', exchange: 'NYB', per: 'pound', names: 'coffee; arabica', also: 'ice' },
  { root: 'SB', title: 'Raw sugar', exchange: 'NYB', per: 'pound', names: 'sugar', also: 'ice 11' },
  { root: 'CC', title: 'Cocoa', exchange: 'NYB', per: 'metric ton', names: 'cocoa|cacao', also: 'ice' },
  { root: 'CT', title: 'Cotton', exchange: 'NYB', per: 'pound', names: 'cotton', also: 'ice' },
  { root: 'OJ', title: 'Orange juice', exchange: 'NYB', per: 'pound', names: 'orange juice; fcoj', also: 'frozen' },
  { root: 'LBR', title: 'Lumber', exchange: 'CME', per: 'thousand board feet', names: 'lumber', also: 'cme' },

  // Livestock and dairy
  { root: 'LE', title: 'Live cattle', exchange: 'CME', per: 'pound', names: 'cattle', also: 'cme' },
  { root: 'GF', title: 'Feeder cattle', exchange: 'CME', per: 'pound', names: 'feeder cattle', also: 'cme' },
  { root: 'HE', title: 'Lean hog', exchange: 'CME', per: 'pound', names: 'hogs', also: 'cme' },
  { root: 'DC', title: 'Class III milk', exchange: 'CME', per: 'hundredweight', names: 'milk futures', also: 'cme' },

  // Share indices
  { root: 'ES', title: 'E-mini S&P 500', exchange: 'CME', names: 's&p futures|emini', also: 'emini index' },
  { root: 'NQ', title: 'E-mini Nasdaq 100', exchange: 'CME', names: 'nasdaq futures|emini', also: 'emini index' },
  { root: 'YM', title: 'E-mini Dow', exchange: 'CBT', names: 'dow futures|emini', also: 'emini jones index' },
  { root: 'RTY', title: 'E-mini Russell 2000', exchange: 'CME', names: 'russell futures|emini', also: 'emini index' },

  // Interest rates
  { root: 'ZT', title: '2-year Treasury note', exchange: 'CBT', names: '2y futures', also: 'cbot' },
  { root: 'ZF', title: '5-year Treasury note', exchange: 'CBT', names: '5y futures', also: 'cbot' },
  { root: 'ZN', title: '10-year Treasury note', exchange: 'CBT', names: '10y futures', also: 'cbot' },
  { root: 'ZB', title: '30-year Treasury bond', exchange: 'CBT', names: '30y futures', also: 'cbot' },
  { root: 'ZQ', title: 'Fed funds', exchange: 'CBT', also: '30d' },
];

export const FUTURES: Chain[] = ROWS.map(({ root, title, ...rest }) => ({
  id: `${root}=F`,
  title: `${title} futures`,
  type: 'future',
  currency: 'USD',
  names: '',
  also: '',
  ...rest,
}));
