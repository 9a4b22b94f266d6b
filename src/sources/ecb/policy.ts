import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const POLICY: SourcePolicy<'ecb'> = {
  name: 'ecb',
  label: 'The ECB',
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 4,
  spacingMs: 0,
};
