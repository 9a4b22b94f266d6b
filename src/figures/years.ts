import type { Window } from '../series/types.js';
import type { Period } from './types.js';

/** The years that a window holds at least half of. A window too short to hold any stays as it is. */
function mostlyHeld({ start, end }: Window): Window {
  const from = start && `${Number(start.slice(0, 4)) + Number(start.slice(5) >= '07-01')}-01-01`;
  const to = end && `${Number(end.slice(0, 4)) - Number(end.slice(5) < '06-30')}-12-31`;
  return from && to && from > to ? { start, end } : { start: from, end: to };
}

/** A period as an annual series reads it: fiscal 2023 is that series' 2023, and not 2022 as well. */
export function inWholeYears(period: Period): Period {
  const { start, end, inner, trailing } = period;
  if (trailing || !start) return period;
  if (!inner) return { ...period, ...mostlyHeld(period) };
  const first = mostlyHeld({ start, end: inner.start });
  const last = end ? mostlyHeld({ start: inner.end, end }) : { start: inner.end };
  return { ...period, start: first.start, end: last.end, inner: { start: first.end ?? '', end: last.start ?? '' } };
}
