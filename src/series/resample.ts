import { addDays, firstDay, lastDay } from './calendar.js';
import { isDated, nextDue, opening, periodHolding, shift } from './periods.js';
import type { Aggregate, Frequency, Observations, Window } from './types.js';

const PER_YEAR = { monthly: 12, quarterly: 4, annual: 1 } as const;
/** A period may open with a weekend and a holiday before a daily series' first value. */
const OPENING_DAYS_OFF = 3;

/** The rows, from inclusive and to exclusive, that fall in one period. */
export interface Group {
  period: string;
  from: number;
  to: number;
}

/** An observation counts in the one period that holds its date; a week is never split between months. */
export function groupByPeriod(dates: string[], frequency: Frequency): Group[] {
  const groups: Group[] = [];
  let group: Group | undefined;
  let closing = '';
  dates.forEach((date, row) => {
    const day = firstDay(date);
    if (group && day <= closing) group.to = row + 1;
    else {
      group = { period: periodHolding(day, frequency), from: row, to: row + 1 };
      closing = lastDay(group.period);
      groups.push(group);
    }
  });
  return groups;
}

export function aggregateOf(values: number[], { from, to }: Group, aggregate: Aggregate): number {
  if (aggregate === 'end') return values[to - 1] as number;
  let sum = 0;
  for (let row = from; row < to; row++) sum += values[row] as number;
  return aggregate === 'sum' ? sum : sum / (to - from);
}

/** Averages and ends use the values present. A sum that lacks a month or a quarter would be too small: it is left out. */
export function resample(series: Observations, from: Frequency, to: Frequency, aggregate: Aggregate): Observations {
  const needed = aggregate === 'sum' && !isDated(from) && !isDated(to) ? PER_YEAR[from] / PER_YEAR[to] : 1;
  const groups = groupByPeriod(series.dates, to).filter((group) => group.to - group.from >= needed);
  return {
    dates: groups.map(({ period }) => period),
    values: groups.map((group) => aggregateOf(series.values, group, aggregate)),
  };
}

/** The days of the coarser periods that a series covers from their start to their end. It must have a date. */
export function wholePeriods(dates: string[], from: Frequency, to: Frequency): Required<Window> {
  const first = dates[0] as string;
  const daysOff = from === 'daily' ? (to === 'weekly' ? 2 : OPENING_DAYS_OFF) : 0;
  const dueBefore = addDays(firstDay(shift(first, from, -1)), -daysOff);
  const lastPartial = periodHolding(dueBefore, to);
  const firstUnfinished = periodHolding(firstDay(nextDue(dates, from)), to);
  return { start: addDays(lastDay(lastPartial), 1), end: addDays(opening(firstUnfinished, to), -1) };
}
