import type { Length } from '../../figures/types.js';
import { measureName } from '../../request/names.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { derive, type History } from '../../series/derive.js';
import { growthName } from '../../series/names.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { isGrowth, isPercentage, isPercentChange } from '../../series/transform.js';
import type { Frequency } from '../../series/types.js';
import { COUNT, labelOf, type Unit } from '../../series/unit.js';
import { averagedOver, unitAfter } from '../../series/unit-after.js';
import { laggedGrowth, movingAverage, observationsIn } from '../../series/windows.js';
import { scaled } from '../../sources/prices.js';
import type { LoadedSeries } from '../load/loaded.js';
import { transformOf } from '../outline.js';
import { type Plan, recipeFor } from '../shape.js';
import {
  type Conversion,
  forQuantity,
  growthOverLag,
  inMinorUnits,
  lengthOfAverage,
  spanOfLag,
} from './units-asked.js';

/** A series, and what is still to be done to it. */
export interface Part {
  item: LoadedSeries;
  plan: Plan;
  /** See `Sample`. */
  calendar?: History;
}

type Step = (part: Part, wanted: Wanted) => Part;

function converted({ item, plan }: Part, [factor, unit]: Conversion): Part {
  const factors = item.history.dates.map(() => factor);
  return { item: { ...scaled(item, factors), unit }, plan };
}

/** A price for the quantity that was asked for. */
const perQuantity: Step = (part, { per }) => {
  if (!per) return part;
  const { unit, description } = part.item;
  const conversion = forQuantity(unit, per);
  if (conversion) return converted(part, conversion);
  throw new InvalidRequest(
    `${description.name ?? description.title} is quoted in ${labelOf(unit)}, and cannot be given per ${per}.`,
  );
};

const inCents: Step = (part, { unit }) => {
  if (unit !== 'cents') return part;
  const conversion = inMinorUnits(part.item.unit);
  if (conversion) return converted(part, conversion);
  throw new InvalidRequest(`A price in ${labelOf(part.item.unit)} is not given in cents. Leave the unit out.`);
};

/** Dividends or volume in place of the close. Both add up over time. */
function asField({ item, plan }: Part, { field }: Wanted): Part {
  const { market, history, description } = item;
  if (!field || !market) return { item, plan };
  if (field === 'open') {
    const opens = { ...history, values: market.bars?.open ?? [] };
    const named = { ...description, name: `the opening price of ${measureName(description, true)}` };
    return { item: { ...item, description: named, history: opens, market: undefined }, plan };
  }
  const name = `the ${field === 'volume' ? 'trading volume' : 'dividends per share'} of ${measureName(description, true)}`;
  const [dates, values] =
    field === 'volume'
      ? [history.dates, market.bars?.volume ?? []]
      : [market.dividends.map(({ date }) => date), market.dividends.map(({ value }) => value)];
  if (!values.some((value) => value > 0))
    throw new NoData(`The source lists no ${field} for ${description.id} in that period.`);
  return {
    item: {
      ...item,
      description: { ...description, name },
      unit: field === 'volume' ? COUNT : { ...item.unit, kind: 'money' },
      history: { ...history, dates, values },
      aggregate: 'sum',
      market: undefined,
    },
    plan,
    calendar: field === 'dividends' ? history : undefined,
  };
}

function countOf({ count, unit }: Partial<Length> & { count: number }, frequency: Frequency): number {
  const observations = unit ? observationsIn(count, unit, frequency) : count;
  if (Number.isInteger(observations)) return observations;
  throw new InvalidRequest(`This series is ${frequency}, too coarse for ${count} ${PERIOD_NAMES[unit ?? frequency]}s.`);
}

/** The result is a series in its own right, with no transform left to apply. */
function settled({ item, plan }: Part, history: History, name: string, unit: Unit): Part {
  const description = { ...item.description, name, frequency: history.frequency };
  const market = item.market && { ...item.market, bars: undefined };
  return {
    item: { ...item, description, unit, history, market, transform: undefined, aggregate: 'end' },
    plan: { ...plan, transform: undefined, aggregate: undefined, frequency: undefined },
  };
}

const lagged: Step = (part, { lag }) => {
  if (!lag) return part;
  const { item, plan } = part;
  const recipe = { ...recipeFor(item, plan), growth: undefined };
  countOf(lag, recipe.frequency);
  const transform = transformOf(item, plan);
  const growth = growthOverLag(transform);
  const rows = laggedGrowth(derive(item.history, recipe, {}), recipe.frequency, lag.count, lag.unit, growth);
  const span = spanOfLag(lag);
  const unit = unitAfter(item.unit, growth, { frequency: recipe.frequency, span });
  const measure = measureName(item.description, item.market !== undefined);
  const name = `${growth === 'change' || item.market ? `change in ${measure}` : growthName(measure)} ${span}${growth === 'annualized' ? ', annualized,' : ''}`;
  return settled(part, { ...rows, frequency: recipe.frequency }, name, unit);
};

const smoothed: Step = (part, { smoothing }) => {
  if (!smoothing) return part;
  const { item, plan } = part;
  const recipe = recipeFor(item, plan);
  const { frequency } = recipe;
  const transform = transformOf(item, plan);
  const rows = movingAverage(derive(item.history, recipe, {}), frequency, countOf(smoothing, frequency));
  const length = lengthOfAverage(smoothing, frequency);
  const measure = measureName(item.description, item.market !== undefined);
  const of = !isGrowth(transform)
    ? measure
    : isPercentChange(transform)
      ? growthName(measure)
      : `${frequency} change in ${measure}`;
  const unit = averagedOver(unitAfter(item.unit, transform, { frequency }), length);
  return settled(part, { ...rows, frequency }, `${of} (${length} moving average)`, unit);
};

/** The best or worst month of a level is that of its change. */
const judged: Step = ({ item, plan }, wanted) => {
  if (
    !wanted.judged ||
    !wanted.by ||
    transformOf(item, plan) ||
    isPercentage(item.unit.kind) ||
    item.aggregate === 'sum'
  )
    return { item, plan };
  const isCount = item.unit.kind === 'count';
  return {
    item,
    plan: { ...plan, transform: isCount ? 'change' : 'pct_change', aggregate: isCount ? 'end' : plan.aggregate },
  };
};

const STEPS = [perQuantity, inCents, judged, lagged, smoothed];

/** Applies what the words ask of the series itself. `field` is what the figure is made from, if that is not the series. */
export function prepared(part: Part, wanted: Wanted): Part & { field: Part } {
  const ready = STEPS.reduce((one, step) => step(one, wanted), part);
  return { ...ready, field: asField(ready, wanted) };
}
