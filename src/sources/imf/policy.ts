import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const POLICY: SourcePolicy<'imf'> = {
  name: 'imf',
  label: 'The IMF',
  headers: { 'user-agent': USER_AGENT, accept: 'application/xml' },
  open: false,
  concurrency: 2,
  spacingMs: 1000,
};
