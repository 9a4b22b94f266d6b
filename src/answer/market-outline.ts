import type { InstrumentType } from '../catalog/entry.js';
import type { TargetOf } from '../resolve/resolution.js';
import { exchangeRate, INDEX_POINTS, money, per, UNKNOWN_PRICE, type Unit } from '../series/unit.js';
import { ecbHas } from '../sources/ecb/currencies.js';
import { ECB_LINK, yahooLink } from '../sources/links.js';
import type { SeriesOutline } from './outline.js';

/** Base and quote, if the symbol is a currency pair. */
export const currenciesOf = (symbol: string): [string, string] | undefined =>
  /^[A-Z]{6}=X$/.test(symbol) ? [symbol.slice(0, 3), symbol.slice(3, 6)] : undefined;

export function priceUnit(type: InstrumentType | undefined, currency: string, quantity?: string): Unit {
  if (type === 'index') return INDEX_POINTS;
  const each = quantity ?? (type === 'stock' || type === 'fund' ? 'share' : type === 'crypto' ? 'coin' : undefined);
  const quote = money(currency || 'its own currency');
  return each ? per(quote, each) : { ...quote, kind: 'price' };
}

/** The ECB has one rate a day, and no bars. */
export function isReferenceRate({ id, ohlc }: TargetOf<'market'>): boolean {
  const pair = currenciesOf(id);
  return pair !== undefined && ecbHas(...pair) && !ohlc;
}

export function marketOutline(target: TargetOf<'market'>): SeriesOutline {
  const { id, entry, currency } = target;
  const yahoo = { id, source: 'Yahoo Finance', frequency: 'daily', url: yahooLink(id) } as const;
  const pair = currenciesOf(id);
  if (pair) {
    const [base, quote] = pair;
    const source = isReferenceRate(target) ? ({ source: 'ECB', url: ECB_LINK } as const) : {};
    return {
      description: {
        ...yahoo,
        ...source,
        title: `${base}/${quote} exchange rate`,
        currency: quote,
      },
      unit: exchangeRate(quote, base),
    };
  }
  const quoted = currency ?? (entry?.currency || undefined);
  return {
    description: { ...yahoo, title: entry?.title ?? id, name: entry?.title, currency: quoted },
    unit: entry ? priceUnit(entry.type, quoted ?? '', entry.per) : UNKNOWN_PRICE,
  };
}
