import type { Series } from '../../result/result.js';
import { type AnyResult, hasValues } from '../describe.js';
import type { ChartOptions } from './types.js';

/** What the page is given to show. */
export interface Shown {
  result: AnyResult;
  options?: ChartOptions;
}

export const drawable = ({ series = [] }: AnyResult): Series[] =>
  series.filter(hasValues).filter(({ dates }) => dates.length > 0);

/** Where a tool's reply holds the whole window for its view. Hosts keep `_meta` from the model. */
export const WHOLE_WINDOW = 'plainseries/whole-window';
