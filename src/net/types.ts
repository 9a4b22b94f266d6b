import type { SourceName } from './settings.js';

/** What the network layer needs to know of a source. Each source declares its own. */
export interface SourcePolicy {
  /** As written in `PLAINSERIES_DISABLE`. Budgets, rests and `Retry-After` are kept per name. */
  name: SourceName;
  /** As shown in messages. */
  label: string;
  headers: Record<string, string>;
  /** Whether its terms let replies be stored beyond memory by default. */
  open: boolean;
  concurrency: number;
  /** The least time between the starts of two requests. */
  spacingMs: number;
  budget?: { requests: number; perMs: number };
  /** What a user can do when the source fails; added to the message. */
  advice?: string;
}

export interface Reply {
  status: number;
  body: string;
}

export interface Download<T> {
  source: SourcePolicy;
  /** The real `https://` address, with no secret in it. It is the cache key. */
  url: string;
  /** Added to the query when sending, and shown or stored nowhere. */
  secretQuery?: Record<string, string>;
  /**
   * Parses and verifies any reply but a 429 or a 5xx. Only a reply that it accepts is stored.
   * A `PlainseriesError` that it throws is final and no mark against the source (an unknown id, a bad key).
   * Anything else thrown means a spoiled reply; a `SpoiledReply`'s message is shown to the user.
   */
  read: (reply: Reply) => T;
  /** How long the value stays fresh. */
  lifetimeMs: (value: T) => number;
  /** A nice-to-have: one short attempt, whose failure is no mark against the source. */
  optional?: boolean;
}

export interface Fetched<T> {
  /** May be shared between calls: never change it. */
  value: T;
  /** ISO time at which the source gave this reply. */
  retrievedAt: string;
  /** Set when this is an expired copy: why the source could not be used. */
  staleBecause?: string;
}

export interface CallControl {
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** One tool call's access to the network. Every download made through it shares one deadline. */
export interface Downloader {
  /** Throws `Unavailable`, or the `PlainseriesError` that `read` threw. */
  get<T>(download: Download<T>): Promise<Fetched<T>>;
}

/** A reply that is not what was asked for. The message continues "The source sent …". */
export class SpoiledReply extends Error {}
