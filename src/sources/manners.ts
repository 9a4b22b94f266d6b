// Apart from the parsers, so that the list of sources loads none of them.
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
