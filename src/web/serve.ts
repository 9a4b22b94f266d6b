import { type Log, logToStderr, logWarnings } from '../log.js';
import type { HttpOptions } from './exposure.js';
import { type CreateEndpoint, listen } from './listen.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** For a person at a terminal, who wants to hear only of trouble. */
const logTrouble: Log = (level, event, fields) => {
  if (level !== 'info' && event !== 'request') logToStderr(level, event, fields);
};

/** Serves until a signal, then shuts down gracefully. A second signal ends the process at once. */
export async function serveOnHttp(
  { onListening, ...options }: HttpOptions & { onListening?: (url: string) => void },
  createEndpoint: CreateEndpoint,
): Promise<void> {
  const log = onListening ? logTrouble : logToStderr;
  logWarnings();
  // Before the first log line, which tells a supervisor that it may signal.
  const signalled = new Promise((resolve) => {
    for (const name of SIGNALS) process.once(name, resolve);
  });
  const server = await listen(options, process.env, log, createEndpoint);
  onListening?.(server.url);
  const signal = await signalled;
  for (const name of SIGNALS) process.removeAllListeners(name);
  log('info', 'stopping', { signal });
  await server.close();
  log('info', 'stopped');
}
