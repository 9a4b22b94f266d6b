import { exchangeOf } from '../../catalog/markets/exchanges.js';
import { REUSED_SINCE, TRACKERS } from '../../catalog/markets/limits.js';
import { isIsin } from '../../request/symbols.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { known, spoken } from '../../resolve/tools/symbols.js';
import { Ambiguous, NoData, NotFound } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { yahooSearch } from '../../sources/yahoo/search.js';
import type { ToolContext } from '../context.js';
import { scaled } from './conversion.js';
import type { LoadedSeries, LoadOutcome } from './loaded.js';

type MarketResolution = Resolution<TargetOf<'market'>>;

const callFor = (symbol: string, { call, window }: MarketResolution) =>
  callWith('price_history', symbol, { ...call.arguments, ...window });

/** An ISIN names a security and no exchange. Yahoo's search gives its listings. */
export async function listingOf(
  resolution: MarketResolution,
  { downloader }: ToolContext,
): Promise<[TargetOf<'market'>, Note[]]> {
  const { target } = resolution;
  if (!isIsin(target.id)) return [target, []];
  const hits = (await downloader.get({ ...yahooSearch(target.id), optional: false })).value;
  const [first, second] = hits;
  if (!first) throw new NotFound(`Yahoo Finance lists no share or fund with the ISIN ${target.id}.`);
  if (second) {
    const next = hits.map(({ symbol }) => callFor(spoken(symbol), resolution));
    throw new Ambiguous(`${target.id} (${first.name}) has several listings. Choose one.`, { next });
  }
  const place = exchangeOf(first.symbol).place;
  const text = `Yahoo Finance gives ${first.symbol} (${first.name}${place && `, ${place}`}) for the ISIN ${target.id}.`;
  return [{ ...target, ...known(first.symbol) }, [{ code: 'assumed', text }]];
}

/** Drops the rows from when the symbol stood for something else. */
export function sinceReuse(item: LoadedSeries, id: string): LoadedSeries {
  const since = REUSED_SINCE[id];
  if (!since) return item;
  const kept = item.history.dates.map((date) => (date >= since ? 1 : undefined));
  return { ...scaled(item, kept), startsBecause: `Before ${since}, ${id} was another instrument.` };
}

/** Where an index comes without its history, says so and offers a fund. The fund is never served in its place. */
export function withoutHistory({ history }: LoadedSeries, resolution: MarketResolution): Omit<LoadOutcome, 'items'> {
  const { target, window } = resolution;
  const tracker = TRACKERS[target.id];
  if (!tracker || history.dates.length > 1) return { notes: [], next: [] };
  const text = `Yahoo Finance has only the latest value of ${target.id}, and no history. ${tracker} is a fund that tracks it, at another level.`;
  const next = [callFor(tracker, resolution)];
  const [date] = history.dates;
  if (!date || date > (window.end ?? date)) throw new NoData(text, { next });
  return { notes: [{ code: 'gap', text }], next };
}
