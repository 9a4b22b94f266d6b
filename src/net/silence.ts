import { EventEmitter } from 'node:events';
import type { Ledger } from './cache/store.js';
import { Failure, spokenDuration } from './failure.js';
import type { Outgoing, Send } from './transport.js';
import type { RawReply } from './types.js';

const REMEMBERED_MS = 10 * 60_000;

/** In multiples of a source's `silentAfterMs`. */
const WAITS = {
  /** A host that was silent may be back, and shows it only if it is given time to beat its stand-in. */
  headStart: 0.25,
  /** One request may hang where the next does not. The first stays open, as it may only be slow. */
  askAgain: 3.5,
  giveUp: 5.5,
  giveUpAgain: 4,
};

/** Which hosts take a request and send nothing. It goes by host, because a source's API may work while its site hangs. */
export interface Silences {
  /**
   * Awaits a download, and reports whenever its host falls silent, whoever asked it. Throws a `Failure` once the host
   * has long answered nobody. An optional download is not started while silence is remembered.
   */
  awaiting<T>(request: Outgoing, report: (event: Failure) => void, work: () => Promise<T>): Promise<T>;
  /** Sends, and keeps note of whether the host answers. An optional request that hangs is no mark against it. */
  watching(send: Send): Send;
}

const entryOf = ({ url }: Outgoing): string => `silent-${new URL(url).host}`;

/** Sends a second time if nothing is heard for so long, and gives whichever ends first. */
const twiceIfQuiet =
  (send: Send, quietMs: number): Send =>
  (request, signal, onHeard) => {
    const over = new AbortController();
    const stop = (): void => over.abort();
    let timer: NodeJS.Timeout;
    signal.addEventListener('abort', stop);
    return new Promise<RawReply>((resolve, reject) => {
      function heard(): void {
        clearTimeout(timer);
        onHeard?.();
      }
      const ask = (): void => void send(request, over.signal, heard).then(resolve, reject);
      timer = setTimeout(ask, quietMs);
      ask();
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      stop();
    });
  };

export function createSilences(ledger: Ledger): Silences {
  const [silent, heard] = [new EventEmitter().setMaxListeners(0), new EventEmitter().setMaxListeners(0)];
  const repliedAt = new Map<string, number>();
  return {
    async awaiting(request, report, work) {
      const { silentAfterMs } = request.source;
      if (silentAfterMs === undefined) return work();
      const entry = entryOf(request);
      const wasSilent = (await ledger.heldFor(entry)) > 0;
      const remembered = new Failure('did not answer a moment ago', { silent: true });
      if (wasSilent && request.optional) throw remembered;
      const patienceMs = silentAfterMs * (wasSilent ? WAITS.giveUpAgain : WAITS.giveUp);
      const headStart = wasSilent ? setTimeout(report, silentAfterMs * WAITS.headStart, remembered) : undefined;
      let patience: NodeJS.Timeout | undefined;
      const onSilence = (): void => report(new Failure('did not answer', { silent: true }));
      function onHeard(): void {
        clearTimeout(headStart);
        patience?.refresh();
      }
      silent.on(entry, onSilence);
      heard.on(entry, onHeard);
      try {
        return await new Promise((resolve, reject) => {
          patience = setTimeout(
            () => reject(new Failure(`did not answer for ${spokenDuration(patienceMs)}`)),
            patienceMs,
          );
          work().then(resolve, reject);
        });
      } finally {
        for (const timer of [headStart, patience]) clearTimeout(timer);
        silent.off(entry, onSilence);
        heard.off(entry, onHeard);
      }
    },
    watching: (send) => async (request, signal) => {
      const { silentAfterMs } = request.source;
      if (silentAfterMs === undefined) return send(request, signal);
      const entry = entryOf(request);
      if (request.optional) return send(request, signal, () => heard.emit(entry));
      const sent = performance.now();
      const timer = setTimeout(() => {
        // One request that hangs while others are answered says nothing of the host.
        const noted = (repliedAt.get(entry) ?? 0) > sent ? Promise.resolve() : ledger.hold(entry, REMEMBERED_MS);
        void noted.then(() => silent.emit(entry));
      }, silentAfterMs);
      try {
        const reply = await twiceIfQuiet(send, silentAfterMs * WAITS.askAgain)(request, signal, () => {
          timer.refresh();
          heard.emit(entry);
        });
        clearTimeout(timer);
        repliedAt.set(entry, performance.now());
        await ledger.release(entry);
        return reply;
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
