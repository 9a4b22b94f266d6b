import { exchangeOf } from '../../catalog/markets/exchanges.js';
import { INSTRUMENTS } from '../../catalog/markets/index.js';
import { REUSED_SINCE, TRACKERS } from '../../catalog/markets/limits.js';
import { priceOfferings } from '../../catalog/markets/offerings.js';
import type { Offering } from '../../catalog/offering.js';
import { Ambiguous, NoData, NotFound, Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { type Prices, scaled } from '../prices.js';
import type { Delivery, LoadRequest } from '../source.js';
import { yahooSearch } from './search.js';

/** An ISIN names a security and no exchange. Yahoo's search gives its listings. */
export async function listingOf(
  offering: Offering,
  { downloader, window, offer }: LoadRequest,
): Promise<[Offering, Note[]]> {
  const { id, key } = offering;
  if (key !== 'isin') return [offering, []];
  const hits = (await downloader.get({ ...yahooSearch(id), optional: false })).value;
  const [first, second] = hits;
  if (!first) throw new NotFound(`Yahoo Finance lists no share or fund with the ISIN ${id}.`);
  if (second) {
    const next = hits.map(({ symbol }) => offer('price_history', symbol, window));
    throw new Ambiguous(`${id} (${first.name}) has several listings. Choose one.`, { next });
  }
  const { symbol, name } = first;
  const { place } = exchangeOf(symbol);
  const text = `Yahoo Finance gives ${symbol} (${name}${place && `, ${place}`}) for the ISIN ${id}.`;
  const entry = INSTRUMENTS.find((one) => one.id === symbol);
  return [priceOfferings(symbol, entry)[0] as Offering, [{ code: 'assumed', text }]];
}

/** A related series is offered, and never served in a price's place. */
export function withRelated(error: unknown, { traded }: Offering, { window, offer }: LoadRequest): never {
  if (!(error instanceof Unavailable && traded?.related)) throw error;
  const message = `${error.message} FRED has ${traded.related}, a related but different series.`;
  throw error.copy({ message, next: [offer('economic_series', traded.related, window)] });
}

/** Drops the rows from when the symbol stood for something else. */
export function sinceReuse(prices: Prices, id: string): Prices & { startsBecause?: string } {
  const since = REUSED_SINCE[id];
  if (!since) return prices;
  const kept = prices.history.dates.map((date) => (date >= since ? 1 : undefined));
  return { ...scaled(prices, kept), startsBecause: `Before ${since}, ${id} was another instrument.` };
}

/** Where an index comes without its history, says so and offers a fund. The fund is never served in its place. */
export function withoutHistory(
  id: string,
  dates: string[],
  { window, offer }: LoadRequest,
): Pick<Delivery, 'notes' | 'next'> {
  const tracker = TRACKERS[id];
  if (!tracker || dates.length > 1) return {};
  const text = `Yahoo Finance has only the latest value of ${id}, and no history. ${tracker} is a fund that tracks it, at another level.`;
  const next = [offer('price_history', tracker, window)];
  const [date] = dates;
  if (!date || date > (window.end ?? date)) throw new NoData(text, { next });
  return { notes: [{ code: 'gap', text }], next };
}
