import type { Point } from '../../result/result.js';
import { readOn } from '../../series/align.js';
import { periodOf } from '../../series/calendar.js';
import { derive, type History } from '../../series/derive.js';
import { isCoarser, isDated } from '../../series/periods.js';
import { inCurrency } from '../../series/unit-after.js';
import type { LoadedSeries } from './loaded.js';

/** Multiplies each row's prices by its factor. A row without one is dropped. */
export function scaled(item: LoadedSeries, factors: (number | undefined)[]): LoadedSeries {
  const { history, market } = item;
  const kept = <Cell>(column: Cell[]): Cell[] => column.filter((_, row) => Number.isFinite(factors[row]));
  const prices = (column: number[]): number[] => kept(column.map((price, row) => price * (factors[row] as number)));
  const bars = market?.bars && {
    open: prices(market.bars.open),
    high: prices(market.bars.high),
    low: prices(market.bars.low),
    volume: kept(market.bars.volume),
  };
  return {
    ...item,
    history: { frequency: history.frequency, dates: kept(history.dates), values: prices(history.values) },
    market: market && { ...market, bars },
  };
}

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
