import type { SourcePolicy } from '../../net/types.js';
import { agencyPolicy, MINUTE } from '../policies.js';

export const POLICY: SourcePolicy<'sec'> = agencyPolicy('sec', 'The SEC', {
  // It allows ten requests a second, over both of its hosts.
  spacingMs: 150,
  mostMegabytes: 24,
  wantsContact: 'address',
  blocksForMs: 10 * MINUTE,
});
