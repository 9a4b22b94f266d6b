import { amount } from './kinds/amount.js';
import { cagr } from './kinds/cagr.js';
import { change } from './kinds/change.js';
import { correlation } from './kinds/correlation.js';
import { count } from './kinds/count.js';
import { drawdown } from './kinds/drawdown.js';
import { firstTime } from './kinds/first-time.js';
import { lastTime } from './kinds/last-time.js';
import { max } from './kinds/max.js';
import { mean } from './kinds/mean.js';
import { median } from './kinds/median.js';
import { min } from './kinds/min.js';
import { percentChange } from './kinds/percent-change.js';
import { rank } from './kinds/rank.js';
import { streak } from './kinds/streak.js';
import { sum } from './kinds/sum.js';
import { value } from './kinds/value.js';
import { volatility } from './kinds/volatility.js';
import type { PlainRule, Rule, Traits } from './traits.js';

/** Every kind of figure, by its public name. */
const KINDS = {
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
  rank,
};

export type FigureKind = keyof typeof KINDS;

type KindWith<Has> = { [Kind in FigureKind]: (typeof KINDS)[Kind] extends Has ? Kind : never }[FigureKind];

/** One that a single series gives. */
export type SeriesFigure = KindWith<Rule>;
/** One that can be the `figure` argument. */
export type PlainFigure = KindWith<PlainRule>;

export const FIGURES: Record<SeriesFigure, Rule> & Record<FigureKind, Traits> = KINDS;

/** `move` is a change or a percent change, before the series has settled which. */
export const traitsOf = (kind: FigureKind | 'move' = 'value'): Traits =>
  FIGURES[kind === 'move' ? 'change' : kind] ?? {};

/** Whether any of some kinds has a trait. */
export const anyIs = (kinds: (FigureKind | 'move')[] | undefined, trait: keyof Traits): boolean =>
  kinds?.some((kind) => traitsOf(kind)[trait] !== undefined) ?? false;

export const isCounting = (kind: FigureKind | 'move'): boolean => traitsOf(kind).occasions === 'counted';
