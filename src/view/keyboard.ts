import type { Span } from '../render/chart/types.js';

export const KEYS_HELP =
  'Arrow keys, Page Up, Page Down, Home and End read the values. Plus and minus zoom, and 0 resets.';

/** How many stops each key moves by. */
export const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -12,
  PageDown: 12,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** By how much each key stretches the span in view. */
export const ZOOMS: Record<string, number> = { '+': 0.5, '=': 0.5, '-': 2, '0': Number.POSITIVE_INFINITY };

/** A span stretched about a time, and kept within the whole. */
export function stretched([from, to]: Span, factor: number, about: number, [first, last]: Span): Span {
  const length = Math.min((to - from) * factor, last - first);
  const start = Math.min(Math.max(about - length / 2, first), last - length);
  return [start, start + length];
}
