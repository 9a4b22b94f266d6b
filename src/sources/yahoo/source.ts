import { USER_AGENT } from '../policies.js';
import { lazily, type Source } from '../source.js';

export const YAHOO_API = 'https://query1.finance.yahoo.com';

export const YAHOO: Source<'yahoo'> = {
  policy: {
    name: 'yahoo',
    label: 'Yahoo Finance',
    // The form in which crawlers name themselves.
    headers: { 'user-agent': `Mozilla/5.0 (compatible; ${USER_AGENT})` },
    open: false,
    concurrency: 4,
    spacingMs: 100,
    throttledAdvice:
      'Wait some minutes. If that does not help, it is refusing this network or client: try from another network.',
  },
  link: ({ id }) => `https://finance.yahoo.com/quote/${encodeURIComponent(id)}`,
  load: lazily(async () => (await import('./load.js')).load),
  search: { price_history: lazily(async () => (await import('./search.js')).search) },
  probe: {
    // Bitcoin, because a share's past closes change with each split.
    call: { tool: 'price_history', arguments: { symbol: 'BTC-USD', start: '2020-03-12', end: '2020-03-12' } },
    known: { what: 'bitcoin on 2020-03-12', value: 4971, within: 50 },
    otherwise: 'It refuses some regions and networks. economic_series still has oil, gas and the S&P 500.',
  },
};
