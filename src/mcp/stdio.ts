import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readSettings } from '../net/settings.js';
import { createRunner } from '../tools/run.js';
import { logToStderr } from './log.js';
import { createServer } from './server.js';

/** Serves one client until it closes the input. */
export function serveOnStdio(): void {
  const runner = createRunner(readSettings(process.env), {
    onFault: (trace) => logToStderr('error', 'fault', { trace }),
  });
  serveStdio(() => createServer(runner));
  process.stdin.once('end', () => void runner.close());
}
