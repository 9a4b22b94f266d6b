import { callWith } from '../../src/resolve/calls.js';
import { resolve } from '../../src/resolve/resolve.js';
import { readCall } from '../../src/resolve/settle.js';
import { PlainseriesError } from '../../src/result/errors.js';

export const TODAY = '2026-06-15';

export const resolved = (tool, words, others = {}) => resolve(readCall(callWith(tool, words, others), TODAY));

export const idOf = ({ target }) => target.id ?? target.measures.map(({ id }) => id).join();

/** The resolution, or the refusal. */
export function outcome(tool, words, others = {}) {
  try {
    return resolved(tool, words, others);
  } catch (error) {
    if (error instanceof PlainseriesError) return error;
    throw error;
  }
}

export function refusal(tool, words, others = {}) {
  const result = outcome(tool, words, others);
  if (result instanceof PlainseriesError) return result;
  throw new Error(`"${words}" was answered with ${idOf(result)}.`);
}

/** The ids that a refusal's `next` leads to. */
export const offered = ({ next }) =>
  next.map((call) => (call.tool === 'compare_series' ? call.tool : idOf(resolve(readCall(call, TODAY)))));

/** Rows of `words = expected`. */
export const rows = (table) =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(' = '));
