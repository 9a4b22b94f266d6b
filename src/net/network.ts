import { setMaxListeners } from 'node:events';
import { PlainseriesError, Unavailable } from '../result/errors.js';
import { once } from '../words/once.js';
import { createBatches } from './batches.js';
import { openCache } from './cache/open.js';
import type { OnHealth } from './cache/store.js';
import { type Copy, createCopies, isFresh, keyOf } from './copies.js';
import { beginWait, type Waiting } from './download-wait.js';
import { Failure } from './failure.js';
import { createFlights, type DownloadEvent } from './flights.js';
import { createGate, type Gate } from './gate.js';
import type { Settings } from './settings.js';
import { createSilences } from './silence.js';
import { createTransport } from './transport.js';
import type { CallControl, Download, Downloader, Fetched, SourcePolicy, Watch } from './types.js';

/** One call's downloads. */
export interface Session extends Downloader {
  /** Cancels what the call leaves behind, so that it takes nobody else's turn. */
  end(): void;
}

export interface Network {
  /** Starts one call's deadline. */
  begin(control?: CallControl): Session;
  close(): Promise<void>;
}

interface Call extends Waiting, Pick<CallControl, 'cachedOnly'> {
  fetch: ReturnType<typeof createBatches>;
}

/** Cache, sharing, pacing and retries, for every source alike. */
export function createNetwork(settings: Settings, onHealth?: OnHealth): Network {
  const [send, share, copies] = [createTransport(settings), createFlights(), createCopies(settings)];
  const cache = once(async () => {
    const opened = await openCache(settings, onHealth);
    return { ...opened, silences: createSilences(opened.ledger) };
  });
  const gates = new Map<SourcePolicy, Gate>();

  const storeFor = async ({ open }: SourcePolicy) =>
    open || settings.persist === 'all' ? (await cache()).store : undefined;

  async function obtain<T>(
    download: Download<T>,
    call: Call,
    signal: AbortSignal,
    report: (event: DownloadEvent) => void,
  ): Promise<Copy<T>> {
    const { source } = download;
    const { ledger, silences } = await cache();
    const store = await storeFor(source);
    const copy = await copies.recall(download, store);
    if (copy && isFresh(copy)) return copy;
    if (settings.offline) throw new Failure('was not asked, because PLAINSERIES_OFFLINE is set');
    const release = await store?.claim?.(copies.storeKeyOf(download), signal);
    try {
      const fetchedMeanwhile = release && (await copies.recall(download, store));
      if (fetchedMeanwhile && isFresh(fetchedMeanwhile)) return fetchedMeanwhile;
      const gate = gates.get(source) ?? createGate(source, settings.pacing, ledger);
      gates.set(source, gate);
      const { timeoutMs } = settings;
      const attempts = { send: silences.watching(send), gate, caller: call, signal, report, timeoutMs };
      const { reply, value } = await silences.awaiting(download, report, () => call.fetch(download, attempts));
      if (copy && download.isEmpty?.(value) && !download.isEmpty(copy.value))
        throw new Failure('sent a reply with no data in it');
      return await copies.keep(download, reply, value, store);
    } finally {
      release?.();
    }
  }

  async function wait<T>(download: Download<T>, call: Call, watch: Watch): Promise<Fetched<T>> {
    const { source } = download;
    const wait = beginWait(download, call, watch);
    try {
      if (call.cachedOnly || watch.cachedOnly) {
        await copies.recall(download, await storeFor(source));
        throw new Failure('was not asked again', { ours: true });
      }
      return await share(keyOf(download), wait, (abandoned, report) => obtain(download, call, abandoned, report));
    } catch (error) {
      // Calls that shared the fetch each add their own words to the error.
      if (error instanceof PlainseriesError) throw error.copy();
      if (!(error instanceof Failure) && !wait.signal.aborted) throw error;
      const { message, traits } = error instanceof Failure ? error : wait.cause(gates.get(source));
      const why = `${source.label} ${message}`;
      const old = copies.inMemory(download);
      if (old) return { ...old, staleBecause: isFresh(old) ? undefined : why };
      const advice = (traits.throttled && source.throttledAdvice) || source.advice;
      const more = settings.offline ? 'No stored copy exists.' : !traits.ours && advice;
      throw new Unavailable(more ? `${why}. ${more}` : `${why}.`);
    } finally {
      wait.end();
    }
  }

  return {
    begin({ signal, onProgress, cachedOnly } = {}) {
      const deadline = performance.now() + settings.timeoutMs;
      let over: AbortController | undefined;
      let isOver = false;
      function end(): void {
        isOver = true;
        signal?.removeEventListener('abort', end);
        over?.abort();
      }
      // A call that memory answers needs none of this.
      const call = once((): Call => {
        over = new AbortController();
        setMaxListeners(0, over.signal);
        signal?.addEventListener('abort', end);
        if (isOver || signal?.aborted) end();
        return { deadline, signal: over.signal, onProgress, cachedOnly, fetch: createBatches() };
      });
      return {
        end,
        async get(download, watch = {}) {
          const { name, label } = download.source;
          if (settings.disabled.includes(name))
            throw new Unavailable(`${label} is switched off here (PLAINSERIES_DISABLE).`);
          const copy = copies.inMemory(download);
          return copy && isFresh(copy) ? copy : wait(download, call(), watch);
        },
      };
    },
    close: async () => (await cache().catch(() => undefined))?.store?.close?.(),
  };
}
