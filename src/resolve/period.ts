import type { Period } from '../figures/types.js';
import type { Facts } from '../request/facts.js';
import { addDays, addMonths, firstDay, lastDay, periodOf } from '../series/calendar.js';
import type { Window } from '../series/types.js';

const CALENDAR = ['daily', 'monthly', 'quarterly', 'annual'] as const;
/** A half year or a fiscal year is one period too. */
const MONTHS = [6, 12];

const isCalendarPeriod = ({ start, end }: Required<Window>): boolean =>
  CALENDAR.some((unit) => firstDay(periodOf(start, unit)) === start && lastDay(periodOf(start, unit)) === end);

function isSingle({ start, end }: Window, isRange: boolean): boolean {
  if (!start || !end) return false;
  if (isCalendarPeriod({ start, end })) return !isRange;
  return !isRange && MONTHS.some((months) => addDays(addMonths(start, months), -1) === end);
}

const isUnbroken = (periods: Required<Window>[]): boolean =>
  periods.slice(1).every(({ start }, at) => addDays(start, -1) === periods[at]?.end);

/** The periods for which figures are wanted. `bounds` are the days of the `start` and `end` arguments. */
export function periodsOf(
  facts: Facts,
  window: Window,
  last: number | undefined,
  bounds: (Window | undefined)[],
  saysTotal: boolean,
): Period[] {
  const { listed, compared, moves, trailing, ago, edge, fromExtreme, before } = facts;
  const isTotal = moves && (saysTotal || facts.cumulative || facts.statistics?.includes('sum'));
  const shared = { trailing, ago, edge, last, fromExtreme, before };
  // What was added from 2021 through 2023 includes what was added in 2021, and so does the total of 2021 and 2022.
  const isWhole = listed ? isTotal && !compared && isUnbroken(listed) : facts.inclusive && facts.endToEnd;
  if (isWhole) return [{ ...window, ...shared, trailing: true }];
  if (listed && !(compared && moves))
    return listed.map((one) => {
      const [single, now] = [isSingle(one, false), !window.end && one === listed.at(-1)];
      return { ...one, ...shared, single, now, era: !single && !now };
    });
  const [from, to] = bounds;
  const given = from?.end && to?.start && from.end < to.start ? { start: from.end, end: to.start } : undefined;
  const inner = facts.inner ?? given;
  // Arguments have no other way to give one year than by its first and last days.
  const isRange = facts.inner !== undefined || (given !== undefined && !isCalendarPeriod(window as Required<Window>));
  const single = isSingle(window, isRange) && !trailing;
  return [{ ...window, ...shared, single, inner: single ? undefined : inner }];
}
