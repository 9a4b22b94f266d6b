import { printableJson } from './render/printable.js';
import type { RunnerOptions } from './tools/run.js';

export type Log = (level: 'info' | 'warn' | 'error', event: string, fields?: Record<string, unknown>) => void;

const FLUSH_MS = 20;
let unwritten = '';

function flush(): void {
  process.stderr.write(unwritten);
  unwritten = '';
  process.off('exit', flush);
}

/** One JSON object a line. Over stdio, stdout belongs to the protocol. Lines are written together: each write blocks. */
export const logToStderr: Log = (level, event, fields) => {
  if (!unwritten) {
    setTimeout(flush, FLUSH_MS);
    process.on('exit', flush);
  }
  unwritten += `${printableJson({ time: new Date().toISOString(), level, event, ...fields })}\n`;
};

export const loggingOptions = (log: Log): RunnerOptions => ({
  onFault: (trace) => log('error', 'fault', { trace }),
  onCacheHealth: (health) =>
    health.problem ? log('warn', 'cache down', { ...health }) : log('info', 'cache up', { ...health }),
});

/** Node prints its warnings as plain text, which would break a log of JSON lines. */
export function logWarnings(): void {
  process.removeAllListeners('warning');
  process.on('warning', ({ name, message }) => logToStderr('warn', 'warning', { name, message }));
  // A log that cannot be written, on a full disk or a closed pipe, is no reason to stop answering.
  process.stderr.on('error', () => {});
}
