// What the publishers of US series share. They give a few years a request, and stand in for a source that gives all.
import type { Offering } from '../catalog/offering.js';
import { causeOf } from '../net/fallback.js';
import type { Download, Downloader, Fetched } from '../net/types.js';
import { Unavailable } from '../result/errors.js';
import { SOURCE_NAMES } from '../result/sources.js';
import { firstDay, lastDay } from '../series/calendar.js';
import { isOutdated } from '../series/gaps.js';
import { daysBetween } from '../series/periods.js';
import { within } from '../series/select.js';
import type { Observations } from '../series/types.js';
import { madeFrom } from './reading.js';
import type { Load, LoadRequest } from './source.js';
import { eachUsSeries } from './us-series.js';

/** No market holiday has been longer. */
export const LONGEST_CLOSURE_DAYS = 5;
/** At a window's start, which a figure widens, and from one year's rows to the next's. */
const LONGEST_SKIP_DAYS = 14;

/** Calendar years, both included. */
export interface Years {
  first: number;
  last: number;
}

/** How a publisher keeps one series. */
export interface Archive {
  /** It has nothing from before this day. */
  since: string;
  /** The series itself begins on that day, so nobody has older values. */
  isWhole?: boolean;
  /** The most years that one answer may cost it. */
  mostYears: number;
  /** What goes with the values: the publisher's required notice, and any caution. */
  notice?: string;
  /** Its requests are scarce, so older stretches are asked for only once the newest has come. */
  newestFirst?: true;
  /** The stretches that cover some years, newest first. */
  parts(years: Years, today: string): Part[];
}

export interface Stretch extends Observations {
  /** The periods that have a row, oldest first. A row without a value is the publisher's own gap; no row is a hole. */
  listed: string[];
  provisional?: string[];
}

type Part = (downloader: Downloader) => Promise<Fetched<Stretch>>;

/** From the replies that it takes, and how they become the series. */
export const part =
  <Value>(downloads: Download<Value>[], stretch: (values: Value[]) => Stretch): Part =>
  async (downloader) => {
    const replies = await Promise.all(downloads.map((download) => downloader.get(download)));
    return madeFrom(replies, stretch(replies.map(({ value }) => value)));
  };

export const yearOf = (day: string): number => Number(day.slice(0, 4));

/** From `last` back to `first`. */
export const stepsBack = ({ first, last }: Years, step = 1): number[] =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) => last - at * step);

async function joined(
  archive: Archive,
  years: Years,
  today: string,
  downloader: Downloader,
): Promise<Fetched<Stretch>> {
  const parts = archive.parts(years, today);
  const fetched = (some: Part[]) => Promise.all(some.map((fetch) => fetch(downloader)));
  const newest = await fetched(parts.splice(0, archive.newestFirst ? 1 : parts.length));
  const all = [...newest, ...(await fetched(parts))];
  const column = <Cell>(of: (stretch: Stretch) => Cell[]): Cell[] => all.toReversed().flatMap(({ value }) => of(value));
  return madeFrom(all, {
    dates: column(({ dates }) => dates),
    values: column(({ values }) => values),
    listed: column(({ listed }) => listed),
    provisional: column(({ provisional = [] }) => provisional),
  });
}

/** Addresses hold the year, so on 1 January they move away from what is stored. It still serves if the publisher fails. */
function asStoredLastYear(
  error: unknown,
  archive: Archive,
  years: Years,
  { downloader, today }: LoadRequest,
): Promise<Fetched<Stretch>> {
  const lastYear = yearOf(today) - 1;
  if (!(error instanceof Unavailable) || years.first > lastYear) throw error;
  const stored: Downloader = { get: (download) => downloader.get(download, { cachedOnly: true }) };
  return joined(archive, { ...years, last: Math.min(years.last, lastYear) }, `${lastYear}-12-31`, stored).then(
    (fetched) => ({ ...fetched, staleBecause: causeOf(error) }),
    () => Promise.reject(error),
  );
}

/** The first two rows that have a hole between them, within some days. */
function holeIn(listed: string[], start: string, end: string): [string, string] | undefined {
  const at = listed.findIndex((period, row) => {
    const [from, to] = [lastDay(period), firstDay(listed[row + 1] ?? period)];
    const longest = yearOf(from) === yearOf(to) ? LONGEST_CLOSURE_DAYS : LONGEST_SKIP_DAYS;
    return from < end && to > start && daysBetween(from, to) > longest;
  });
  return at < 0 ? undefined : [listed[at] as string, listed[at + 1] as string];
}

/** A publisher answers for the whole period or not at all: part of one must never beat the usual source, or its copy. */
export const fromArchive = (archiveOf: (offering: Offering) => Archive): Load =>
  eachUsSeries(async (offering, loadRequest) => {
    const { downloader, today, window, days, allHistory, offer } = loadRequest;
    const { id, source, sameAs = source, frequency } = offering;
    const [own, usual] = [SOURCE_NAMES[source].label, SOURCE_NAMES[sameAs].label];
    if (allHistory) throw new Unavailable(`${own} is asked only for some years, never for all history: give a period.`);
    const archive = archiveOf(offering);
    const { since, isWhole, mostYears, notice } = archive;
    const last = yearOf(days.end);
    const years = { first: Math.max(yearOf(days.start ?? ''), yearOf(since), last - mostYears + 1), last };
    const start = window.start && isWhole && window.start < since ? since : window.start;
    function checkReaches(first: string, why: string): void {
      if (!start || daysBetween(start, firstDay(first)) <= LONGEST_SKIP_DAYS) return;
      // A figure reads a little before its period, so the first year itself would not do.
      const next = yearOf(first) < last ? [offer('economic_series', id, { start: String(yearOf(first) + 1) })] : [];
      throw new Unavailable(`${own} ${why}, which is short of this period.`, { next });
    }
    checkReaches(since, `has values from ${since}`);
    checkReaches(`${years.first}-01-01`, `is asked for at most ${mostYears} years`);
    const none = new Unavailable(`${own} has no values for this period.`);
    if (years.first > last) throw none;

    const fetched = await joined(archive, years, today, downloader).catch((error: unknown) =>
      asStoredLastYear(error, archive, years, loadRequest),
    );
    const { listed, provisional, ...observations } = fetched.value;
    const history = { frequency, ...observations };
    if (within(history, frequency, { end: window.end }).dates.length === 0) throw none;
    const [oldest, newest] = [listed[0] as string, listed.at(-1) as string];
    checkReaches(oldest, `sent values from ${oldest}`);
    const hole = holeIn(listed, start ?? days.start ?? '', days.end);
    if (hole) throw new Unavailable(`${own} sent nothing between ${hole.join(' and ')}.`);
    if (last < yearOf(today) && !fetched.staleBecause && isOutdated(newest, frequency, days.end))
      throw new Unavailable(`${own} sent nothing after ${newest}.`);
    const startsBecause =
      years.first > yearOf(since) && last - years.first + 1 === mostYears
        ? `Without ${usual}, one answer takes at most ${mostYears} years.`
        : `${usual} may have older values than the publisher.`;
    return { ...fetched, value: history, said: { startsBecause, notice, provisional, cut: true } };
  });
