import type { Offering } from '../catalog/offering.js';
import type { Downloader, Fetched, SourcePolicy } from '../net/types.js';
import type { Call } from '../result/calls.js';
import type { Unavailable } from '../result/errors.js';
import type { Note, Series } from '../result/result.js';
import type { History } from '../series/derive.js';

export interface Place {
  /** Our own code: ISO alpha-3, or an aggregate's. */
  code: string;
  iso2?: string;
}

/** One series as its source gave it. Whatever it states outranks the catalog. */
export interface Published extends History {
  offering: Offering;
  area: string;
  id?: string;
  title?: string;
  units?: string;
  /** Units too loosely worded to outrank the catalog's. */
  unitsIfUnknown?: string;
  /** An ISO code for what the catalog calls local currency. */
  currency?: string;
  url?: string;
  adjusted?: boolean;
  /** For consumer prices: whether they are the harmonised measure or the national one. */
  harmonised?: boolean;
  /** The dates whose values the source marks as estimates. */
  provisional?: string[];
  /** For a forecast. `from` is the first year that is not yet measured; `due` the day by which a newer edition is out. */
  forecast?: { edition: string; year: string; from: string; due: string };
  notes?: Note[];
}

export interface Delivery extends Fetched<Published[]> {
  /** Part of the source failed, so a series that is missing or has stopped may exist after all. */
  failure?: Unavailable;
}

export interface Errand {
  downloader: Downloader;
  today: string;
  /**
   * All the places of the call and all its subjects' offerings, whoever serves them. A source that names them all in
   * its address finds one stored reply for the call, however the plan divides it.
   */
  asked: Place[];
  offered: Offering[];
}

/** Where a place has several series of one offering, the preferred one comes first. */
export type Load = (offerings: Offering[], places: Place[], errand: Errand) => Promise<Delivery>;

/** One small request that shows whether a source works. */
export interface Probe {
  call: Call;
  /** What the call must give. `within` allows for revisions. Without it, any release date will do. */
  known?: { what: string; value: number; within: number };
  /** What is lost without this source, and what to do. */
  otherwise: string;
  /** For a source that is slow when it is well. */
  patienceMs?: number;
}

/** A source that serves the catalogs' offerings. */
export interface Source {
  /** As results show it. */
  label: Series['source'];
  policy: SourcePolicy;
  /** Where a person can see the series. */
  link(offering: Offering): string;
  /** Its parsers load only when it is first asked. */
  adapter(): Promise<{ load: Load }>;
  /** What it says of an id that no catalog holds, if it can without fetching the values. */
  describe?(id: string, downloader: Downloader): Promise<Pick<Published, 'title' | 'units' | 'unitsIfUnknown'>>;
  probe: Probe;
}
