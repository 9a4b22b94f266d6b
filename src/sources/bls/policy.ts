import type { SourcePolicy } from '../../net/types.js';
import { agencyPolicy, HOUR } from '../policies.js';

export const DAILY_ALLOWANCE = 25;

export const POLICY: SourcePolicy<'bls'> = agencyPolicy('bls', 'BLS', {
  concurrency: 4,
  budget: { requests: DAILY_ALLOWANCE, perMs: 24 * HOUR, scarce: true },
});
