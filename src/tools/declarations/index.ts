import type { ToolName } from '../../result/calls.js';
import { ask } from './ask.js';
import { calculate } from './calculate.js';
import { compareSeries } from './compare-series.js';
import { DATA_DECLARATIONS } from './data-tools.js';
import type { Declaration } from './declaration.js';
import { findSeries } from './find-series.js';

/** Every tool, in the order in which it is listed. */
export const TOOLS: { [Name in ToolName]: Declaration<Name> } = {
  ask,
  calculate,
  ...DATA_DECLARATIONS,
  compare_series: compareSeries,
  find_series: findSeries,
};
