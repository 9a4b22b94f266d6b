import type { SourceName } from '../result/sources.js';

/** What the network layer needs to know of a source. Each source declares its own. */
export interface SourcePolicy<Name extends SourceName = SourceName> {
  /** As written in `PLAINSERIES_DISABLE`. Budgets, rests and `Retry-After` are kept per name. */
  name: Name;
  /** As shown in messages. */
  label: string;
  headers: Record<string, string>;
  /** Whether its terms let replies be stored beyond memory by default. */
  open: boolean;
  concurrency: number;
  /** The least time between the starts of two requests. */
  spacingMs: number;
  /** A `scarce` one is too small to be spent on more than one retry, or on halving a batch. */
  budget?: { requests: number; perMs: number; scarce?: true };
  /** For a source whose real replies can pass 8 MB. Parsing holds up every caller, so a larger one is refused unread. */
  mostMegabytes?: number;
  /** Whether PLAINSERIES_CONTACT is added to its User-Agent. No other source is told who the user is. `address` is the e-mail address alone. */
  wantsContact?: true | 'address';
  /** Its HTTP 403 is a block of this length, which asking again would prolong. */
  blocksForMs?: number;
  /** For a source that is known to hang: after this long without a byte it counts as silent, which is remembered. */
  silentAfterMs?: number;
  /** What a user can do when the source fails; added to the message. */
  advice?: string;
  /** The same, for HTTP 429. */
  throttledAdvice?: string;
}

export interface Reply {
  status: number;
  body: string;
}

/** A reply before it is read as text. */
export interface RawReply {
  status: number;
  bytes: Uint8Array;
}

export interface Address {
  /** The real `https://` address, with no secret in it. With `post`, it is the cache key. */
  url: string;
  /** JSON text, to send by POST. */
  post?: string;
  /** Added to the query when sending, and shown or stored nowhere. */
  secretQuery?: Record<string, string>;
}

/** A way to ask a source for several downloads in one request. Each is still verified and cached alone. */
export interface Batch {
  /** The most members that one request may name. */
  most: number;
  address(members: string[]): Address;
  /**
   * Gives each member the body that its own address would have given. One that is left out, or that its `read`
   * rejects, is asked for alone. Only an HTTP 200 comes here. If this throws, the batch is halved.
   */
  split(bytes: Uint8Array, members: string[]): Map<string, string>;
}

export interface Download<T> extends Address {
  source: SourcePolicy;
  /** Addresses under which earlier releases stored the same reply. They are looked up, and never fetched. */
  formerUrls?: string[];
  /** Downloads that one call starts together, `within` the very same object, share a request. */
  batch?: { within: Batch; member: string };
  /**
   * Parses and verifies any reply but a 429 or a 5xx. Only a reply that it accepts is stored.
   * A `PlainseriesError` that it throws is final and no mark against the source (an unknown id, a bad key).
   * Anything else thrown means a spoiled reply; a `SpoiledReply`'s message is shown to the user.
   */
  read: (reply: Reply) => T;
  /** How long the value stays fresh. */
  lifetimeMs: (value: T) => number;
  /** A value without data may be a passing fault: it is soon asked for again, and never replaces one with data. */
  isEmpty?: (value: T) => boolean;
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
  /** Answer from copies alone, however old. */
  cachedOnly?: boolean;
}

export interface Watch {
  /** Ends the wait for this download alone. */
  signal?: AbortSignal;
  /** Look among the copies alone, however old, and ask no source. */
  cachedOnly?: boolean;
  /** The part of the call's remaining time to wait, so that some is left for another source. Default: all. */
  share?: number;
  /** Hears, in words for the user, that the source is silent: sooner if that is remembered. The download goes on. */
  onSilence?: (why: string) => void;
}

/** One tool call's access to the network. Every download made through it shares one deadline. */
export interface Downloader {
  /** Throws `Unavailable`, also once the call is cancelled or over, or the `PlainseriesError` that `read` threw. */
  get<T>(download: Download<T>, watch?: Watch): Promise<Fetched<T>>;
}

/** A reply that is not what was asked for. The message continues "The source sent …". */
export class SpoiledReply extends Error {}
