import type { Point } from '../../result/result.js';
import { periodOf } from '../../series/calendar.js';
import { readOn } from '../../series/common.js';
import { spanOf } from '../../series/days.js';
import { isCoarser, isDated } from '../../series/periods.js';
import { aggregateOver, observationsIn, rowsFrom, withValues } from '../../series/rows.js';
import type { History } from '../../series/types.js';
import { inCurrency } from '../../series/unit-after.js';
import { scaled } from '../../sources/prices.js';
import type { LoadedSeries } from './loaded.js';

/** Prices in another currency, each at the rate of its own date. */
export function converted(item: LoadedSeries, rate: History, currency: string): LoadedSeries {
  const { history, description, market } = item;
  const { frequency } = history;
  const usable = isCoarser(rate.frequency, frequency) ? { ...rate, dates: [], values: [] } : rate;
  const [prices, daily] = [rowsFrom(history, frequency), rowsFrom(usable, rate.frequency)];
  const lastIn = (period: number): number => aggregateOver(daily, spanOf(period, frequency), 'end');
  const rates = observationsIn(
    isDated(frequency) ? readOn(daily, prices) : withValues(prices, Float64Array.from(prices.periods, lastIn)),
  );
  const rateOn = new Map(rates.dates.map((date, row) => [date, rates.values[row] as number]));
  const dividends = (market?.dividends ?? []).map(
    ({ date, value }): Point => ({ date, value: value * (rateOn.get(periodOf(date, frequency)) as number) }),
  );
  return scaled(
    {
      ...item,
      description: { ...description, currency },
      unit: inCurrency(item.unit, currency),
      market: market && { ...market, dividends: dividends.filter(({ value }) => Number.isFinite(value)) },
    },
    history.dates.map((date) => rateOn.get(date)),
  );
}
