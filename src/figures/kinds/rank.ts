import type { Traits } from '../traits.js';

/** A place's position among others. No one series gives it, so it has no `compute`. */
export const rank: Traits = {
  name: 'rank',
  endsOnly: true,
  spanless: true,
  mark: { shape: 'none' },
};
