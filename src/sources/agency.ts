import type { SourcePolicy } from '../net/types.js';
import { USER_AGENT } from './manners.js';

/** US agencies let their data be stored and passed on. Most publish no limit, and are asked gently. */
export const agencyPolicy = (name: SourcePolicy['name'], label: string, own?: Partial<SourcePolicy>): SourcePolicy => ({
  name,
  label,
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 2,
  spacingMs: 200,
  ...own,
});
