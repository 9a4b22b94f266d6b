import type { Load } from '../source.js';
import { loadOutlook } from './outlook.js';
import { loadRecent } from './recent.js';

export const load: Load = (offerings, ...rest) =>
  (offerings[0]?.frequency === 'annual' ? loadOutlook : loadRecent)(offerings, ...rest);
