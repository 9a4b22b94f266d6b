import { isIsin } from '../../request/symbols.js';
import { exchangeRate, INDEX_POINTS, money, per, UNKNOWN_PRICE, type Unit } from '../../series/unit.js';
import type { Instrument } from '../entry.js';
import type { InstrumentType } from '../offering.js';
import { areaSet, NOWHERE, type Offering } from '../offering.js';

const REFERENCE_CURRENCIES = areaSet(`
  EUR AUD BRL CAD CHF CNY CZK DKK GBP HKD HUF IDR ILS INR ISK JPY KRW MXN MYR NOK NZD PHP PLN RON SEK SGD THB TRY USD ZAR`);

const PRICES = { frequency: 'daily', areas: new Set([NOWHERE]), aggregate: 'end' } as const;

export function priceUnit(type: InstrumentType | undefined, currency: string, quantity?: string): Unit {
  if (type === 'index') return INDEX_POINTS;
  const each = quantity ?? (type === 'stock' || type === 'fund' ? 'share' : type === 'crypto' ? 'coin' : undefined);
  const quote = money(currency || 'its own currency');
  return each ? per(quote, each) : { ...quote, kind: 'price' };
}

/** The ECB has one rate a day for its currencies, and no bars. */
function pairOfferings(id: string): Offering[] {
  const pair: [string, string] = [id.slice(0, 3), id.slice(3, 6)];
  const [base, quote] = pair;
  const title = `${base}/${quote} exchange rate`;
  const rate = { ...PRICES, id, title, unit: exchangeRate(quote, base), traded: { pair, quotedIn: quote } };
  const quoted: Offering = { ...rate, source: 'yahoo', bars: true };
  return pair.every((code) => REFERENCE_CURRENCIES.has(code)) ? [{ ...rate, source: 'ecb' }, quoted] : [quoted];
}

/** A currency pair's id is always six letters and `=X`. With a `currency`, prices are described as converted to it. */
export function priceOfferings(id: string, entry?: Instrument, currency?: string): Offering[] {
  if (/^[A-Z]{6}=X$/.test(id)) return pairOfferings(id);
  const { title, type, related } = entry ?? {};
  const quotedIn = currency ?? (entry?.currency || undefined);
  return [
    {
      ...PRICES,
      source: 'yahoo',
      id,
      key: isIsin(id) ? 'isin' : undefined,
      title,
      unit: entry ? priceUnit(type, quotedIn ?? '', entry.per) : UNKNOWN_PRICE,
      bars: true,
      traded: { type, per: entry?.per, related, quotedIn },
    },
  ];
}
