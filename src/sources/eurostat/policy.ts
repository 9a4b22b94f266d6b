import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const POLICY: SourcePolicy<'eurostat'> = {
  name: 'eurostat',
  label: 'Eurostat',
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 1,
  spacingMs: 0,
};
