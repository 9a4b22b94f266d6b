import { printable } from '../render/printable.js';
import { PlainseriesError } from '../result/errors.js';
import type { Status } from '../result/result.js';
import { Fault } from '../tools/fault.js';

export const EXIT_CODES: Record<Status, number> = {
  ok: 0,
  ambiguous: 1,
  not_found: 1,
  no_data: 1,
  invalid: 2,
  unavailable: 3,
};

export function writeTrace(trace: string): void {
  process.stderr.write(`${trace.split('\n').map(printable).join('\n')}\n`);
}

/** Reports an error from outside a tool call, such as a bad setting. Node's own report quotes the minified source. */
export function exitCodeOfError(error: unknown): number {
  if (error instanceof PlainseriesError) {
    process.stderr.write(`${printable(error.message)}\n`);
    return EXIT_CODES[error.status];
  }
  const { trace, status } = new Fault(error, process.env.FRED_API_KEY?.trim());
  writeTrace(`plainseries stopped because of a bug of its own.\n${trace}`);
  return EXIT_CODES[status];
}
