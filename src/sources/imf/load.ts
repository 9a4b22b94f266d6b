import type { Load } from '../source.js';
import { loadOutlook } from './outlook.js';
import { loadPrices } from './prices.js';

export const load: Load = (offerings, ...rest) =>
  (offerings[0]?.frequency === 'annual' ? loadOutlook : loadPrices)(offerings, ...rest);
