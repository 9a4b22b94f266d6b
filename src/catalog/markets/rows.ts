import type { Instrument } from '../entry.js';
import type { InstrumentType } from '../offering.js';
import { exchangeOf } from './exchanges.js';

export interface Listed extends Instrument {
  /** Its names are proper names, which no repair of an ordinary word may lead to. */
  proper: true;
  /** For a company's home listing: the symbols of its others. */
  alsoListed?: string[];
}

/** An instrument as a table gives it. docs/matching.md explains `names` and `also`. */
export interface Row {
  /** The Yahoo-style symbol, whose suffix gives the exchange. */
  symbol: string;
  title: string;
  names?: string;
  also?: string;
}

/**
 * The name alone means `symbol`: the home listing, unless a US one is where the shares mostly trade.
 * A name that is an everyday or economic word needs "stock" or the legal form beside it.
 */
export interface Company extends Row {
  /** The symbols of its other listings. */
  listings?: string[];
}

export function listed(type: InstrumentType, { symbol, title, names = '', also = '' }: Row): Listed {
  const { currency, area } = exchangeOf(symbol);
  return { id: symbol, title, type, names, also, currency, area, proper: true };
}
