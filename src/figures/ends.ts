import { addMonths, lastDay } from '../series/calendar.js';
import { shift } from '../series/periods.js';
import type { Frequency, Window } from '../series/types.js';
import { extremeOf } from './extremes.js';
import { value } from './kinds/value.js';
import { monthsIn, ownFigure, withEarlier } from './own.js';
import { coverageOf, isFinerThan, lastUntil, nameOfSpan, pointAt, rowsOf } from './rows.js';
import { type Computed, type End, Impossible, Lacking, type Length, type Period, type Sample } from './types.js';

/** Where a change starts and ends, and why there. */
export interface Ends extends Pick<Computed, 'method' | 'unfinished'> {
  from: End & Pick<Computed, 'start' | 'end'>;
  to: End & Pick<Computed, 'start' | 'end'>;
}

const MONTHS: Partial<Record<Frequency, number>> = { monthly: 1, quarterly: 3, annual: 12 };

function dayBefore(day: string, { count, unit }: Length): string {
  const months = MONTHS[unit];
  return months ? addMonths(day, -count * months) : shift(day, unit, -count);
}

function required(end: End | undefined): End {
  if (!end) throw new Lacking();
  return end;
}

/** Part of a period does not go by the name of the whole. */
const asCovered = (own: Computed & End): Computed & End =>
  own.start && (own.late || own.unfinished) ? { ...own, date: nameOfSpan(own.start, own.end) } : own;

function ofOwnFigures(from: Computed & End, to: Computed & End): Ends {
  const how = from.method ?? to.method;
  return {
    from: asCovered(from),
    to: asCovered(to),
    unfinished: to.unfinished,
    method: how && `from one period's ${from.transform || to.transform ? 'growth' : how.split(' ')[0]} to the other's`,
  };
}

/** A flow has no level at a period's edge: the whole period is set against the one before. */
const isFlow = ({ aggregate, annualRate }: Sample): boolean => aggregate === 'sum' || annualRate === true;

/** From one period's own figure to another's, or to the newest value. Sums compare only over equal lengths of time. */
function betweenPeriods(sample: Sample, first: Required<Window>, last: Required<Window> | undefined): Ends {
  const isUneven = sample.aggregate === 'sum' && (!last || monthsIn(first) !== monthsIn(last));
  const read: Sample = isUneven ? { ...sample, aggregate: 'average' } : sample;
  // A year's growth is the same figure here as when it is asked for alone.
  const figureIn = (window: Required<Window>): Computed & End =>
    sample.growth && sample.kind === 'change'
      ? (value.compute(sample, { period: { ...window, single: true } }) as Computed & End)
      : ownFigure(read, window);
  const from = figureIn(first);
  if (!last) return ofOwnFigures(from, pointAt(sample.observations, -1));
  const to = figureIn(last);
  const partial = read.aggregate === 'sum' && [from, to].find(({ late, unfinished }) => late || unfinished);
  if (partial)
    throw new Impossible(
      `has values for only part of ${partial.date}, and their sum cannot be set against a whole one.`,
    );
  return ofOwnFigures(from, to);
}

export function endsOf(sample: Sample, period: Period): Ends {
  const { start, end, inner, single, trailing, last, ago } = period;
  const { frequency, observations } = sample;
  if (period.fromExtreme) {
    const { sign, until = end, to } = period.fromExtreme;
    const extreme = extremeOf(sample, { start, end: until }, sign);
    const reached = to ? extremeOf(sample, { start: to.since, end }, to.sign) : pointAt(rowsOf(sample, period), -1);
    return {
      from: { date: extreme.date, value: extreme.value },
      to: { date: reached.date, value: reached.value },
      method: `from the ${sign > 0 ? 'highest' : 'lowest'} value`,
    };
  }
  if (inner && start)
    return betweenPeriods(sample, { start, end: inner.start }, end ? { start: inner.end, end } : undefined);
  const window = { start, end } as Required<Window>;
  if (single && !ago && isFlow(sample) && isFinerThan(frequency, window) && monthsIn(window) > 0) {
    return ofOwnFigures(...withEarlier(sample, window, monthsIn(window)));
  }
  const rows = rowsOf(sample, period);
  const [first, to] = [pointAt(rows, 0), pointAt(rows, -1)];
  if (ago) return { from: required(lastUntil(sample, dayBefore(lastDay(to.date), ago))), to };
  const { unfinished } = coverageOf(sample, period);
  if (start && !end && !trailing && !last) return { from: first, to };
  // With no start, it is the newest step.
  const row = observations.dates.indexOf(start || last ? first.date : to.date) - 1;
  if (row >= 0) return { from: pointAt(observations, row), to, unfinished };
  if (rows.dates.length < 2) throw new Lacking();
  return { from: first, to, unfinished, method: 'from the first value there is' };
}

export function positiveEnds(sample: Sample, period: Period): Ends {
  const ends = endsOf(sample, period);
  if (ends.from.value > 0) return ends;
  throw new Impossible(`was not above zero in ${ends.from.date}, so it has no percent change. Ask for the change.`);
}

/** All that a change between two ends says, but its number. */
export const aboutEnds = ({ from, to, method, unfinished }: Ends): Omit<Computed, 'value'> => ({
  start: from.start ?? from.date,
  end: to.end ?? to.date,
  ends: [from, to],
  method,
  unfinished,
});
