import type { Fetched } from '../../net/types.js';
import { FIRST_YEAR } from '../../request/dates/period.js';
import { Unavailable } from '../../result/errors.js';
import { addDays } from '../../series/calendar.js';
import { daysFor, type History, readsFrom } from '../../series/derive.js';
import { coarsest } from '../../series/periods.js';
import { within } from '../../series/select.js';
import { isGrowth } from '../../series/transform.js';
import type { Observations } from '../../series/types.js';
import { type Part, type Twin, type Years, yearOf } from '../../sources/fred/twin.js';
import { madeFrom } from '../../sources/reading.js';
import type { ToolContext } from '../context.js';
import { DEFAULT_COUNT, type Plan } from '../shape.js';

/** A FRED series as fetched from its publisher. */
export interface Published {
  twin: Twin;
  fetched: Fetched<History>;
  /** Why older values are missing, should a request reach for them. */
  startsBecause: string;
}

/** A publisher is asked only for some years, so it never answers for all history. */
const wantsAllHistory = ({ window: { start }, last }: Plan): boolean =>
  start ? yearOf(start) <= FIRST_YEAR : last === Number.POSITIVE_INFINITY;

/** The years whose values can bear on a request. */
function yearsFor(twin: Twin, { window, last, transform, ...plan }: Plan, today: string): Years {
  const frequency = coarsest([twin.frequency, plan.frequency ?? twin.frequency]);
  const end = window.end && window.end < today ? window.end : today;
  const oldest = `${twin.firstYear}-01-01`;
  // Without a start, a request means the newest few, or with an end alone everything up to it.
  const count = last ?? (window.end ? Number.POSITIVE_INFINITY : DEFAULT_COUNT);
  const days = daysFor(count, frequency);
  const start = window.start ?? (days > (yearOf(end) - twin.firstYear) * 365 ? oldest : addDays(end, -days));
  const growth = isGrowth(transform) ? transform : undefined;
  const first = yearOf(readsFrom([start, end].sort()[0] as string, { frequency, growth }));
  return { first: Math.max(first, twin.firstYear, yearOf(end) - twin.mostYears + 1), last: yearOf(end) };
}

async function fetchPart(part: Part, { downloader }: ToolContext): Promise<Fetched<Observations>> {
  const replies = await Promise.all(part.downloads.map((download) => downloader.get(download)));
  return madeFrom(replies, part.observations(replies.map(({ value }) => value)));
}

/** The newest stretch must come. Older ones are kept up to the first that fails, so that the history has no hole. */
export async function fromPublisher(twin: Twin, plan: Plan, context: ToolContext): Promise<Published> {
  if (wantsAllHistory(plan))
    throw new Unavailable(`${twin.source} is asked only for some years, never for all history: give a period.`);
  const years = yearsFor(twin, plan, context.today);
  const parts = years.first <= years.last ? twin.parts(years, context.today) : [];
  const outcomes = await Promise.allSettled(parts.map((part) => fetchPart(part, context)));
  const stretches: Fetched<Observations>[] = [];
  let startsBecause =
    years.first > twin.firstYear && years.last - years.first + 1 === twin.mostYears
      ? `Without FRED, one answer takes at most ${twin.mostYears} years.`
      : 'FRED may have older values than the publisher.';
  for (const outcome of outcomes) {
    if (outcome.status === 'fulfilled') stretches.push(outcome.value);
    else if (stretches.length === 0 || !(outcome.reason instanceof Unavailable)) throw outcome.reason;
    else {
      startsBecause = `For older values: ${outcome.reason.message}`;
      break;
    }
  }
  const oldestFirst = stretches.map(({ value }) => value).reverse();
  const history = {
    frequency: twin.frequency,
    dates: oldestFirst.flatMap(({ dates }) => dates),
    values: oldestFirst.flatMap(({ values }) => values),
  };
  if (within(history, twin.frequency, { end: plan.window.end }).dates.length === 0)
    throw new Unavailable(`${twin.source} has no values for this period.`);
  return { twin, fetched: madeFrom(stretches, history), startsBecause };
}
