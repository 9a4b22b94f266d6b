// A transform or a frequency that shapes the values listed, but would spoil the figure.
import { addDays, addMonths, firstDay, periodOf } from '../../series/calendar.js';
import { MONTHS_IN } from '../../series/days.js';
import type { Clause } from '../clause.js';
import { is } from '../patterns.js';
import type { Period } from '../periods.js';

/** The days of the newest so many weeks, months, quarters or years. */
function inDays({ period, frequency = 'weekly', scope }: Clause): Period {
  const { start = '', end = scope.today, last } = period;
  if (!last) return period;
  const months = MONTHS_IN[frequency];
  const first = months
    ? addMonths(firstDay(periodOf(end, frequency)), months * (1 - last))
    : addDays(end, 1 - 7 * last);
  return { start: [first, start].sort().at(-1), end: period.end, grain: 'daily' };
}

/** The clause without that setting. Nothing, if it has none. */
export function forFigure(clause: Clause): Clause | undefined {
  const { given } = clause;
  // Percent changes have no percent change of their own, and a volatility is of returns anyway.
  const isOfReturns = given.figure === 'volatility' && given.transform === 'pct_change' && is(clause, 'traded');
  if (isOfReturns || is(clause, 'givenRates givenPercent|givenCagr'))
    return { ...clause, given: { ...given, transform: undefined } };
  // A price's mean and its high are of all its closes, and not of each period's last.
  if (!is(clause, 'traded coarser !givenTransform !move !basis !step !smoothing')) return undefined;
  if (is(clause, 'saidEnd|~closing|saidAverage|each')) return undefined;
  const isOfAll =
    is(clause, 'givenMiddle|summary:mean|summary:median') || is(clause, 'givenExtreme|extreme !saidFrequency');
  return isOfAll ? { ...clause, frequency: undefined, period: inDays(clause) } : undefined;
}
