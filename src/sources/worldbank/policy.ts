import type { SourcePolicy } from '../../net/types.js';
import { USER_AGENT } from '../policies.js';

export const POLICY: SourcePolicy<'worldbank'> = {
  name: 'worldbank',
  label: 'The World Bank',
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 4,
  spacingMs: 0,
};
