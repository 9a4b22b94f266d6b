import type { CalendarName, ScheduledRelease } from '../../catalog/releases.js';
import type { ReleaseQuestion } from '../../match/releases/question.js';
import type { Fetched } from '../../net/types.js';
import { Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { SOURCE_NAMES } from '../../result/sources.js';
import { SERIES_SOURCES, SOURCES } from '../../sources/index.js';
import type { CalendarEvent } from '../../sources/source.js';
import type { ToolContext } from '../context.js';
import { staleNotes } from '../load/loaded.js';

/** All the dates that a calendar has for one release. */
export interface Listing {
  /** Who keeps the calendar, and where a person can see it. */
  source: string;
  url: string;
  title: string;
  /** Missing for the minor ones, which no question names. */
  release?: ScheduledRelease;
  events: CalendarEvent[];
}

export interface Listings {
  listings: Listing[];
  notes: Note[];
  /** Why some calendars could not be read. */
  failures: string[];
}

async function eventsOn(name: CalendarName, { downloader, settings }: ToolContext): Promise<Fetched<CalendarEvent[]>> {
  const { needsAddress, download: open } = SOURCES[name].calendar;
  const download = await open();
  if (needsAddress && !settings.offline && !/\S@\S/.test(settings.contact ?? ''))
    throw new Unavailable(
      `${download.source.label} answers only callers who give an e-mail address: set PLAINSERIES_CONTACT to yours.`,
    );
  return downloader.get(download);
}

/** From a source of series that knows when they are released. */
async function fromElsewhere(release: ScheduledRelease, context: ToolContext): Promise<Listing[]> {
  const { title } = release;
  for (const { policy, releaseDates } of SERIES_SOURCES) {
    const found = await releaseDates?.(release, context).catch((error: unknown) => {
      if (!(error instanceof Unavailable)) throw error;
    });
    if (!found) continue;
    const events = found.dates.map((date) => ({ title, date }));
    return [{ title, release, source: SOURCE_NAMES[policy.name].label, url: found.url, events }];
  }
  return [];
}

async function listingsOn(name: CalendarName, question: ReleaseQuestion, context: ToolContext): Promise<Listings> {
  const [source, url] = [SOURCE_NAMES[name].label, SOURCES[name].calendar.url];
  const wanted = question.releases.filter(({ calendar }) => calendar === name);
  try {
    const fetched = await eventsOn(name, context);
    const titles = new Set([...wanted, ...(question.wantsEverything ? fetched.value : [])].map(({ title }) => title));
    const listings = [...titles].map((title) => ({
      title,
      release: wanted.find((release) => release.title === title),
      source,
      url,
      events: fetched.value.filter((event) => event.title === title),
    }));
    return { listings, notes: staleNotes(fetched, context.now), failures: [] };
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const listings = (await Promise.all(wanted.map((release) => fromElsewhere(release, context)))).flat();
    const text = `${source}'s own calendar could not be read, so its dates come from ${listings[0]?.source}, which gives no times.`;
    return {
      listings,
      notes: listings.length > 0 ? [{ code: 'other_source', text }] : [],
      failures: listings.length < wanted.length ? [error.message] : [],
    };
  }
}

/** Reads the calendars side by side. One that fails leaves the others to answer. */
export async function listingsFor(question: ReleaseQuestion, context: ToolContext): Promise<Listings> {
  const names = [...new Set(question.releases.map(({ calendar }) => calendar))];
  const all = await Promise.all(names.map((name) => listingsOn(name, question, context)));
  return {
    listings: all.flatMap(({ listings }) => listings),
    notes: all.flatMap(({ notes }) => notes),
    failures: all.flatMap(({ failures }) => failures),
  };
}
