import { isCounting, traitsOf } from '../../figures/index.js';
import type { Period, Sample } from '../../figures/types.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import { addDays, addMonths } from '../../series/calendar.js';
import { daysFor, derive, deriveNewest, type History } from '../../series/derive.js';
import { gapsIn } from '../../series/gaps.js';
import { isCoarser, PERIOD_NAMES, shift } from '../../series/periods.js';
import { isGrowth, isPercentChange } from '../../series/transform.js';
import type { Observations } from '../../series/types.js';
import { transformOf } from '../outline.js';
import { type Plan, recipeFor, rescaled } from '../shape.js';
import { isCompounded } from './kinds.js';
import type { Part } from './prepare.js';
import { looksBack } from './reach.js';

/** The transform and frequency of the values from which the figure is made. */
export function planOfFigure({ item, plan }: Part, wanted: Wanted): Plan {
  const { kinds, by, ofLevels, frequency, lag, smoothing } = wanted;
  const [kind = 'value'] = kinds;
  if (by && isCounting(kind) && isCoarser(item.history.frequency, by)) {
    throw new InvalidRequest(
      `This series is ${item.history.frequency}, so it cannot be counted in ${PERIOD_NAMES[by]}s.`,
    );
  }
  if (plan.transform === 'log' && traitsOf(kind).ofRatios)
    throw new InvalidRequest(
      `A ${kind} is made from the values themselves, and not from their logs. Leave the log out.`,
    );
  if (ofLevels) return { ...plan, transform: undefined, frequency: undefined, aggregate: wanted.aggregate };
  if (lag || smoothing) return plan;
  // A date within the month or the year says more than the month's or the year's own figure would.
  const isByDate =
    traitsOf(kind).occasions === 'dated' || (item.market !== undefined && !plan.transform && !isCounting(kind));
  const own = frequency ?? (isByDate ? undefined : by);
  return { ...plan, frequency: own, aggregate: own ? plan.aggregate : wanted.aggregate };
}

/** Annual growth rates as an index, over the newest stretch without a gap. */
function compounded({ dates, values, frequency }: History, end = '9999'): Observations {
  if (frequency !== 'annual')
    throw new InvalidRequest('Only annual growth rates are compounded here. Give whole years.');
  const after = gapsIn(dates, frequency).findLast(({ to }) => to < end.slice(0, 4))?.to ?? '';
  const from = dates.findIndex((date) => date > after);
  if (from < 0) return { dates: [], values: [] };
  const levels = [100];
  for (const rate of values.slice(from)) levels.push((levels.at(-1) as number) * (1 + rate / 100));
  return { dates: [shift(dates[from] as string, frequency, -1), ...dates.slice(from)], values: levels };
}

/** As little of the history as the figure reads, since most questions ask for one value. */
export function sampleOf({ item, plan, ...part }: Part, wanted: Wanted, period: Period): Sample {
  const { history } = item;
  const { kind, annualRate } = item.unit;
  const recipe = recipeFor(item, plan);
  const { frequency, aggregate } = recipe;
  const calendar = frequency === history.frequency ? part.calendar : undefined;
  if (isCompounded(wanted, kind))
    return { observations: compounded(history, period.end), frequency, kind: 'index', aggregate };
  const before = (months: number): string | undefined =>
    period.start && addDays(addMonths(period.start, -months), -daysFor(0, frequency));
  const isWhole = period.ago || wanted.carried;
  const transform = transformOf(item, { transform: plan.transform });
  const isRescaled = transform === 'log' || transform === 'rebase';
  const start = isRescaled ? period.start : before(looksBack(wanted) ? 12 : 0);
  const rows = isWhole
    ? derive(history, recipe, {})
    : period.start
      ? derive(history, recipe, { start, end: period.end })
      : deriveNewest(history, recipe, isRescaled ? (period.last ?? 24) : (period.last ?? 1) + 1, period.end);
  const observations = rows.dates.length > 0 ? rescaled(rows, transform) : rows;
  if (!isGrowth(transform))
    return {
      observations,
      frequency,
      kind: isRescaled ? 'index' : kind,
      aggregate: isRescaled ? 'end' : aggregate,
      annualRate,
      calendar,
    };
  const isStep = transform === 'change';
  const levels =
    period.single || period.inner
      ? derive(history, { ...recipe, growth: undefined }, { start: before(12), end: period.end })
      : rows;
  const isStock = isStep && aggregate !== 'sum' && !annualRate;
  return {
    observations,
    frequency,
    kind: isPercentChange(transform) ? 'change' : kind,
    aggregate: isStep ? 'sum' : 'average',
    growth: {
      transform,
      of: { observations: levels, frequency, kind, aggregate: isStock ? 'end' : aggregate, calendar },
    },
  };
}
