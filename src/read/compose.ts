// One clause → its results. Tags apply from the series outwards: units, growth, smoothing, a condition, a figure, a ranking.

import { call, type Formula, name, text } from '../formula/tree.js';
import { isCoarser, PERIOD_NAMES } from '../series/periods.js';
import { isScaleWord } from '../series/scales.js';
import { isUnknown } from '../series/unit.js';
import { become, type Clause, drop, Leftover, listed, take, within } from './clause.js';
import { follow, is } from './patterns.js';
import { nameOfPeriod } from './periods.js';
import { overOrAtEnd } from './rules/choices.js';
import { figuresAgainstLevel } from './rules/conditions.js';
import { IMPLICATIONS, TRUISMS } from './rules/implied.js';
import { forFigure } from './rules/listing.js';
import { movementOf } from './rules/movements.js';
import { releasesAsked } from './rules/releases.js';
import { convertUnits, makeSeries, takeChanges, transform } from './rules/series.js';
import { addUpPlaces, figureOf, rankingOf } from './rules/summaries.js';
import { UNCLEAR } from './rules/unclear.js';
import { assume, typed, Unfit } from './scope.js';
import { isTagged } from './tagged.js';

export interface Composition extends Pick<Clause, 'against'> {
  results: Formula[];
  /** What the figures are made from, within the period. */
  series: Formula;
  /** The series that it is computed from. */
  operands?: Formula[];
  /** For one change over a period: each period's, which a data tool lists in the place of the levels. */
  changes?: Formula;
  /** A figure was asked for, and not only the series. */
  named: boolean;
}

/** A position, a count and a date have no unit to convert. */
function isAmount({ scope }: Clause, figure: Formula): boolean {
  if (figure.type !== 'call' || !/^(?:rank|count|streak|spells|first|last)$/.test(figure.name)) return true;
  return figure.name !== 'rank' && !typed(scope, figure.operands[0] as Formula).type.condition;
}

/** The results and the series, in basis points or in the scale that the words name. */
function converted(clause: Clause, figures: Formula[]): Pick<Composition, 'results' | 'series'> {
  const { unit: own } = clause.x.type;
  const inPoints = drop(clause, 'measure:bp');
  // The million of "per million Btu" is no scale.
  const scale = clause.terms.find((term) => isScaleWord(term) && !own.per?.includes(term));
  const unit = inPoints ? 'bp' : scale && `${scale}s`;
  if (scale && own.scale > 1 && !inPoints)
    assume(clause.scope, `The figure is in ${scale}s; the values listed keep the source's scale.`);
  const inUnit = (formula: Formula): Formula => (unit ? call('convert', [formula, text(unit)]) : formula);
  return {
    results: figures.map((figure) => (unit && isAmount(clause, figure) ? inUnit(figure) : figure)),
    series: inPoints && (is(clause, 'percentage') || isUnknown(own)) ? inUnit(listed(clause)) : listed(clause),
  };
}

function changesBeside(clause: Clause): Formula | undefined {
  if (!is(clause, 'move !turning !ago !summary !annualized !per')) return undefined;
  const { period, x } = clause;
  const grain = period.single && nameOfPeriod(period) ? period.grain : undefined;
  const isOne = grain && isCoarser(grain, x.type.frequency);
  // A return is its period's, and not each of its days'.
  if (isOne && is(clause, 'traded !inAmount !resampled'))
    return call('by', [within(clause), text(PERIOD_NAMES[grain]), name('percent_change')]);
  if (isOne) clause.frequency ??= grain;
  try {
    if (is(clause, 'traded !inAmount range')) transform(clause, 'rebase');
    else takeChanges(clause);
    return listed(clause);
  } catch (error) {
    if (error instanceof Unfit) return undefined;
    throw error;
  }
}

type Figures = Pick<Composition, 'results' | 'named' | 'changes'>;

/** The results before any ranking, in each of the releases that are asked for. */
function figuresOf(clause: Clause, releases: ReturnType<typeof releasesAsked>, isSmoothedFirst: boolean): Figures {
  const [restate = (formula: Formula) => formula, ...alsoRestate] = releases;
  const before = { ...clause };
  if (clause.x.type.shape !== 'series') return { results: [restate(clause.x.formula)], named: true };
  const movement = movementOf(clause);
  if (movement) {
    const changes = clause.x === before.x && releases.length === 0 ? changesBeside({ ...before }) : undefined;
    if (is(clause, 'compounded')) clause.x = before.x;
    return { results: [restate, ...alsoRestate].map((one) => one(movement)), named: true, changes };
  }
  const { formula } = makeSeries(clause, isSmoothedFirst).x;
  become(clause, restate(formula));
  const settled = figuresAgainstLevel(clause);
  const figures = settled.length > 0 ? settled : [figureOf(clause) ?? []].flat();
  if (figures.length > 0) return { results: figures, named: true };
  const beside = alsoRestate.map((one) => listed({ ...clause, x: typed(clause.scope, one(formula)) }));
  return { results: [listed(clause), ...beside], named: false };
}

/** "The largest change" is by size, unless the lowest is asked for beside it. */
const SIZED = 'move:eitherWay extreme:highest !measure:percent !ranking';

/** Throws `Leftover`, `Unfit`, `Ambiguous` or `InvalidRequest`. */
export function compose(clause: Clause, isSmoothedFirst = false): Composition {
  const plain = forFigure(clause);
  if (plain) return { ...compose(plain, isSmoothedFirst), series: listed(makeSeries(clause)), changes: undefined };
  const releases = releasesAsked(clause);
  follow(UNCLEAR, clause);
  follow(IMPLICATIONS, clause);
  // "Up or down" says neither.
  if (is(clause, 'move'))
    clause.moved = {
      // What is bad improves as it falls.
      falls: is(clause, 'move:falls !move:rose') !== is(clause, 'move:judges badWhenHigh'),
      rises: is(clause, 'move:rose|move:rises !move:falls !move:judges'),
      bySize: is(clause, 'move:bySize') || (is(clause, SIZED) && !isTagged(clause.parse, 'extreme:lowest')),
      eitherWay: is(clause, 'move:eitherWay|move:bySize !move:falls !move:rose'),
    };
  const ranked = clause.ranking && rankingOf(clause);
  convertUnits(clause);
  const apart = clause.x;
  addUpPlaces(clause);
  const isTotal = clause.x !== apart;
  const { results, named, changes } = figuresOf(clause, releases, isSmoothedFirst);
  if (ranked && !named && is(clause, 'range')) overOrAtEnd(clause, ranked);
  follow(TRUISMS, clause);
  // An amount cannot be said to be a percentage, so that is left over.
  const takesPercent = named || is(clause, 'percentage|computedGrowth|publishedGrowth');
  const against = clause.against ?? take(clause, 'claim', ({ level }) => takesPercent || !level.inPercent)?.level;
  // A total is listed as its parts.
  if (isTotal) clause.x = apart;
  const shown = converted(clause, ranked ? ranked(results[0] as Formula) : results);
  if (clause.tags.length > 0) throw new Leftover(clause.tags, shown.results);
  return { ...shown, against, changes: isTotal ? undefined : changes, named: named || ranked !== undefined };
}
