import type { SourcePolicy } from '../../net/types.js';
import { agencyPolicy } from '../policies.js';

export const POLICY: SourcePolicy<'treasury'> = agencyPolicy('treasury', 'The US Treasury');
