import type { FredEntry } from '../../catalog/entry.js';
import { NOWHERE } from '../../catalog/offering.js';
import type { ScheduledRelease } from '../../catalog/releases.js';
import type { Download, Reply } from '../../net/types.js';
import { Unavailable } from '../../result/errors.js';
import { parseUnit } from '../../series/parse-unit.js';
import { aggregateOfUnit } from '../../series/unit.js';
import { check, dataOf, dayOf, HOUR, numberOf } from '../reading.js';
import type { Access } from '../source.js';
import { FRED_API } from './policy.js';
import { type About, aboutOf, lifetimeOf, noVintage, type Rows, rowsOf, unknownSeries } from './shapes.js';

type Described = Parameters<typeof aboutOf>[1];

const SEARCH_HITS = 50;

export const request = (
  path: string,
  query: Record<string, string>,
  key: string,
): Pick<Download<unknown>, 'source' | 'url' | 'secretQuery'> => ({
  source: FRED_API,
  url: `https://api.stlouisfed.org/fred/${path}?${new URLSearchParams({ ...query, file_type: 'json' }).toString()}`,
  secretQuery: { api_key: key },
});

/** FRED's error text is matched and never shown: it may quote the key. */
export function bodyOf<Body>(reply: Reply, id = '', vintage?: string): Body {
  if (reply.status === 400) {
    if (/api_key/.test(reply.body))
      throw new Unavailable("FRED does not accept FRED_API_KEY. Check it, or unset it to use FRED's keyless route.");
    if (vintage && /ALFRED|vintage|realtime/i.test(reply.body)) throw noVintage(id, vintage);
    if (/series does not exist|series_id/.test(reply.body)) throw unknownSeries(id);
  }
  return JSON.parse(dataOf(reply));
}

export function keyedHistory(id: string, vintage: string | undefined, key: string): Download<Rows> {
  type Row = Record<'date' | 'value' | 'realtime_start' | 'realtime_end', string>;
  return {
    ...request(
      'series/observations',
      { series_id: id, ...(vintage && { realtime_start: vintage, realtime_end: vintage }) },
      key,
    ),
    read(reply) {
      const { count, observations } = bodyOf<{ count: number; observations: Row[] }>(reply, id, vintage);
      check(observations.length === count, 'only part of the series');
      check(
        !vintage || observations.every((row) => row.realtime_start <= vintage && vintage <= row.realtime_end),
        'another vintage than the one asked for',
      );
      return rowsOf(
        observations.map(({ date }) => dayOf(date)),
        observations.map(({ value }) => numberOf(value)),
      );
    },
    lifetimeMs: (rows) => lifetimeOf(rows, vintage),
  };
}

/** With a vintage, the title and units are those of that day. */
export function keyedAbout(id: string, vintage: string | undefined, key: string): Download<About> {
  return {
    ...request('series', { series_id: id, ...(vintage && { realtime_start: vintage, realtime_end: vintage }) }, key),
    read: (reply) => aboutOf(id, bodyOf<{ seriess: [Described] }>(reply, id, vintage).seriess[0]),
    lifetimeMs: () => 12 * HOUR,
  };
}

function hitsFor(words: string, key: string): Download<About[]> {
  return {
    ...request('series/search', { search_text: words, limit: String(SEARCH_HITS) }, key),
    read: (reply) => bodyOf<{ seriess: Described[] }>(reply).seriess.map((hit) => aboutOf(String(hit.id), hit)),
    lifetimeMs: () => 12 * HOUR,
    optional: true,
  };
}

/** FRED's list holds other places too, and only the title says which. */
function entryOf({ units, frequency = 'daily', ...about }: About): FredEntry {
  const unit = parseUnit(units);
  return { ...about, area: NOWHERE, frequency, unit, aggregate: aggregateOfUnit(unit) };
}

/** Only the keyed route has a search. */
export const search = async (words: string, { downloader, settings: { fredApiKey } }: Access): Promise<FredEntry[]> =>
  fredApiKey ? (await downloader.get(hitsFor(words, fredApiKey))).value.map(entryOf) : [];

/** A release's dates from the start of a year on, those still to come included. */
function datesOf(release: number, year: number, key: string): Download<string[]> {
  type Row = { release_id: number; date: string };
  return {
    ...request(
      'release/dates',
      { release_id: String(release), realtime_start: `${year}-01-01`, include_release_dates_with_no_data: 'true' },
      key,
    ),
    read(reply) {
      const rows = bodyOf<{ release_dates: Row[] }>(reply).release_dates;
      check(rows.length > 0 && rows.every((row) => row.release_id === release), 'no dates for the release asked for');
      return rows.map(({ date }) => dayOf(date)).sort();
    },
    lifetimeMs: () => 12 * HOUR,
  };
}

/** With a key, FRED has the dates of the main releases, though not their times. */
export async function releaseDates(
  { fredRelease }: ScheduledRelease,
  { downloader, settings: { fredApiKey }, today }: Access,
): Promise<{ url: string; dates: string[] } | undefined> {
  if (!fredRelease || !fredApiKey) return undefined;
  const { value } = await downloader.get(datesOf(fredRelease, Number(today.slice(0, 4)) - 1, fredApiKey));
  return { url: `https://fred.stlouisfed.org/releases/calendar?rid=${fredRelease}`, dates: value };
}
