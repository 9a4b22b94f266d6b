import { logToStderr, logWarnings } from '../log.js';
import type { HttpOptions } from './exposure.js';
import { listen } from './listen.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Serves until a signal, then shuts down gracefully. A second signal ends the process at once. */
export async function serveOnHttp(options: HttpOptions): Promise<void> {
  logWarnings();
  // Before the first log line, which tells a supervisor that it may signal.
  const signalled = new Promise((resolve) => {
    for (const name of SIGNALS) process.once(name, resolve);
  });
  const server = await listen(options, process.env, logToStderr);
  const signal = await signalled;
  for (const name of SIGNALS) process.removeAllListeners(name);
  logToStderr('info', 'stopping', { signal });
  await server.close();
  logToStderr('info', 'stopped');
}
