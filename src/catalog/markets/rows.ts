import type { Instrument, InstrumentType } from '../entry.js';
import { exchangeOf } from './exchanges.js';

export interface Listed extends Instrument {
  /** Its names are proper names, which no repair of an ordinary word may lead to. */
  proper: true;
  /** For a company's home listing: the symbols of its others. */
  alsoListed?: string[];
}

/** A table's items, parted by line breaks or ` / `. */
const itemsOf = (table: string): string[] => table.trim().split(/\s*\n\s*| \/ /);

/** Reads items of `SYMBOL Title; name; name`. After `+` come words that a request may add. */
export function listed(type: InstrumentType, table: string): Listed[] {
  return itemsOf(table).map((item) => {
    const [named = '', also = ''] = item.split(' + ');
    const [head = '', ...names] = named.split('; ');
    const [id = '', ...title] = head.split(' ');
    const { currency, area } = exchangeOf(id);
    return { id, title: title.join(' '), type, names: names.join(';'), also, currency, area, proper: true };
  });
}
