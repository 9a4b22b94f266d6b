import { firstDay, periodOf } from '../../series/calendar.js';
import { isCoarser } from '../../series/periods.js';
import type { Frequency } from '../../series/types.js';
import type { Span } from './types.js';

export const DAY_MS = 86_400_000;
const MONTH_DAYS = 365.25 / 12;
/** The room that a date needs on an axis, in pixels. */
const TICK_WIDTHS: Record<Frequency, number> = { daily: 84, weekly: 84, monthly: 64, quarterly: 64, annual: 46 };

/** A period is drawn at its first day. */
export const timeOf = (period: string): number => Date.parse(firstDay(period));

export const periodAt = (time: number, frequency: Frequency): string =>
  periodOf(new Date(time).toISOString().slice(0, 10), frequency);

export const holds = ([from, to]: Span, time: number): boolean => time >= from && time <= to;

/** The part of a span that lies in another, if any does. */
export function clipped([from, to]: Span, [first, last]: Span): Span[] {
  return from < last && to > first ? [[Math.max(from, first), Math.min(to, last)]] : [];
}

interface Step {
  /** How its ticks are written. */
  grain: Frequency;
  days: number;
  /** The time of a tick, counting from one near 1970. */
  tick: (count: number) => number;
}

const everyDays = (days: number): Step => ({ grain: 'weekly', days, tick: (count) => count * days * DAY_MS });

function everyMonths(months: number, grain: Frequency): Step {
  // Counted from January 2000, so that decades and centuries are round.
  const before = Math.round(360 / months);
  return { grain, days: months * MONTH_DAYS, tick: (count) => Date.UTC(2000, (count - before) * months) };
}

const STEPS = [
  ...[1, 2, 7, 14].map(everyDays),
  ...[1, 2].map((months) => everyMonths(months, 'monthly')),
  ...[3, 6].map((months) => everyMonths(months, 'quarterly')),
  ...[1, 2, 5, 10, 20, 50, 100, 500].map((years) => everyMonths(12 * years, 'annual')),
];

/** Round, evenly spaced dates that fit a width, and none finer than the series. */
export function ticksOf(span: Span, frequency: Frequency, width: number): { times: number[]; grain: Frequency } {
  const days = (span[1] - span[0]) / DAY_MS;
  const fits = ({ grain, days: apart }: Step): boolean =>
    !isCoarser(frequency, grain) && (width * apart) / days >= TICK_WIDTHS[grain];
  const step = STEPS.find(fits) ?? (STEPS.at(-1) as Step);
  const first = Math.floor(span[0] / DAY_MS / step.days) - 1;
  const times = Array.from({ length: Math.ceil(days / step.days) + 4 }, (_, at) => step.tick(first + at));
  const grain = step.grain === 'quarterly' && frequency !== 'quarterly' ? 'monthly' : step.grain;
  return { times: times.filter((time) => holds(span, time)), grain };
}
