// Apart from the parsers, so that the list of sources loads none of them.
import type { SourcePolicy } from '../net/types.js';
import type { SourceName } from '../result/sources.js';
import type { Frequency } from '../series/types.js';
import { VERSION } from '../version.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** Truthful, and never a browser's. */
export const USER_AGENT = `plainseries/${VERSION}`;

/** How long a reply stays fresh. A release can come at any hour, so even slow series are looked at again the same day. */
export const LIFETIMES: Record<Frequency, number> = {
  daily: 30 * MINUTE,
  weekly: HOUR,
  monthly: HOUR,
  quarterly: 3 * HOUR,
  annual: 12 * HOUR,
};

/** US agencies let their data be stored and passed on. Most publish no limit, and are asked gently. */
export const agencyPolicy = <Name extends SourceName>(
  name: Name,
  label: string,
  own?: Partial<SourcePolicy<Name>>,
): SourcePolicy<Name> => ({
  name,
  label,
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 2,
  spacingMs: 200,
  ...own,
});
