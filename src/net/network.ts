import { PlainseriesError, Unavailable } from '../result/errors.js';
import { once } from '../words/once.js';
import { createBatches } from './batches.js';
import { openCache } from './cache/open.js';
import { type Copy, createCopies, isFresh, keyOf } from './copies.js';
import { Failure } from './failure.js';
import { createFlights } from './flights.js';
import { createGate, type Gate } from './gate.js';
import type { Settings } from './settings.js';
import { createSilences } from './silence.js';
import { createTransport } from './transport.js';
import type { CallControl, Download, Downloader, Fetched, SourcePolicy, Watch } from './types.js';

const PROGRESS_MS = 2000;

export interface Network {
  /** Starts one call's deadline. */
  begin(control?: CallControl): Downloader;
  close(): Promise<void>;
}

interface Call extends CallControl {
  deadline: number;
  fetch: ReturnType<typeof createBatches>;
}

/** Cache, sharing, pacing and retries, for every source alike. */
export function createNetwork(settings: Settings): Network {
  const [send, share, copies] = [createTransport(settings), createFlights(), createCopies(settings)];
  const cache = once(async () => {
    const opened = await openCache(settings);
    return { ...opened, silences: createSilences(opened.ledger) };
  });
  const gates = new Map<SourcePolicy, Gate>();

  const storeFor = async ({ open }: SourcePolicy) =>
    open || settings.persist === 'all' ? (await cache()).store : undefined;

  async function obtain<T>(
    download: Download<T>,
    call: Call,
    signal: AbortSignal,
    report: (failure: Failure) => void,
  ): Promise<Copy<T>> {
    const { source, optional } = download;
    const { ledger, silences } = await cache();
    const store = await storeFor(source);
    const copy = await copies.recall(download, store);
    if (copy && isFresh(copy)) return copy;
    if (settings.offline) throw new Failure('was not asked, because PLAINSERIES_OFFLINE is set');
    const wasSilent = await silences.isRemembered(download);
    if (wasSilent) report(new Failure('did not answer a moment ago', { silent: true }));
    if (wasSilent && optional) throw new Failure('did not answer a moment ago');
    const release = await store?.claim?.(copies.storeKeyOf(download), signal);
    const stopListening = silences.listen(download, () => report(new Failure('did not answer', { silent: true })));
    try {
      const fetchedMeanwhile = release && (await copies.recall(download, store));
      if (fetchedMeanwhile && isFresh(fetchedMeanwhile)) return fetchedMeanwhile;
      const gate = gates.get(source) ?? createGate(source, settings.pacing, ledger);
      gates.set(source, gate);
      const { reply, value } = await call.fetch(download, {
        send: optional ? send : silences.watching(send),
        gate,
        signal,
        report,
        wasSilent,
        timeoutMs: settings.timeoutMs,
      });
      if (copy && download.isEmpty?.(value) && !download.isEmpty(copy.value))
        throw new Failure('sent a reply with no data in it');
      return await copies.keep(download, reply, value, store);
    } finally {
      stopListening();
      release?.();
    }
  }

  async function wait<T>(download: Download<T>, call: Call, watch: Watch): Promise<Fetched<T>> {
    const { label, advice } = download.source;
    const signals = [call.signal, watch.signal].flatMap((signal) => signal ?? []);
    const patience = new AbortController();
    const leave = (): void => patience.abort();
    const timers = [
      setTimeout(leave, call.deadline - performance.now()),
      setInterval(() => call.onProgress?.(`Waiting for ${label}`), PROGRESS_MS),
    ];
    for (const signal of signals) signal.addEventListener('abort', leave);
    let cause = 'did not answer in time';
    const onFailure = ({ message, traits }: Failure): void => {
      if (traits.silent) watch.onSilence?.(`${label} ${message}`);
      else cause = message;
      if (traits.passing && !download.optional) call.onProgress?.(`${label} ${message}; trying again`);
    };
    try {
      for (const signal of signals) signal.throwIfAborted();
      if (call.cachedOnly) {
        await copies.recall(download, await storeFor(download.source));
        throw new Failure('was not asked again');
      }
      return await share(keyOf(download), { signal: patience.signal, onFailure }, (abandoned, report) =>
        obtain(download, call, abandoned, report),
      );
    } catch (error) {
      for (const signal of signals) signal.throwIfAborted();
      // Calls that shared the fetch each add their own words to the error.
      if (error instanceof PlainseriesError) throw error.copy();
      if (!(error instanceof Failure) && !patience.signal.aborted) throw error;
      const why = `${label} ${error instanceof Failure ? error.message : cause}`;
      const old = copies.inMemory(download);
      if (old) return { ...old, staleBecause: isFresh(old) ? undefined : why };
      throw new Unavailable(`${why}.${settings.offline ? ' No stored copy exists.' : advice ? ` ${advice}` : ''}`);
    } finally {
      for (const timer of timers) clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', leave);
    }
  }

  return {
    begin(control = {}) {
      const call = { ...control, deadline: performance.now() + settings.timeoutMs, fetch: createBatches() };
      return {
        async get(download, watch = {}) {
          const { name, label } = download.source;
          if (settings.disabled.includes(name))
            throw new Unavailable(`${label} is switched off here (PLAINSERIES_DISABLE).`);
          const copy = copies.inMemory(download);
          return copy && isFresh(copy) ? copy : wait(download, call, watch);
        },
      };
    },
    close: async () => (await cache().catch(() => undefined))?.store?.close?.(),
  };
}
