import { endedBefore } from '../../figures/before.js';
import { anyIs, FIGURES, type SeriesFigure } from '../../figures/index.js';
import { Never } from '../../figures/occasions.js';
import {
  type Computed,
  type FigureKind,
  Impossible,
  Lacking,
  type Period,
  type Sample,
  type Threshold,
} from '../../figures/types.js';
import { inWholeYears } from '../../figures/years.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { skipsBetween } from '../../series/gaps.js';
import { isPercentage } from '../../series/transform.js';
import type { Transform } from '../../series/types.js';
import { unitAfter } from '../../series/unit-after.js';
import type { LoadedSeries } from '../load/loaded.js';
import { transformOf } from '../outline.js';
import { neverSentence } from '../say/clauses.js';
import { sentenceOn } from '../say/terms.js';
import { kindsFor } from './kinds.js';
import type { Part } from './prepare.js';
import { planOfFigure, sampleOf } from './sample.js';

/** One figure, with all that it takes to state it. */
export interface Finding extends Computed {
  kind: FigureKind;
  item: LoadedSeries;
  sample: Sample;
  /** The period as it was asked for, and as this series is read for it. */
  asked: Period;
  period: Period;
  wanted: Wanted;
  threshold?: Threshold;
  /** For a correlation. */
  other?: Finding;
  /** For one that sums up several places, its name: "the total GDP of France and Italy". */
  together?: string;
}

/** A number in the words is a whole amount, unless it is far nearer to the series as that is scaled. */
function thresholdFor(
  { threshold, absolute }: Wanted,
  item: LoadedSeries,
  sample: Sample,
  transform: Transform | undefined,
): Threshold | undefined {
  if (!threshold?.value) return threshold;
  const { kind, scale } = unitAfter(item.unit, transform);
  if (threshold.inPercent && !isPercentage(kind))
    throw new InvalidRequest(
      `${item.description.name ?? item.description.id} is not in percent. Ask about its growth, or give the level in its own units.`,
    );
  const size = sample.observations.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const distance = (value: number): number => Math.abs(Math.log(Math.abs(value) / size));
  const isWhole = threshold.scaled || distance(threshold.value / scale) <= distance(threshold.value);
  return { ...threshold, bySize: absolute, value: threshold.value / (isWhole ? scale : 1) };
}

/** A stand-in that lacks the older years cannot speak for them. */
function requireCovered({ cut, history, startsBecause = '' }: LoadedSeries, { start }: Period): void {
  const [first = ''] = history.dates;
  if (!cut || !start || firstDay(first) <= start || !skipsBetween(start, firstDay(first), 'daily')) return;
  throw new NoData(
    `The values at hand start at ${first}, and a figure over part of the period would mislead. ${startsBecause}`,
  );
}

function computed(kind: SeriesFigure, base: Omit<Finding, 'kind' | 'value'>): Finding[] {
  const { sample, period, wanted, threshold, other, item } = base;
  if (kind !== 'value') requireCovered(item, period);
  try {
    const query = { period, threshold, amount: wanted.amount, carried: wanted.carried, other: other?.sample };
    const found = { ...base, kind, ...FIGURES[kind].compute(sample, query) };
    return [sample.calendar ? { ...found, method: found.method?.replace('daily value', 'payment') } : found];
  } catch (error) {
    if (
      error instanceof Impossible &&
      kind === 'percent_change' &&
      wanted.unit !== 'percent' &&
      wanted.kinds.includes('move')
    )
      return computed('change', base);
    if (error instanceof Impossible && !wanted.ranking) throw new InvalidRequest(sentenceOn(base, error.message));
    if (error instanceof Never && !wanted.ranking) throw new NoData(neverSentence(base));
    if (error instanceof Lacking || error instanceof Impossible) return [];
    throw error;
  }
}

/** The rise or the fall, whichever is larger. */
const largestMove = (base: Omit<Finding, 'kind' | 'value'>): Finding[] =>
  [...computed('max', base), ...computed('min', base)]
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .slice(0, 1);

/** With no period, a forecast is for this year, and any other series' figure is its newest actual value. */
function dated(period: Period, { fields, history }: LoadedSeries, isForecast: boolean, today: string): Period {
  const from = fields.forecast_from;
  if (!from || period.end || (period.start ?? '') > today) return period;
  const date = isForecast
    ? history.dates.find((one) => one >= from && lastDay(one) >= today)
    : history.dates.findLast((one) => firstDay(one) < firstDay(from));
  return date ? { ...period, end: lastDay(date) } : period;
}

interface Setting {
  today: string;
  isForecast: boolean;
  other?: Finding;
}

/** The figures of one series: for each period, each kind. One whose values are lacking is left out. */
export function findingsOf(part: Part, wanted: Wanted, { today, isForecast, other }: Setting): Finding[] {
  const { item } = part;
  if (item.history.dates.length === 0) return [];
  const plan = planOfFigure(part, wanted);
  const own = wanted.ofLevels ? { ...item, transform: undefined } : item;
  const transform = transformOf(own, plan);
  return wanted.periods.flatMap((asked) => {
    const { frequency } = item.history;
    const ended = endedBefore(asked, frequency);
    const read = frequency === 'annual' ? inWholeYears(ended) : ended;
    const period = dated(wanted.frequency ? { ...read, single: false } : read, item, isForecast, today);
    const sample = sampleOf({ ...part, item: own, plan }, wanted, period);
    const base = {
      item,
      sample,
      asked,
      period,
      wanted,
      transform,
      other,
      threshold: thresholdFor(wanted, item, sample, transform),
    };
    const kinds = kindsFor(wanted, item, transform);
    if (asked.now && !anyIs(kinds, 'movement') && !anyIs(kinds, 'ofReturns')) return computed('value', base);
    return kinds.flatMap((kind) => {
      if (kind === 'max' && wanted.absolute) return largestMove(base);
      return computed(kind === 'value' && asked.era && !wanted.frequency ? 'mean' : kind, base);
    });
  });
}
