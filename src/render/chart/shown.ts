import type { Series } from '../../result/result.js';
import { type AnyResult, hasValues } from '../describe.js';
import type { ChartOptions } from './types.js';

/** What the page is given to show. */
export interface Shown {
  result: AnyResult;
  /** Where the result has a lone value: its series over a longer time, to draw instead. */
  history?: Series[];
  options?: ChartOptions;
}

export const drawable = ({ series = [] }: AnyResult): Series[] =>
  series.filter(hasValues).filter(({ dates }) => dates.length > 0);

/** The result as its chart has it. */
export const charted = ({ result, history }: Shown): AnyResult =>
  history ? { ...result, series: [...history, ...(result.series ?? []).filter((one) => !hasValues(one))] } : result;

/** Where a tool's reply holds the whole window for its view. Hosts keep `_meta` from the model. */
export const WHOLE_WINDOW = 'plainseries/whole-window';
