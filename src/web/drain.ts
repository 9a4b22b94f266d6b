import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';

/** Under the 30 s that process managers commonly allow before they kill. */
const GRACE_MS = 25_000;

/** Shutdown waits for the answers that are owed, and for no socket that is idle or has not finished asking. */
export interface Drain {
  owe(response: ServerResponse): void;
  close(server: Server): Promise<void>;
}

export function createDrain(): Drain {
  let owed = 0;
  let onDrained = (): void => {};
  return {
    owe(response) {
      if (response.destroyed) return;
      owed += 1;
      response.once('close', () => --owed === 0 && onDrained());
    },
    async close(server) {
      const closed = once(server.close(), 'close');
      onDrained = () => server.closeAllConnections();
      const patience = setTimeout(onDrained, owed > 0 ? GRACE_MS : 0);
      await closed;
      clearTimeout(patience);
    },
  };
}
