import type { Point, Series } from '../result/result.js';
import { lastDay } from '../series/calendar.js';
import { tidy } from '../series/numbers.js';
import { opening } from '../series/periods.js';
import { aggregateOf, type Group, groupByPeriod } from '../series/resample.js';
import type { Frequency } from '../series/types.js';
import type { LoadedSeries } from './load/loaded.js';

/** A price's dividends, splits and, if asked for, bars, for the periods that are returned. */
export function marketFields(
  { market, history }: LoadedSeries,
  dates: string[],
  frequency: Frequency,
): Partial<Series> {
  if (!market) return {};
  const [start, end] = [opening(dates[0] as string, frequency), lastDay(dates.at(-1) as string)];
  function during(points: Point[]): Point[] | undefined {
    const kept = points.filter(({ date }) => date >= start && date <= end);
    return kept.length > 0 ? kept.map(({ date, value }) => ({ date, value: tidy(value) })) : undefined;
  }
  const events = { dividends: during(market.dividends), splits: during(market.splits) };
  if (!market.bars) return events;

  const { open, high, low, volume } = market.bars;
  const all =
    frequency === history.frequency
      ? history.dates.map((period, from) => ({ period, from, to: from + 1 }))
      : groupByPeriod(history.dates, frequency);
  const byPeriod = new Map(all.map((group) => [group.period, group]));
  const column = (value: (group: Group) => number): number[] =>
    dates.map((date) => tidy(value(byPeriod.get(date) as Group)));
  return {
    ...events,
    open: column(({ from }) => open[from] as number),
    high: column(({ from, to }) => Math.max(...high.slice(from, to))),
    low: column(({ from, to }) => Math.min(...low.slice(from, to))),
    volume: column((group) => aggregateOf(volume, group, 'sum')),
  };
}
