import type { Point, Series } from '../result/result.js';
import { lastDay } from '../series/calendar.js';
import { periodNumber, spanOf, spanOfDate } from '../series/days.js';
import { tidy } from '../series/numbers.js';
import { opening } from '../series/periods.js';
import { rangeOf, rowsFrom } from '../series/rows.js';
import { sumOf } from '../series/statistics.js';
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
  const rows = rowsFrom(history, history.frequency);
  const ranges = dates.map((date) =>
    rangeOf(rows, frequency === history.frequency ? spanOfDate(date) : spanOf(periodNumber(date), frequency)),
  );
  const column = (all: number[], of: (values: number[]) => number): number[] =>
    ranges.map((range) => tidy(of(all.slice(...range))));
  return {
    ...events,
    open: column(open, ([first]) => first as number),
    high: column(high, (values) => Math.max(...values)),
    low: column(low, (values) => Math.min(...values)),
    volume: column(volume, (values) => sumOf(Float64Array.from(values))),
  };
}
