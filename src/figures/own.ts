import { mean, sum } from 'simple-statistics';
import { addDays, addMonths, firstDay, lastDay } from '../series/calendar.js';
import { gapsIn } from '../series/gaps.js';
import { daysBetween, isDated } from '../series/periods.js';
import type { Window } from '../series/types.js';
import {
  counted,
  coverageOf,
  isFinerThan,
  lastUntil,
  nameOfSpan,
  nameOfWindow,
  pointAt,
  rowsOf,
  spanOf,
} from './rows.js';
import { type Computed, Impossible, Lacking, type Sample } from './types.js';

const WEEK = 7;
const DAYS_IN_MONTH = 30.44;

/** One period's own figure: a price's last close, the sum of a flow, the mean of anything else. */
export function ownFigure(sample: Sample, window: Required<Window>): Computed & { date: string } {
  const { frequency, aggregate } = sample;
  if (window.start === window.end && isDated(frequency)) {
    const last = lastUntil(sample, window.end);
    if (!last || daysBetween(last.date, window.end) > WEEK) throw new Lacking();
    return last;
  }
  const rows = rowsOf(sample, window);
  if (!isFinerThan(frequency, window)) return pointAt(rows, -1);
  const span = spanOf(rows);
  const { late, unfinished } = coverageOf(sample, window);
  if (aggregate === 'end') return { ...pointAt(rows, -1), unfinished };
  const [gap] = aggregate === 'sum' && !isDated(frequency) ? gapsIn(rows.dates, frequency) : [];
  if (gap) throw new Impossible(`has no value for ${gap.from}, so the period's sum would be too small.`);
  return {
    value: aggregate === 'sum' ? sum(rows.values) : mean(rows.values),
    date: nameOfWindow(window) ?? nameOfSpan(span.start, span.end),
    ...span,
    method: `${aggregate === 'sum' ? 'sum' : 'mean'} of ${counted(rows, frequency)}`,
    unfinished,
    late,
  };
}

export const monthsIn = ({ start, end }: Required<Window>): number =>
  Math.round(daysBetween(start, end) / DAYS_IN_MONTH);

/** A period's own figure, after that of the same period some months before. An unfinished one meets the same part. */
export function withEarlier(
  sample: Sample,
  window: Required<Window>,
  months: number,
): [Computed & { date: string }, Computed & { date: string }] {
  const now = ownFigure(sample, window);
  const end = now.unfinished ? lastDay(coverageOf(sample, window).end) : window.end;
  const earlier = {
    start: addMonths(firstDay(window.start), -months),
    end: addDays(addMonths(addDays(end, 1), -months), -1),
  };
  const before = ownFigure(sample, earlier);
  if (before.late || now.late) throw new Lacking();
  return [before, now];
}
