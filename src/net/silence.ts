import { EventEmitter } from 'node:events';
import type { Ledger } from './cache/store.js';
import type { Outgoing, Send } from './transport.js';

const REMEMBERED_MS = 10 * 60_000;

/** Which hosts take a request and send nothing. It goes by host, because a source's API may work while its site hangs. */
export interface Silences {
  isRemembered(request: Outgoing): Promise<boolean>;
  /** Calls back whenever the request's host falls silent, whoever asked it. Gives the way to stop. */
  listen(request: Outgoing, onSilence: () => void): () => void;
  /** Sends, and keeps note of whether the host answers. */
  watching(send: Send): Send;
}

const entryOf = ({ url }: Outgoing): string => `silent-${new URL(url).host}`;

export function createSilences(ledger: Ledger): Silences {
  const events = new EventEmitter().setMaxListeners(0);
  const repliedAt = new Map<string, number>();
  return {
    isRemembered: async (request) =>
      request.source.silentAfterMs !== undefined && (await ledger.heldFor(entryOf(request))) > 0,
    listen(request, onSilence) {
      events.on(entryOf(request), onSilence);
      return () => void events.off(entryOf(request), onSilence);
    },
    watching: (send) => async (request, signal) => {
      const { silentAfterMs } = request.source;
      if (silentAfterMs === undefined) return send(request, signal);
      const entry = entryOf(request);
      const sent = performance.now();
      const timer = setTimeout(() => {
        // One request that hangs while others are answered says nothing of the host.
        const noted = (repliedAt.get(entry) ?? 0) > sent ? Promise.resolve() : ledger.hold(entry, REMEMBERED_MS);
        void noted.then(() => events.emit(entry));
      }, silentAfterMs);
      try {
        const reply = await send(request, signal, () => timer.refresh());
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
