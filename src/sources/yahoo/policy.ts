import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const YAHOO_API = 'https://query1.finance.yahoo.com';

export const quoteLink = (id: string): string => `https://finance.yahoo.com/quote/${encodeURIComponent(id)}`;

export const POLICY: SourcePolicy<'yahoo'> = {
  name: 'yahoo',
  label: 'Yahoo Finance',
  // The form in which crawlers name themselves.
  headers: { 'user-agent': `Mozilla/5.0 (compatible; ${USER_AGENT})` },
  open: false,
  concurrency: 4,
  spacingMs: 100,
  throttledAdvice:
    'Wait some minutes. If that does not help, it is refusing this network or client: try from another network.',
};
