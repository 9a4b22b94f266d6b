// What the sources of prices share. They are asked only for the years around a window.
import type { Fetched } from '../net/types.js';
import type { History, Observations } from '../series/types.js';
import type { Days, LoadRequest, Market } from './source.js';

export interface Prices {
  history: History;
  market?: Market;
}

/** Multiplies each row's prices by its factor. A row without one is dropped. */
export function scaled<Item extends Prices>(item: Item, factors: (number | undefined)[]): Item {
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

/** An instrument that has stopped trading still has its newest values, further back. */
export async function aroundWindow<Value extends Observations>(
  { window, days }: LoadRequest,
  fetch: (days: Days) => Promise<Fetched<Value>>,
): Promise<{ fetched: Fetched<Value>; days: Days; stopped?: true }> {
  const whole: Days = { end: days.end };
  const first = window.end && !window.start ? whole : days;
  const fetched = await fetch(first);
  if (fetched.value.dates.length > 0 || window.start || !first.start) return { fetched, days: first };
  return { fetched: await fetch(whole), days: whole, stopped: true };
}
