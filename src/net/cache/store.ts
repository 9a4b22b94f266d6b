import { createHash } from 'node:crypto';

/** Raise it when `Stored` changes, and go on reading the old one. */
export const FORMAT_VERSION = 1;

/** A verified reply as the source sent it. It is parsed and verified again when read. */
export interface Stored {
  url: string;
  status: number;
  body: string;
  retrievedAt: string;
}

interface Usage {
  where: string;
  entries: number;
  bytes: number;
}

export const LONGEST_HOLD_MS = 86_400_000;

export interface Health {
  where: string;
  /** Why the store cannot be used. It continues a sentence that starts with `where`. */
  problem?: string;
}

export type OnHealth = (health: Health) => void;

/** Replies kept beyond memory. Reading and writing never throw: a broken store costs only the cache. */
export interface Store {
  read(url: string): Promise<Stored | undefined>;
  write(stored: Stored): Promise<void>;
  /** Where replicas share the store: waits until no other is fetching this URL, and gives the way to let go. */
  claim?(url: string, signal: AbortSignal): Promise<() => void>;
  /** Tries a write. */
  probe(): Promise<Health>;
  usage(): Promise<Usage>;
  clear(): Promise<void>;
  close?(): Promise<void>;
}

/** What has been asked of each source, and what each has asked of us. Times are in milliseconds from now. */
export interface Ledger {
  /** Takes one request from a budget. Gives 0, or the time until there is more. */
  spend(source: string, requests: number, perMs: number): Promise<number>;
  /** What `spend` would give, without taking anything. */
  spentFor(source: string, requests: number, perMs: number): Promise<number>;
  /** Gives back the newest request that was taken. */
  refund(source: string, perMs: number): Promise<void>;
  hold(source: string, ms: number): Promise<void>;
  heldFor(source: string): Promise<number>;
  /** Ends a hold early. */
  release(source: string): Promise<void>;
}

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A line of JSON, then the body. */
export function encode({ body, ...head }: Stored): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...head, sha256: digest(body) })}\n${body}`;
}

/** A damaged entry is a miss, even one that would still parse. */
export function decode(text: string, url: string): Stored | undefined {
  const cut = text.indexOf('\n');
  try {
    const { version, status, retrievedAt, sha256, ...head } = JSON.parse(text.slice(0, cut));
    const body = text.slice(cut + 1);
    const sound =
      version === FORMAT_VERSION && head.url === url && sha256 === digest(body) && Date.parse(retrievedAt) > 0;
    return sound ? { url, status, body, retrievedAt } : undefined;
  } catch {
    return undefined;
  }
}
