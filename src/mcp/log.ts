import { printableJson } from '../render/printable.js';

export type Log = (level: 'info' | 'warn' | 'error', event: string, fields?: Record<string, unknown>) => void;

/** One JSON object a line. Over stdio, stdout belongs to the protocol. */
export const logToStderr: Log = (level, event, fields) => {
  process.stderr.write(`${printableJson({ time: new Date().toISOString(), level, event, ...fields })}\n`);
};
