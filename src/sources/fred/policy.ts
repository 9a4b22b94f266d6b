import type { SourcePolicy } from '../../net/types.js';
import { MINUTE, USER_AGENT } from '../policies.js';

const SHARED = {
  name: 'fred',
  label: 'FRED',
  headers: { 'user-agent': USER_AGENT },
  open: false,
  wantsContact: true,
  silentAfterMs: 3000,
} as const;

/** The site publishes no limit, but resets requests that come back to back. */
export const FRED_SITE: SourcePolicy<'fred'> = {
  ...SHARED,
  concurrency: 2,
  spacingMs: 600,
  // The longest series takes about 1 MB as a table or a page. A batch that is too large is halved.
  mostMegabytes: 3,
  advice:
    'If its keyless route is blocked from here, set PLAINSERIES_CONTACT to a URL or e-mail address of yours, ' +
    'or set FRED_API_KEY: keys are free at https://fredaccount.stlouisfed.org/apikeys.',
};

export const FRED_API: SourcePolicy = {
  ...SHARED,
  concurrency: 4,
  spacingMs: 100,
  budget: { requests: 120, perMs: MINUTE },
};
