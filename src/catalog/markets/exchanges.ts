import { SHARES } from '../../request/lexicon/english/market-terms.js';

interface Exchange {
  place: string;
  area: string;
  currency: string;
  /** What a request may say to mean a listing there. */
  words: string;
}

/** By Yahoo's suffix. */
const EXCHANGES: Record<string, Exchange> = {
  '': { place: 'US', area: 'USA', currency: 'USD', words: `nyse nasdaq arca adr ads ${SHARES.us}` },
  L: { place: 'London', area: 'GBR', currency: 'GBP', words: 'lse london' },
  DE: { place: 'Frankfurt', area: 'DEU', currency: 'EUR', words: 'xetra frankfurt' },
  PA: { place: 'Paris', area: 'FRA', currency: 'EUR', words: 'euronext paris' },
  AS: { place: 'Amsterdam', area: 'NLD', currency: 'EUR', words: 'euronext amsterdam' },
  MI: { place: 'Milan', area: 'ITA', currency: 'EUR', words: 'milan' },
  MC: { place: 'Madrid', area: 'ESP', currency: 'EUR', words: 'madrid' },
  BR: { place: 'Brussels', area: 'BEL', currency: 'EUR', words: 'euronext brussels' },
  HE: { place: 'Helsinki', area: 'FIN', currency: 'EUR', words: 'helsinki' },
  SW: { place: 'Zurich', area: 'CHE', currency: 'CHF', words: 'zurich' },
  CO: { place: 'Copenhagen', area: 'DNK', currency: 'DKK', words: 'copenhagen' },
  ST: { place: 'Stockholm', area: 'SWE', currency: 'SEK', words: 'stockholm' },
  OL: { place: 'Oslo', area: 'NOR', currency: 'NOK', words: 'oslo' },
  T: { place: 'Tokyo', area: 'JPN', currency: 'JPY', words: 'tse tokyo' },
  HK: { place: 'Hong Kong', area: 'HKG', currency: 'HKD', words: `hkex ${SHARES.hongKong}` },
  SS: { place: 'Shanghai', area: 'CHN', currency: 'CNY', words: `sse shanghai ${SHARES.mainland}` },
  SZ: { place: 'Shenzhen', area: 'CHN', currency: 'CNY', words: `szse shenzhen ${SHARES.mainland}` },
  KS: { place: 'Seoul', area: 'KOR', currency: 'KRW', words: 'krx seoul' },
  TW: { place: 'Taipei', area: 'TWN', currency: 'TWD', words: `twse taipei ${SHARES.taiwan}` },
  NS: { place: 'Mumbai', area: 'IND', currency: 'INR', words: 'nse' },
  AX: { place: 'Sydney', area: 'AUS', currency: 'AUD', words: 'asx' },
  TO: { place: 'Toronto', area: 'CAN', currency: 'CAD', words: 'tsx toronto' },
  SA: { place: 'São Paulo', area: 'BRA', currency: 'BRL', words: 'b3' },
  SI: { place: 'Singapore', area: 'SGP', currency: 'SGD', words: 'sgx' },
  SR: { place: 'Riyadh', area: 'SAU', currency: 'SAR', words: 'tadawul' },
  JO: { place: 'Johannesburg', area: 'ZAF', currency: 'ZAR', words: 'jse' },
};

const UNKNOWN: Exchange = { place: '', area: '', currency: '', words: '' };

export const exchangeOf = (symbol: string): Exchange => EXCHANGES[symbol.split('.')[1] ?? ''] ?? UNKNOWN;

/** The words for a country's exchanges. */
export const exchangesOf = (area: string): string =>
  Object.values(EXCHANGES)
    .flatMap((exchange) => (exchange.area === area ? exchange.words : []))
    .join(' ');
