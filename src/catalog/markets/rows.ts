import type { Instrument, InstrumentType } from '../entry.js';

/** Yahoo's exchange suffix → the currency and the country of its listings, and its name. */
const EXCHANGES: Record<string, [currency: string, area: string, exchange: string]> = {
  '': ['USD', 'USA', 'nyse nasdaq arca'],
  L: ['GBP', 'GBR', 'lse london'],
  DE: ['EUR', 'DEU', 'xetra frankfurt'],
  PA: ['EUR', 'FRA', 'euronext paris'],
  AS: ['EUR', 'NLD', 'euronext amsterdam'],
  MI: ['EUR', 'ITA', 'milan'],
  MC: ['EUR', 'ESP', 'madrid'],
  BR: ['EUR', 'BEL', 'euronext brussels'],
  HE: ['EUR', 'FIN', 'helsinki'],
  SW: ['CHF', 'CHE', 'zurich'],
  CO: ['DKK', 'DNK', 'copenhagen'],
  ST: ['SEK', 'SWE', 'stockholm'],
  OL: ['NOK', 'NOR', 'oslo'],
  T: ['JPY', 'JPN', 'tse tokyo'],
  HK: ['HKD', 'HKG', 'hkex'],
  SS: ['CNY', 'CHN', 'sse shanghai'],
  SZ: ['CNY', 'CHN', 'szse shenzhen'],
  KS: ['KRW', 'KOR', 'krx seoul'],
  TW: ['TWD', 'TWN', 'twse taipei'],
  NS: ['INR', 'IND', 'nse'],
  AX: ['AUD', 'AUS', 'asx'],
  TO: ['CAD', 'CAN', 'tsx toronto'],
  SA: ['BRL', 'BRA', 'b3'],
  SI: ['SGD', 'SGP', 'sgx'],
  SR: ['SAR', 'SAU', 'tadawul'],
  JO: ['ZAR', 'ZAF', 'jse'],
};

/** The words for a country's exchanges. */
export const exchangesOf = (area: string): string =>
  Object.values(EXCHANGES)
    .flatMap(([, home, exchange]) => (home === area ? exchange : []))
    .join(' ');

/** A table's items, parted by line breaks or ` / `. */
const itemsOf = (table: string): string[] => table.trim().split(/\s*\n\s*| \/ /);

/** Reads items of `SYMBOL Title; name; name`. After `+` come words that a request may add. */
export function listed(type: InstrumentType, table: string, shared = ''): Instrument[] {
  return itemsOf(table).map((item) => {
    const [named = '', also = ''] = item.split(' + ');
    const [head = '', ...names] = named.split('; ');
    const [id = '', ...title] = head.split(' ');
    const [currency, area, exchange] = EXCHANGES[id.split('.')[1] ?? ''] ?? ['USD', 'USA', ''];
    const venue = type === 'stock' ? exchange : '';
    return {
      id,
      title: title.join(' '),
      type,
      names: names.join(';'),
      also: `${also} ${shared} ${venue}`,
      currency,
      area,
    };
  });
}
