import { printable } from '../render/printable.js';
import { PlainseriesError } from '../result/errors.js';
import type { Status } from '../result/result.js';

export const EXIT_CODES: Record<Status, number> = {
  ok: 0,
  ambiguous: 1,
  not_found: 1,
  no_data: 1,
  invalid: 2,
  unavailable: 3,
};

/** Reports an error from outside a tool call, such as a bad setting. */
export function exitCodeOfError(error: unknown): number {
  if (!(error instanceof PlainseriesError)) throw error;
  process.stderr.write(`${printable(error.message)}\n`);
  return EXIT_CODES[error.status];
}
