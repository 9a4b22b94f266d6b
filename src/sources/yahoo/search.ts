import type { Download } from '../../net/types.js';
import { dataOf, HOUR } from '../reading.js';
import { YAHOO, YAHOO_API } from './policy.js';

export interface Listing {
  symbol: string;
  name: string;
}

type Quote = Partial<Record<'symbol' | 'quoteType' | 'longname' | 'shortname', unknown>>;

/** Shares and funds only: options, leveraged tokens and the like follow close behind the real thing. */
export function yahooSearch(words: string): Download<Listing[]> {
  return {
    source: YAHOO,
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
