import type { Point } from '../../result/result.js';
import { readOn } from '../../series/align.js';
import { periodOf } from '../../series/calendar.js';
import { derive, type History } from '../../series/derive.js';
import { isCoarser, isDated } from '../../series/periods.js';
import { inCurrency } from '../../series/unit-after.js';
import { scaled } from '../../sources/prices.js';
import type { LoadedSeries } from './loaded.js';

/** Prices in another currency, each at the rate of its own date. */
export function converted(item: LoadedSeries, rate: History, currency: string): LoadedSeries {
  const { history, description, market } = item;
  const { frequency } = history;
  const usable = isCoarser(rate.frequency, frequency) ? { ...rate, dates: [], values: [] } : rate;
  const rates = isDated(frequency)
    ? readOn(usable, history.dates)
    : derive(usable, { frequency, aggregate: 'end', partial: true }, {});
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
