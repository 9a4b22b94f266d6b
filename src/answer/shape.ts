import type { Resolution } from '../resolve/resolution.js';
import { InvalidRequest } from '../result/errors.js';
import type { Point, Series } from '../result/result.js';
import { firstDay } from '../series/calendar.js';
import { derive, deriveNewest, type Recipe } from '../series/derive.js';
import { tidy } from '../series/numbers.js';
import { coarsest } from '../series/periods.js';
import { isGrowth, rebased } from '../series/transform.js';
import type { Observations, Transform } from '../series/types.js';
import { publishedLabel, type Unit } from '../series/unit.js';
import { unitAfter } from '../series/unit-after.js';
import type { Served } from './caveats.js';
import type { LoadedSeries } from './load/loaded.js';
import { marketFields } from './market-fields.js';
import { describeAs, transformOf } from './outline.js';

export const DEFAULT_COUNT = 24;
/** How many actual values stand before a long run of projections, when no period is given. */
const FEWEST_ACTUAL = 4;

/** What a request asks to have done to its series. */
export type Plan = Pick<Resolution, 'window' | 'last' | 'transform' | 'frequency' | 'aggregate'>;

export function recipeFor(item: LoadedSeries, plan: Plan): Recipe {
  const { history, unit } = item;
  const transform = transformOf(item, plan);
  const frequency = coarsest([history.frequency, plan.frequency ?? history.frequency]);
  const aggregate = plan.aggregate ?? item.aggregate;
  if (aggregate === 'sum' && frequency !== history.frequency && unit.annualRate) {
    throw new InvalidRequest(
      'Values at an annual rate do not sum: their average is the total for a year. Leave `aggregate` out.',
    );
  }
  if (transform && item.market?.bars)
    throw new InvalidRequest('`ohlc` gives prices as traded, so it takes no transform. Leave one of them out.');
  return {
    frequency,
    aggregate,
    growth: isGrowth(transform) ? transform : undefined,
    partial: item.market !== undefined,
  };
}

/** The whole window's values after any growth, or the newest if no period is given. */
export function valuesFor({ history, fields }: LoadedSeries, recipe: Recipe, { window, last }: Plan): Observations {
  if (window.start || window.end) return derive(history, recipe, window);
  const from = fields.forecast_from;
  const projected = from ? history.dates.filter((date) => date >= from).length : 0;
  return deriveNewest(history, recipe, last ?? Math.max(DEFAULT_COUNT, projected + FEWEST_ACTUAL));
}

export function rescaled(observations: Observations, transform: Transform | undefined): Observations {
  const { dates, values } = observations;
  if (transform !== 'log' && transform !== 'rebase') return observations;
  const row = (transform === 'log' ? values : values.slice(0, 1)).findIndex((value) => value <= 0);
  if (row >= 0) {
    throw new InvalidRequest(
      `${transform === 'log' ? 'A log' : 'Rebasing'} needs a value above zero, and ${dates[row]} has ${tidy(values[row] as number)}. Ask for the level or the change.`,
    );
  }
  return transform === 'log' ? { dates, values: values.map(Math.log) } : rebased(observations);
}

/** The values with their summary. There must be at least one. */
export function summarised(
  { dates, values: exact }: Observations,
  forecastFrom?: string,
): Pick<Series, 'dates' | 'values' | 'latest' | 'stats'> {
  const values = exact.map(tidy);
  const point = (row: number): Point => ({ date: dates[row] as string, value: values[row] as number });
  const extreme = (sign: number): number =>
    values.reduce((best, value, row) => (sign * (value - (values[best] as number)) > 0 ? row : best), 0);
  const actual = dates.findLastIndex((date) => !forecastFrom || firstDay(date) < firstDay(forecastFrom));
  return {
    dates,
    values,
    latest: actual < 0 ? undefined : point(actual),
    stats: { first: point(0), min: point(extreme(-1)), max: point(extreme(1)) },
  };
}

/** What the values are in, as they are returned. */
export const returnedUnit = ({ item, plan, recipe, dates }: Served & Observations): Unit =>
  unitAfter(item.unit, transformOf(item, plan), { frequency: recipe.frequency, base: dates[0] });

/** The result's series, from values that have had their growth computed. */
export function seriesOf(served: Served & Observations): Series {
  const { item, plan, recipe, dates } = served;
  const transform = transformOf(item, plan);
  return {
    ...describeAs(item, transform, recipe.frequency),
    units: publishedLabel(returnedUnit(served)),
    ...summarised(rescaled(served, transform), item.fields.forecast_from),
    ...item.fields,
    ...marketFields(item, dates, recipe.frequency),
  };
}
