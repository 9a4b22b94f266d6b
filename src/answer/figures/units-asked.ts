// What the words do to a series' unit. `find_series` and the data tools both come here, so they cannot disagree.
import type { Length } from '../../figures/types.js';
import type { Wanted } from '../../resolve/wanted.js';
import { priceFactor } from '../../series/measures.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Frequency, Transform } from '../../series/types.js';
import { per, type Unit } from '../../series/unit.js';
import { averagedOver, inBasisPoints, inCurrency, unitAfter } from '../../series/unit-after.js';
import type { LaggedGrowth } from '../../series/windows.js';

/** What to multiply the values by, and their unit then. */
export type Conversion = [factor: number, unit: Unit];

const MINOR_UNITS: Record<string, string> = {
  USD: 'US cents',
  GBP: 'pence',
  EUR: 'euro cents',
  ZAR: 'South African cents',
  ILS: 'agorot',
};

/** Nothing, unless it is a price for a quantity of the same sort. */
export function forQuantity(unit: Unit, quantity: string): Conversion | undefined {
  if (unit.per === quantity) return [1, unit];
  const factor = unit.currency && priceFactor(unit.per ?? '', quantity);
  return factor ? [factor, per(unit, quantity)] : undefined;
}

/** Nothing, unless it is a price in a currency that has them. */
export function inMinorUnits(unit: Unit): Conversion | undefined {
  const minor = unit.kind === 'price' && MINOR_UNITS[unit.currency ?? ''];
  return minor ? [100, inCurrency(unit, minor)] : undefined;
}

export const lengthOfAverage = ({ count, unit }: NonNullable<Wanted['smoothing']>, frequency: Frequency): string =>
  `${count}-${PERIOD_NAMES[unit ?? frequency]}`;

export const spanOfLag = ({ count, unit }: Length): string => `over ${count} ${PERIOD_NAMES[unit]}s`;

export const growthOverLag = (transform: Transform | undefined): LaggedGrowth =>
  transform === 'annualized' ? transform : isPercentChange(transform) ? 'pct_change' : 'change';

/** The unit that a series will have, for describing it before it is loaded. */
export function unitAsked(
  published: Unit,
  { transform, frequency }: { transform?: Transform; frequency?: Frequency },
  { smoothing, lag, per: quantity, unit: asked }: Wanted,
): Unit {
  const each = (quantity ? forQuantity(published, quantity)?.[1] : undefined) ?? published;
  const priced = (asked === 'cents' ? inMinorUnits(each)?.[1] : undefined) ?? each;
  const moved = unitAfter(priced, lag ? growthOverLag(transform) : transform, {
    frequency,
    span: lag && spanOfLag(lag),
  });
  const unit = asked === 'basis points' && isPercentage(moved.kind) ? inBasisPoints(moved) : moved;
  return smoothing ? averagedOver(unit, lengthOfAverage(smoothing, frequency ?? 'monthly')) : unit;
}
