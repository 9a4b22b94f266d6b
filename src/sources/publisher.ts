// What the publishers of US series share. They give a few years a request, and stand in for a source that gives all.
import type { Offering } from '../catalog/offering.js';
import type { Download, Downloader, Fetched } from '../net/types.js';
import { Unavailable } from '../result/errors.js';
import { SOURCE_NAMES } from '../result/sources.js';
import { within } from '../series/select.js';
import type { Observations } from '../series/types.js';
import { madeFrom } from './reading.js';
import type { Load } from './source.js';
import { eachUsSeries } from './us-series.js';

/** Calendar years, both included. */
export interface Years {
  first: number;
  last: number;
}

/** How a publisher keeps one series. */
export interface Archive {
  /** It has nothing from before this year. */
  firstYear: number;
  /** The most years that one answer may cost it. */
  mostYears: number;
  /** What goes with the values: the publisher's required notice, and any caution. */
  notice?: string;
  /** The stretches that cover some years, newest first. */
  parts(years: Years, today: string): Part[];
}

/** Fetches one stretch of a series. */
type Part = (downloader: Downloader) => Promise<Fetched<Observations>>;

/** From the replies that it takes, and how they become the series. */
export const part =
  <Value>(downloads: Download<Value>[], observations: (values: Value[]) => Observations): Part =>
  async (downloader) => {
    const replies = await Promise.all(downloads.map((download) => downloader.get(download)));
    return madeFrom(replies, observations(replies.map(({ value }) => value)));
  };

export const yearOf = (day: string): number => Number(day.slice(0, 4));

/** From `last` back to `first`. */
export const stepsBack = ({ first, last }: Years, step = 1): number[] =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) => last - at * step);

/** Oldest first. The newest must come, and older ones are kept up to the first that fails, so that there is no hole. */
async function unbroken(parts: Part[], downloader: Downloader): Promise<[Fetched<Observations>[], Unavailable?]> {
  const stretches: Fetched<Observations>[] = [];
  for (const outcome of await Promise.allSettled(parts.map((fetch) => fetch(downloader)))) {
    if (outcome.status === 'fulfilled') stretches.unshift(outcome.value);
    else if (stretches.length === 0 || !(outcome.reason instanceof Unavailable)) throw outcome.reason;
    else return [stretches, outcome.reason];
  }
  return [stretches];
}

export const fromArchive = (archiveOf: (offering: Offering) => Archive): Load =>
  eachUsSeries(async (offering, { downloader, today, window, days, allHistory }) => {
    const { source, sameAs = source, frequency } = offering;
    const [own, usual] = [SOURCE_NAMES[source].label, SOURCE_NAMES[sameAs].label];
    if (allHistory) throw new Unavailable(`${own} is asked only for some years, never for all history: give a period.`);
    const archive = archiveOf(offering);
    const { firstYear, mostYears, notice } = archive;
    const last = yearOf(days.end);
    const first = Math.max(yearOf(days.start ?? ''), firstYear, last - mostYears + 1);
    const [stretches, failure] = await unbroken(first <= last ? archive.parts({ first, last }, today) : [], downloader);
    const history = {
      frequency,
      dates: stretches.flatMap(({ value }) => value.dates),
      values: stretches.flatMap(({ value }) => value.values),
    };
    if (within(history, frequency, { end: window.end }).dates.length === 0)
      throw new Unavailable(`${own} has no values for this period.`);
    const limit =
      first > firstYear && last - first + 1 === mostYears
        ? `Without ${usual}, one answer takes at most ${mostYears} years.`
        : `${usual} may have older values than the publisher.`;
    const startsBecause = failure ? `For older values: ${failure.message}` : limit;
    return { ...madeFrom(stretches.toReversed(), history), said: { startsBecause, notice, cut: true } };
  });
