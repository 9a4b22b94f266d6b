// One clause → its results. Tags apply from the series outwards: units, growth, smoothing, a condition, a figure, a ranking.

import { call, type Formula, name, text } from '../formula/tree.js';
import { isBounded } from '../formula/value.js';
import { hasTag, type Tag, tagsOf } from '../request/tags.js';
import { isCoarser, PERIOD_NAMES } from '../series/periods.js';
import { isScaleWord } from '../series/scales.js';
import { isPercentage } from '../series/transform.js';
import { isUnknown } from '../series/unit.js';
import { type Clause, has, take, takeAll, within } from './clause.js';
import { cutTo, hasSpan, nameOfPeriod, readAt } from './periods.js';
import { asksOccasion, conditionOf, inSteps, occasionOf, settling, thresholdOf } from './rules/conditions.js';
import { spelledOut } from './rules/implied.js';
import { changesOf, movementOf } from './rules/movements.js';
import { releasesAsked } from './rules/releases.js';
import { asksAmount, inUnitsAsked, rescaled, smoothed, transformed } from './rules/series.js';
import { figureOf, type Moved, rankingOf, totalled } from './rules/summaries.js';
import { assume, type Part, typed, Unfit } from './scope.js';

export interface Composition {
  results: Formula[];
  /** What the figures are made from, within the period. */
  series: Formula;
  /** For one change over a period: each period's, which a data tool lists in the place of the levels. */
  changes?: Formula;
  /** A figure was asked for, and not only the series. */
  named: boolean;
}

/** Some words were read, but no rule could use them. `results` are what the others come to. */
export class Leftover extends Error {
  constructor(
    readonly tags: Tag[],
    readonly results: Formula[],
  ) {
    super();
  }
}

function movedIn({ tags }: Clause): Moved {
  const moves = tagsOf(tags, 'move');
  // "Up or down" says neither.
  return moves.length > 0
    ? {
        falls: moves.every(({ falls }) => !falls) || moves.some(({ manner }) => manner === 'rose') ? undefined : true,
        bySize: moves.find((one) => one.bySize)?.bySize,
      }
    : undefined;
}

/** Words that say what holds of the series anyway. */
function withoutTruisms(x: Part, clause: Clause): void {
  const { unit, frequency } = x.type;
  const isRate = isPercentage(unit.kind);
  takeAll(clause, 'verb');
  takeAll(clause, 'measure', (tag) =>
    tag.unit === 'dollars'
      ? unit.currency === 'USD'
      : tag.unit === 'percent'
        ? isRate
        : tag.unit === 'points' && (isRate || unit.kind === 'index' || x.type.growth),
  );
  takeAll(clause, 'per', (tag) => tag.unit === frequency || (tag.unit === 'annual' && (unit.annualRate || isRate)));
  takeAll(
    clause,
    'places',
    ({ sort, count }) => x.type.several && sort === 'countries' && !count && !has(clause, 'extreme'),
  );
  takeAll(clause, 'places', ({ sort }) => sort === 'states' && !x.type.several);
  if (clause.facts.latest) for (const kind of ['when', 'step'] as const) takeAll(clause, kind);
  clause.against ??= take(clause, 'claim')?.level;
}

/** The series that a clause speaks of, before any figure. `isSmoothedFirst`: "the growth of the 3-month average". */
export function seriesOf(published: Part, clause: Clause, isSmoothedFirst = false): Part {
  const x = inUnitsAsked(published, clause);
  return rescaled(
    isSmoothedFirst ? changesOf(smoothed(x, clause), clause) : smoothed(changesOf(x, clause), clause),
    clause,
  );
}

/** The series as it is listed. */
export function listedOf(x: Part, { period, frequency }: Clause): Formula {
  if (isBounded(x.type.window)) return x.formula;
  return cutTo(x.formula, readAt(period, x.type.frequency), frequency);
}

function converted(clause: Clause, figures: Formula[], series: Part): Pick<Composition, 'results' | 'series'> {
  const inPoints = takeAll(clause, 'measure', ({ unit }) => unit === 'bp').length > 0;
  // The million of "per million Btu" is no scale.
  const scale = clause.terms.find((term) => isScaleWord(term) && !series.type.unit.per?.includes(term));
  const unit = inPoints ? 'bp' : scale && `${scale}s`;
  const listed = listedOf(series, clause);
  const isAmount = (figure: Formula): boolean =>
    figure.type !== 'call' ||
    !/^(?:rank|count|streak|spells|first|last)$/.test(figure.name) ||
    (!typed(clause.scope, figure.operands[0] as Formula).type.condition && figure.name !== 'rank');
  if (scale && series.type.unit.scale > 1 && !inPoints)
    assume(clause.scope, `The figure is in ${scale}s; the values listed keep the source's scale.`);
  return {
    results: figures.map((figure) => (unit && isAmount(figure) ? call('convert', [figure, text(unit)]) : figure)),
    series:
      inPoints && (isPercentage(series.type.unit.kind) || isUnknown(series.type.unit))
        ? call('convert', [listed, text('bp')])
        : listed,
  };
}

function changesBeside(published: Part, clause: Clause): Formula | undefined {
  if (!has(clause, 'move') || clause.facts.turning || has(clause, 'ago', 'summary', 'annualized', 'per'))
    return undefined;
  try {
    // A return is its period's, and not each of its days'.
    const { single, grain } = clause.period;
    const isReturn = published.type.traded && !asksAmount(clause);
    if (isReturn && !single && hasSpan(clause.period))
      return listedOf(transformed(published, clause, 'rebase'), clause);
    const isOne = single && grain && nameOfPeriod(clause.period) && isCoarser(grain, published.type.frequency);
    if (isOne && isReturn && !clause.frequency)
      return call('by', [within(published, clause), text(PERIOD_NAMES[grain]), name('percent_change')]);
    const own = isOne ? { ...clause, frequency: clause.frequency ?? grain } : clause;
    return listedOf(changesOf(published, own), own);
  } catch (error) {
    if (error instanceof Unfit) return undefined;
    throw error;
  }
}

function figured(x: Part, clause: Clause, moved: Moved): { series: Part; figure?: Formula; more?: Formula[] } {
  if (x.type.condition) return { series: x, figure: occasionOf(x, clause) };
  const threshold = thresholdOf(clause, moved);
  if (threshold && clause.ranking && clause.period.single && threshold.level) {
    const passes = within(conditionOf(x, clause, threshold), clause);
    return { series: x, figure: call('where', [within(x, clause), passes]) };
  }
  if (threshold && (asksOccasion(clause) || !threshold.level) && !(has(clause, 'extreme') && !has(clause, 'streak'))) {
    const series = inSteps(x, clause);
    return {
      series,
      figure: occasionOf(conditionOf(series, clause, threshold), clause, {
        event: threshold.event,
        isOfChanges: moved !== undefined,
      }),
    };
  }
  // "The deepest inversion" is the lowest value.
  const isClaim =
    threshold && !(threshold.level?.value === 0 && has(clause, 'extreme') && !hasTag(clause.cues, 'yesOrNo'));
  const [figure, ...more] = isClaim ? settling(x, clause, threshold) : [];
  return { series: x, figure: figure ?? figureOf(x, clause, moved), more };
}

/** Throws `Leftover`, `Choice`, `Unfit` or `InvalidRequest`. */
export function compose(published: Part, clause: Clause, isSmoothedFirst = false): Composition {
  const [released, ...alsoReleased] = releasesAsked(clause);
  spelledOut(published, clause);
  const moved = movedIn(clause);
  const ranked = clause.ranking && rankingOf(clause, moved);
  const priced = inUnitsAsked(published, clause);
  const whole = totalled(priced, clause) ?? priced;
  const restated = (x: Part): Part => (released ? typed(clause.scope, released(x.formula)) : x);
  const before = { ...clause, tags: [...clause.tags] };
  const movement = whole.type.shape === 'series' ? movementOf(whole, clause) : undefined;
  const unrestated = movement || whole.type.shape !== 'series' ? whole : seriesOf(whole, clause, isSmoothedFirst);
  const {
    series,
    figure,
    more = [],
  }: ReturnType<typeof figured> = movement
    ? {
        series: movement.of.type.compounded ? whole : movement.of,
        figure: released?.(movement.figure) ?? movement.figure,
      }
    : whole.type.shape === 'series'
      ? figured(restated(unrestated), clause, moved)
      : { series: priced, figure: restated(whole).formula };
  const own = figure ?? listedOf(series, clause);
  if (ranked && !figure && hasSpan(clause.period) && !clause.period.single)
    assume(
      clause.scope,
      'The places are compared at the end of the period. For all of it, ask for the average or the change.',
    );
  withoutTruisms(series, clause);
  const beside = alsoReleased.flatMap((restate) =>
    movement
      ? restate(movement.figure)
      : figure
        ? []
        : listedOf(typed(clause.scope, restate(unrestated.formula)), clause),
  );
  const composed = converted(
    clause,
    ranked ? ranked(own) : [own, ...more, ...beside],
    whole === priced ? series : priced,
  );
  if (clause.tags.length > 0) throw new Leftover(clause.tags, composed.results);
  const changes = movement?.of === whole && whole === priced && !released ? changesBeside(whole, before) : undefined;
  return { ...composed, changes, named: figure !== undefined || ranked !== undefined };
}
