import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../reading.js';

export const YAHOO: SourcePolicy = {
  name: 'yahoo',
  label: 'Yahoo Finance',
  // The form in which crawlers name themselves.
  headers: { 'user-agent': `Mozilla/5.0 (compatible; ${USER_AGENT})` },
  open: false,
  concurrency: 4,
  spacingMs: 100,
};

export const YAHOO_API = 'https://query1.finance.yahoo.com';
