import type { Offering } from '../catalog/offering.js';
import { type Fetched, type Reply, SpoiledReply } from '../net/types.js';
import { daysInMonth } from '../series/calendar.js';
import type { Observations } from '../series/types.js';
import { HOUR } from './policies.js';
import type { Delivery, Load, LoadRequest, Place } from './source.js';

export { HOUR, LIFETIMES, MINUTE } from './policies.js';

export function check(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new SpoiledReply(otherwise);
}

/** The body of a reply that is neither an error nor a web page. */
export function dataOf({ status, body }: Reply): string {
  check(status === 200 && !/^\s*</.test(body), 'a web page instead of data');
  return body;
}

/** Every source ends its last row, so one that is not ended may hold half a number. */
export function tableOf(reply: Reply): string {
  check(dataOf(reply) === '' || reply.body.endsWith('\n'), 'a reply that was cut short');
  return reply.body;
}

/** Nothing for a missing value, which `Number` would read as zero. */
export function numberOf(cell: string | undefined): number | undefined {
  if (cell === '' || cell === '.' || cell === 'NaN') return undefined;
  check(
    /^-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(cell ?? '') && Number.isFinite(Number(cell)),
    'a value that is not a number',
  );
  return Number(cell);
}

export function dayOf(cell: string | undefined): string {
  check(cell && /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/.test(cell), 'a date that is not one');
  const day = Number(cell.slice(8));
  check(day <= 28 || day <= daysInMonth(Number(cell.slice(0, 4)), Number(cell.slice(5, 7))), 'a date that is not one');
  return cell;
}

/** Oldest first, without the missing values. */
export function observationsOf(rows: [date: string, value: number | undefined][]): Observations {
  const sorted = rows.filter(([, value]) => value !== undefined).sort(([a], [b]) => (a < b ? -1 : 1));
  const dates = sorted.map(([date]) => date);
  check(
    dates.every((date, at) => date !== dates[at - 1]),
    'two values for one date',
  );
  return { dates, values: sorted.map(([, value]) => value as number) };
}

/** For a source that projects nothing: a mistyped year would otherwise stand as the newest value. */
export function checkNotAhead({ dates }: Pick<Observations, 'dates'>): void {
  const nextYear = new Date().getUTCFullYear() + 1;
  check(Number((dates.at(-1) ?? '').slice(0, 4)) <= nextYear, 'a value dated years ahead');
}

/** The markets' after 11 September 2001. */
const LONGEST_CLOSURE_MS = 7 * 24 * HOUR;

/**
 * For a source that has a row for every period, with a value or without. A step of about twice those beside it means
 * that rows were lost. It goes by those steps because some series were once published less often.
 */
export function checkNoRowsLost(days: string[]): void {
  const times = days.map(Date.parse);
  const step = (to: number): number => (times[to] as number) - (times[to - 1] as number) || 0;
  const isHole = (time: number, at: number): boolean =>
    at > 1 &&
    time - (times[at - 1] as number) > LONGEST_CLOSURE_MS &&
    step(at) > 1.9 * Math.max(step(at - 1), step(at + 1)) &&
    time <= Date.now();
  const at = times.findIndex(isHole);
  check(at < 0, `a series without its rows between ${days[at - 1]} and ${days[at]}`);
}

/** A value made from several replies is stale if any of them is. */
export const madeFrom = <T>(replies: Fetched<unknown>[], value: T): Fetched<T> => ({
  ...(replies.find((reply) => reply.staleBecause) ?? (replies[0] as Fetched<unknown>)),
  value,
});

/** For a source that takes one request for each offering. */
export const eachOffering =
  (load: (offering: Offering, places: Place[], loadRequest: LoadRequest) => Promise<Delivery>): Load =>
  async (offerings, places, loadRequest) => {
    const deliveries = await Promise.all(offerings.map((offering) => load(offering, places, loadRequest)));
    const all = deliveries.flatMap(({ value }) => value);
    return {
      ...madeFrom(deliveries, all),
      failure: deliveries.find(({ failure }) => failure)?.failure,
      notes: deliveries.flatMap(({ notes = [] }) => notes),
      next: deliveries.flatMap(({ next = [] }) => next),
    };
  };
