import type { FredEntry, Instrument, WorldEntry } from '../catalog/entry.js';
import type { Offering } from '../catalog/offering.js';
import type { ScheduledRelease } from '../catalog/releases.js';
import type { Settings } from '../net/settings.js';
import type { Download, Downloader, Fetched, SourcePolicy } from '../net/types.js';
import type { Call, DataToolName } from '../result/calls.js';
import type { Unavailable } from '../result/errors.js';
import type { Note, Point } from '../result/result.js';
import type { SourceId } from '../result/sources.js';
import type { Archive, History, Transform, Window } from '../series/types.js';
import type { Unit } from '../series/unit.js';
import { once } from '../words/once.js';

/** One line of a calendar, on New York's clock. */
export interface CalendarEvent {
  title: string;
  date: string;
  /** `08:30`. */
  time?: string;
  remark?: string;
}

export interface Bars {
  open: number[];
  high: number[];
  low: number[];
  volume: number[];
}

/** What only traded prices have. */
export interface Market {
  /** They run beside the history. */
  bars?: Bars;
  dividends: Point[];
  splits: Point[];
  /** A day that is still being traded. */
  openSession?: string;
  /** A rate that is fixed once a day has no close. */
  fixed?: true;
  /** It has no recent prices, so its whole history was fetched. */
  stopped?: true;
}

export interface Place {
  /** Our own code: ISO alpha-3, or an aggregate's. */
  code: string;
  iso2?: string;
}

/** What a source says of a series. It outranks the catalog. */
export interface Described {
  id?: string;
  title?: string;
  /** The catalog's title, where `id` is not the offering's. */
  name?: string;
  /** In the source's words. */
  units?: string;
  unit?: Unit;
  /** The source's wording for units that the catalog words better. */
  ownUnits?: string;
  /** Units too loosely worded to outrank the catalog's. */
  unitsIfUnknown?: string;
  /** An ISO code: of a price, or for what the catalog calls local currency. */
  currency?: string;
  frequency?: History['frequency'];
  url?: string;
  adjusted?: boolean;
}

/** What figures and caveats must know of a series' values. */
export interface Traits {
  /** For consumer prices: whether they are the harmonised measure or the national one. */
  harmonised?: boolean;
  /** The source has not confirmed the scale of the values. */
  unconfirmed?: boolean;
  /** Why the history starts where it does, when that is not where the series does. */
  startsBecause?: string;
  /** The source has older values than were fetched, so no figure may claim to cover all history. */
  cut?: true;
  market?: Market;
  /** For a company's accounts: by date, what the company calls the period, its last day and its figure. Years and quarters are both there. */
  fiscal?: { company: string; periods: Record<string, { name: string; end: string; value: number }> };
}

/** One series as its source gave it. */
export interface Published extends Omit<Described, 'frequency'>, Traits, History {
  offering: Offering;
  area: string;
  /** The first projected period of a series that has no editions. */
  projectedFrom?: string;
  /** What must go with the values when the source stands in for another. */
  notice?: string;
  /** The dates whose values the source marks as estimates. */
  provisional?: string[];
  /** The dates from which, as the source marks, the values are made in another way than those before. */
  breaks?: string[];
  /** For a forecast. `from` is the first year that is not yet measured; `due` the day by which a newer edition is out. */
  forecast?: { edition: string; year: string; from: string; due: string };
  /** For `first_release`: its earlier values, of which those before `from` may be left out. It costs nothing until it is asked. */
  archive?: (from: string | undefined, access: Access) => Archive;
  /** Said if the series is served. */
  notes?: Note[];
}

export interface Delivery extends Fetched<Published[]> {
  /** Part of the source failed, so a series that is missing or has stopped may exist after all. */
  failure?: Unavailable;
  /** Said and offered even if there are no values. */
  notes?: Note[];
  next?: Call[];
}

/** What a source may use of the world outside. */
export interface Access {
  downloader: Downloader;
  settings: Settings;
  today: string;
}

/** With no start, the whole history. */
export interface Days {
  start?: string;
  end: string;
}

/** What a call wants of a source. Most sources send whole histories, and need little of it. */
export interface LoadRequest extends Access {
  /** The period that the answer reads. Empty for the newest values. */
  window: Window;
  /** The days whose values can bear on the answer, with those that a growth rate looks back to. */
  days: Days;
  /** The answer is about all history, so a part of it will not do. */
  allHistory: boolean;
  transform?: Transform;
  vintage?: string;
  adjusted?: boolean;
  ohlc?: boolean;
  /** The same call for another id, with any arguments changed. */
  offer: (tool: DataToolName, id: string, changes?: object) => Call;
  /**
   * All the places of the call and all its concepts' offerings, whoever serves them. A source that names them all in
   * its address finds one stored reply for the call, however the plan divides it.
   */
  asked: Place[];
  offered: Offering[];
}

/** Where a place has several series of one offering, the preferred one comes first. */
export type Load = (offerings: Offering[], places: Place[], loadRequest: LoadRequest) => Promise<Delivery>;

/** One small request that shows whether a source works. */
export interface Probe {
  call: Call;
  /** What the call must give. `within` allows for revisions. Without it, any release date will do. */
  known?: { what: string; value: number; within: number };
  /** What is lost without this source, and what to do. */
  otherwise: string;
  /** For a source that is slow when it is well. */
  patienceMs?: number;
  /** Its host refuses a User-Agent without an e-mail address. */
  needsAddress?: true;
  /** What to say if the values come without their units. */
  unconfirmed?: string;
}

/** The kind of entry in each tool's catalog that a source's own list can extend. */
export interface Listed {
  economic_series: FredEntry;
  world_economy: WorldEntry;
  price_history: Instrument;
}

type Searches = { [Tool in keyof Listed]?: (words: string, access: Access) => Promise<Listed[Tool][]> };

/** A source of series. Its file holds no parser: each function that needs one comes `lazily`. */
export interface Source<Id extends SourceId = SourceId> {
  policy: SourcePolicy<Id>;
  /** It ships with the package, and serves only when the settings ask for the sample. */
  builtIn?: true;
  /** Where a person can see the series. */
  link(offering: Offering, vintage?: string): string;
  load: Load;
  /** What it says of an id that no catalog holds, if it can without fetching the values. */
  describe?: (id: string, access: Access) => Promise<Described>;
  /** Its own list, for words that a tool's catalog lacks. */
  search?: Searches;
  /** The companies whose accounts it has, by ticker. */
  filers?: (access: Access) => Promise<Map<string, { name: string }>>;
  /** The dates of a release whose own calendar cannot be read, if it has them. */
  releaseDates?: (release: ScheduledRelease, access: Access) => Promise<{ url: string; dates: string[] } | undefined>;
  probe: Probe;
}

/** A source of release dates. */
export interface CalendarKeeper {
  calendar: {
    /** Where a person can see it. */
    url: string;
    download: () => Promise<Download<CalendarEvent[]>>;
    /** Its host refuses a User-Agent without an e-mail address. */
    needsAddress?: true;
    /** What `doctor` calls it, and the event that it asks for. */
    probe: { label: string; event: string };
  };
}

/** A function whose module loads when it is first called. */
export function lazily<Args extends unknown[], Value>(
  open: () => Promise<(...args: Args) => Promise<Value>>,
): (...args: Args) => Promise<Value> {
  const opened = once(open);
  return async (...args) => (await opened())(...args);
}
