import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { loggingOptions, logToStderr, logWarnings } from '../log.js';
import { readSettings } from '../net/settings.js';
import { createRunner } from '../tools/run.js';
import { createServer } from './server.js';

/** Serves one client until it closes the input. */
export function serveOnStdio(): void {
  logWarnings();
  const runner = createRunner(readSettings(process.env), loggingOptions(logToStderr));
  serveStdio(() => createServer(runner));
  process.stdin.once('end', () => void runner.close());
}
