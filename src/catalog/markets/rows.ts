import type { Instrument, InstrumentType } from '../entry.js';

/** Yahoo's exchange suffix → the currency and the country of its listings. */
const EXCHANGES: Record<string, [currency: string, area: string]> = {
  '': ['USD', 'USA'],
  L: ['GBP', 'GBR'],
  DE: ['EUR', 'DEU'],
  PA: ['EUR', 'FRA'],
  AS: ['EUR', 'NLD'],
  MI: ['EUR', 'ITA'],
  MC: ['EUR', 'ESP'],
  BR: ['EUR', 'BEL'],
  HE: ['EUR', 'FIN'],
  SW: ['CHF', 'CHE'],
  CO: ['DKK', 'DNK'],
  ST: ['SEK', 'SWE'],
  OL: ['NOK', 'NOR'],
  T: ['JPY', 'JPN'],
  HK: ['HKD', 'HKG'],
  SS: ['CNY', 'CHN'],
  SZ: ['CNY', 'CHN'],
  KS: ['KRW', 'KOR'],
  TW: ['TWD', 'TWN'],
  NS: ['INR', 'IND'],
  AX: ['AUD', 'AUS'],
  TO: ['CAD', 'CAN'],
  SA: ['BRL', 'BRA'],
  SI: ['SGD', 'SGP'],
  SR: ['SAR', 'SAU'],
  JO: ['ZAR', 'ZAF'],
};

/** A table's items, parted by line breaks or ` / `. */
export const itemsOf = (table: string): string[] => table.trim().split(/\s*\n\s*| \/ /);

/** Reads items of `SYMBOL Title; name; name`. After `+` come words that a request may add. */
export function listed(type: InstrumentType, table: string, shared = ''): Instrument[] {
  return itemsOf(table).map((item) => {
    const [named = '', also = ''] = item.split(' + ');
    const [head = '', ...names] = named.split('; ');
    const [id = '', ...title] = head.split(' ');
    const [currency, area] = EXCHANGES[id.split('.')[1] ?? ''] ?? ['USD', 'USA'];
    return { id, title: title.join(' '), type, names: names.join(';'), also: `${also} ${shared}`, currency, area };
  });
}
