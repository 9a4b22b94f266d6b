import { lazily, type Source } from '../source.js';
import { POLICY, quoteLink } from './policy.js';

export const YAHOO: Source<'yahoo'> = {
  policy: POLICY,
  link: ({ id }) => quoteLink(id),
  load: lazily(async () => (await import('./load.js')).load),
  search: { price_history: lazily(async () => (await import('./search.js')).search) },
  probe: {
    // Bitcoin, because a share's past closes change with each split.
    call: { tool: 'price_history', arguments: { symbol: 'BTC-USD', start: '2020-03-12', end: '2020-03-12' } },
    known: { what: 'bitcoin on 2020-03-12', value: 4971, within: 50 },
    otherwise: 'It refuses some regions and networks. economic_series still has oil, gas and the S&P 500.',
  },
};
