import type { SourcePolicy } from '../../net/types.js';
import { agencyPolicy } from '../policies.js';

export const POLICY: SourcePolicy<'nyfed'> = agencyPolicy('nyfed', 'The New York Fed');
