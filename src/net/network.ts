import { LRUCache } from 'lru-cache';
import { PlainseriesError, Unavailable } from '../result/errors.js';
import { once } from '../words/once.js';
import { fetchVerified } from './attempts.js';
import { openCache } from './cache/open.js';
import type { Store } from './cache/store.js';
import { Failure } from './failure.js';
import { createFlights } from './flights.js';
import { createGate, type Gate } from './gate.js';
import type { Settings } from './settings.js';
import { createTransport } from './transport.js';
import type { CallControl, Download, Downloader, Fetched, SourcePolicy } from './types.js';

/** Counted in characters of the replies. Their parsed values take about three times as many bytes. */
const MEMORY_CHARACTERS = 32 * 1024 * 1024;
const MEMORY_ENTRIES = 2000;
const PROGRESS_MS = 2000;

interface Copy<T> extends Fetched<T> {
  freshUntil: number;
  size: number;
}

export interface Network {
  /** Starts one call's deadline. */
  begin(control?: CallControl): Downloader;
  close(): Promise<void>;
}

/** Cache, sharing, pacing and retries, for every source alike. */
export function createNetwork(settings: Settings): Network {
  const memory = new LRUCache<string, Copy<unknown>>({
    max: MEMORY_ENTRIES,
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: ({ size }) => size + 1,
  });
  const [send, share, cache] = [createTransport(settings), createFlights(), once(() => openCache(settings))];
  const gates = new Map<SourcePolicy, Gate>();
  const isFresh = <T>(copy: Copy<T> | undefined): boolean => copy !== undefined && copy.freshUntil > Date.now();
  // A mirror's replies must not pass for the source's own once the mirror is switched off.
  const keyOf = (url: string): string => (settings.gateway ? `${url} via ${new URL(settings.gateway).host}` : url);

  function remember<T>(download: Download<T>, value: T, retrievedAt: string, size: number): Copy<T> {
    const copy = { value, retrievedAt, size, freshUntil: Date.parse(retrievedAt) + download.lifetimeMs(value) };
    memory.set(download.url, copy);
    return copy;
  }

  /** The newest copy in memory or in the store, fresh or not. */
  async function recall<T>(download: Download<T>, store: Store | undefined): Promise<Copy<T> | undefined> {
    const known = memory.get(download.url) as Copy<T> | undefined;
    const stored = await store?.read(keyOf(download.url));
    if (!stored || (known && known.retrievedAt >= stored.retrievedAt)) return known;
    try {
      return remember(download, download.read(stored), stored.retrievedAt, stored.body.length);
    } catch {
      return known;
    }
  }

  async function obtain<T>(
    download: Download<T>,
    signal: AbortSignal,
    report: (failure: Failure) => void,
  ): Promise<Copy<T>> {
    const { source, url } = download;
    const opened = await cache();
    const store = source.open || settings.persist === 'all' ? opened.store : undefined;
    const copy = await recall(download, store);
    if (copy && isFresh(copy)) return copy;
    if (settings.offline) throw new Failure('was not asked, because PLAINSERIES_OFFLINE is set', false);
    const release = await store?.claim?.(keyOf(url), signal);
    try {
      const fetchedMeanwhile = release && (await recall(download, store));
      if (fetchedMeanwhile && isFresh(fetchedMeanwhile)) return fetchedMeanwhile;
      const gate = gates.get(source) ?? createGate(source, settings.pacing, opened.ledger);
      gates.set(source, gate);
      const { reply, value } = await fetchVerified(download, {
        send,
        gate,
        signal,
        report,
        timeoutMs: settings.timeoutMs,
      });
      const retrievedAt = `${new Date().toISOString().slice(0, 19)}Z`;
      const leaksKey = Object.values(download.secretQuery ?? {}).some((secret) => reply.body.includes(secret));
      if (!leaksKey) await store?.write({ url: keyOf(url), ...reply, retrievedAt });
      return remember(download, value, retrievedAt, reply.body.length);
    } finally {
      release?.();
    }
  }

  async function wait<T>(
    download: Download<T>,
    deadline: number,
    { signal, onProgress }: CallControl,
  ): Promise<Fetched<T>> {
    const { label, advice } = download.source;
    const patience = new AbortController();
    const leave = (): void => patience.abort();
    const timers = [
      setTimeout(leave, deadline - performance.now()),
      setInterval(() => onProgress?.(`Waiting for ${label}`), PROGRESS_MS),
    ];
    signal?.addEventListener('abort', leave);
    let cause = 'did not answer in time';
    const onFailure = ({ message, passing }: Failure): void => {
      cause = message;
      if (passing && !download.optional) onProgress?.(`${label} ${message}; trying again`);
    };
    try {
      signal?.throwIfAborted();
      return await share(download.url, { signal: patience.signal, onFailure }, (abandoned, report) =>
        obtain(download, abandoned, report),
      );
    } catch (error) {
      signal?.throwIfAborted();
      // Calls that shared the fetch each add their own words to the error.
      if (error instanceof PlainseriesError) throw error.copy();
      if (!(error instanceof Failure) && !patience.signal.aborted) throw error;
      const why = `${label} ${error instanceof Failure ? error.message : cause}`;
      const old = memory.get(download.url) as Copy<T> | undefined;
      if (old) return { ...old, staleBecause: isFresh(old) ? undefined : why };
      throw new Unavailable(`${why}.${settings.offline ? ' No stored copy exists.' : advice ? ` ${advice}` : ''}`);
    } finally {
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener('abort', leave);
    }
  }

  return {
    begin(control = {}) {
      const deadline = performance.now() + settings.timeoutMs;
      return {
        async get<T>(download: Download<T>) {
          const { name, label } = download.source;
          if (settings.disabled.includes(name))
            throw new Unavailable(`${label} is switched off here (PLAINSERIES_DISABLE).`);
          const copy = memory.get(download.url) as Copy<T> | undefined;
          return copy && isFresh(copy) ? copy : wait(download, deadline, control);
        },
      };
    },
    close: async () => (await cache().catch(() => undefined))?.store?.close?.(),
  };
}
