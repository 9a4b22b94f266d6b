import { amount } from './amount.js';
import { mean, median, sum } from './averages.js';
import { cagr, change, percentChange } from './changes.js';
import { max, min } from './extremes.js';
import { count, firstTime, lastTime, streak } from './occasions.js';
import { correlation, drawdown, volatility } from './risk.js';
import type { FigureKind, FigureRule } from './types.js';
import { value } from './value.js';

/** Every kind of figure that one series gives. A rank comes from comparing them across places. */
export const FIGURES: Record<Exclude<FigureKind, 'rank'>, FigureRule> = {
  value,
  mean,
  median,
  sum,
  max,
  min,
  change,
  percent_change: percentChange,
  cagr,
  first_time: firstTime,
  last_time: lastTime,
  count,
  streak,
  drawdown,
  volatility,
  correlation,
  amount,
};
