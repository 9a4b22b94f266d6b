import { LRUCache } from 'lru-cache';
import type { Store } from './cache/store.js';
import type { Settings } from './settings.js';
import type { Address, Download, Fetched, Reply } from './types.js';

/** Counted in characters of the replies. Their parsed values take about three times as many bytes. */
const MEMORY_CHARACTERS = 32 * 1024 * 1024;
const MEMORY_ENTRIES = 2000;
const EMPTY_LIFETIME_MS = 60_000;
/** Replicas' clocks differ a little. A copy from further ahead than this has an unknown age. */
const CLOCK_SKEW_MS = 300_000;

export interface Copy<T> extends Fetched<T> {
  freshUntil: number;
  size: number;
}

/** Parsed replies in memory, in front of a store. */
export interface Copies {
  inMemory<T>(download: Download<T>): Copy<T> | undefined;
  /** The newest copy in memory or in the store, fresh or not. */
  recall<T>(download: Download<T>, store: Store | undefined): Promise<Copy<T> | undefined>;
  keep<T>(download: Download<T>, reply: Reply, value: T, store: Store | undefined): Promise<Copy<T>>;
  storeKeyOf(address: Address): string;
}

export const keyOf = ({ url, post }: Address): string => (post ? `${url} ${post}` : url);

const isAhead = ({ retrievedAt }: { retrievedAt: string }): boolean =>
  Date.parse(retrievedAt) > Date.now() + CLOCK_SKEW_MS;

export const isFresh = <T>(copy: Copy<T>): boolean => copy.freshUntil > Date.now() && !isAhead(copy);

export function createCopies({ gateway }: Settings): Copies {
  const memory = new LRUCache<string, Copy<unknown>>({
    max: MEMORY_ENTRIES,
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: ({ size }) => size + 1,
  });
  const inMemory = <T>(download: Download<T>) => memory.get(keyOf(download)) as Copy<T> | undefined;
  // A mirror's replies must not pass for the source's own once the mirror is switched off.
  const storeKeyOf = (address: Address): string => keyOf(address) + (gateway ? ` via ${new URL(gateway).host}` : '');

  function remember<T>(download: Download<T>, value: T, retrievedAt: string, size: number): Copy<T> {
    const lifetimeMs = download.isEmpty?.(value) ? EMPTY_LIFETIME_MS : download.lifetimeMs(value);
    const copy = { value, retrievedAt, size, freshUntil: Date.parse(retrievedAt) + lifetimeMs };
    memory.set(keyOf(download), copy);
    return copy;
  }

  return {
    inMemory,
    storeKeyOf,
    async recall(download, store) {
      const known = inMemory(download);
      let stored = await store?.read(storeKeyOf(download));
      for (const url of download.formerUrls ?? []) stored ??= await store?.read(storeKeyOf({ url }));
      if (!stored || (known && (known.retrievedAt >= stored.retrievedAt || isAhead(stored)))) return known;
      try {
        return remember(download, download.read(stored), stored.retrievedAt, stored.body.length);
      } catch {
        return known;
      }
    },
    async keep(download, reply, value, store) {
      const retrievedAt = `${new Date().toISOString().slice(0, 19)}Z`;
      await store?.write({ url: storeKeyOf(download), ...reply, retrievedAt });
      return remember(download, value, retrievedAt, reply.body.length);
    },
  };
}
