import type { CalendarName, ScheduledRelease } from '../../catalog/releases.js';
import type { Fetched } from '../../net/types.js';
import type { ReleaseQuestion } from '../../resolve/releases/question.js';
import { Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import type { Calendar, CalendarEvent } from '../../sources/calendars/calendar.js';
import { CALENDARS } from '../../sources/calendars/index.js';
import { releaseDates } from '../../sources/fred/api.js';
import type { ToolContext } from '../context.js';
import { staleNotes } from '../load/loaded.js';

/** All the dates that a calendar has for one release. */
export interface Listing extends Pick<Calendar, 'source' | 'url'> {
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

async function eventsOn(
  { download, needsAddress }: Calendar,
  { downloader, settings }: ToolContext,
): Promise<Fetched<CalendarEvent[]>> {
  if (needsAddress && !settings.offline && !/\S@\S/.test(settings.contact ?? ''))
    throw new Unavailable(
      `${download.source.label} answers only callers who give an e-mail address: set PLAINSERIES_CONTACT to yours.`,
    );
  return downloader.get(download);
}

/** With a key, FRED has the dates of the main releases, though not their times. */
async function fromFred(release: ScheduledRelease, { downloader, settings, today }: ToolContext): Promise<Listing[]> {
  const { title, fredRelease } = release;
  if (!fredRelease || !settings.fredApiKey) return [];
  try {
    const { value } = await downloader.get(
      releaseDates(fredRelease, Number(today.slice(0, 4)) - 1, settings.fredApiKey),
    );
    const url = `https://fred.stlouisfed.org/releases/calendar?rid=${fredRelease}`;
    return [{ title, release, source: 'FRED', url, events: value.map((date) => ({ title, date })) }];
  } catch (error) {
    if (error instanceof Unavailable) return [];
    throw error;
  }
}

async function listingsOn(name: CalendarName, question: ReleaseQuestion, context: ToolContext): Promise<Listings> {
  const { source, url } = CALENDARS[name];
  const wanted = question.releases.filter(({ calendar }) => calendar === name);
  try {
    const fetched = await eventsOn(CALENDARS[name], context);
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
    const listings = (await Promise.all(wanted.map((release) => fromFred(release, context)))).flat();
    const text = `${source}'s own calendar could not be read, so its dates come from FRED, which gives no times.`;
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
