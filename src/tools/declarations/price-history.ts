import * as z from 'zod';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { flag, frequency, last, period, transform, words } from './fields.js';
import { figure } from './figure.js';

export const priceHistory: Declaration<'price_history'> = {
  name: 'price_history',
  title: 'Market prices',
  description: 'Split-adjusted closes of commodities, currency pairs, crypto, indices, funds and stocks.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    symbol: words('silver').describe('Plain words ("silver", "euro to yen", "Apple stock") or a Yahoo symbol'),
    ...period,
    figure,
    last,
    transform,
    frequency,
    adjusted: flag.optional().describe('Adjust for dividends too'),
    currency: words('EUR').optional().describe('Convert to this currency, such as EUR'),
    ohlc: flag.optional().describe('Add open, high, low and volume'),
  }),
  example: { symbol: 'silver', start: '2024', end: '2024', frequency: 'monthly' },
  load: async () => (await import('../handlers/fetch-series.js')).fetching('price_history'),
};
