import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const POLICY: SourcePolicy<'bis'> = {
  name: 'bis',
  label: 'The BIS',
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 2,
  spacingMs: 0,
  mostMegabytes: 16,
};
