import type { Instrument } from '../../catalog/entry.js';
import { exchangeOf } from '../../catalog/markets/exchanges.js';
import type { Download } from '../../net/types.js';
import { dataOf, HOUR } from '../reading.js';
import type { Access } from '../source.js';
import { POLICY, YAHOO_API } from './policy.js';

interface Listing {
  symbol: string;
  name: string;
}

type Quote = Partial<Record<'symbol' | 'quoteType' | 'longname' | 'shortname', unknown>>;

/** Shares and funds only: options, leveraged tokens and the like follow close behind the real thing. */
export function yahooSearch(words: string): Download<Listing[]> {
  return {
    source: POLICY,
    url: `${YAHOO_API}/v1/finance/search?${new URLSearchParams({ q: words, quotesCount: '10', newsCount: '0', enableFuzzyQuery: 'false' }).toString()}`,
    read: (reply) =>
      (JSON.parse(dataOf(reply)).quotes as Quote[]).flatMap(({ symbol, quoteType, longname, shortname }) => {
        const name = longname ?? shortname;
        return typeof symbol === 'string' &&
          typeof name === 'string' &&
          /^(?:EQUITY|ETF|MUTUALFUND)$/.test(String(quoteType))
          ? [{ symbol, name }]
          : [];
      }),
    lifetimeMs: () => 12 * HOUR,
    optional: true,
  };
}

/** A search names no currency. The prices' own reply does. */
export const search = async (words: string, { downloader }: Access): Promise<Instrument[]> =>
  (await downloader.get(yahooSearch(words))).value.map(({ symbol, name }) => ({
    id: symbol,
    title: name,
    type: 'stock',
    currency: '',
    also: exchangeOf(symbol).words,
  }));
