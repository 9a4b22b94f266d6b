import { type FigureKind, isCounting } from '../../figures/index.js';
import type { FigureFacts } from '../../request/figure-facts.js';
import { pivotOfTotal } from '../../request/question/parted-places.js';
import { isPercentChange } from '../../series/transform.js';
import {
  type Checks,
  gives,
  givesAny,
  givesMove,
  isByCountry,
  isOf,
  listsChanges,
  type Outcome,
  qualifies,
} from './outcome.js';

const ranks = ({ wanted }: Outcome): boolean => wanted.ranking !== undefined;
const counts = ({ wanted }: Outcome): boolean => wanted.kinds.some(isCounting);
const placesListed = ({ target }: Outcome): number => target.areas.length;

/** The figure is one that happened at a time, which the answer gives. */
const isDated = (outcome: Outcome): boolean =>
  !ranks(outcome) &&
  !gives(outcome, 'count') &&
  (givesAny(outcome, 'extreme', 'occasions') || gives(outcome, 'drawdown'));

const showsMovement = (outcome: Outcome): boolean =>
  givesAny(outcome, 'movement', 'ofReturns') || listsChanges(outcome) || outcome.transform === 'rebase';

function showsStatistic(kind: FigureKind, outcome: Outcome): boolean {
  // A ranking has each place's own figure, and never the leaders' total.
  if (kind === 'sum' && ranks(outcome) && !outcome.wanted.periods.some(({ start, single }) => start && !single))
    return false;
  // Places on both sides of a comparison make no one total.
  if (kind === 'sum' && outcome.wanted.overPlaces && pivotOfTotal(outcome.request) !== undefined) return false;
  if (gives(outcome, kind)) return true;
  // "How many months in a row" is the run's length.
  if (kind === 'count') return counts(outcome);
  // The total of some changes is one change.
  return kind === 'sum' && givesMove(outcome);
}

function showsExtremes(extremes: NonNullable<FigureFacts['extremes']>, outcome: Outcome): boolean {
  if (ranks(outcome)) return outcome.facts.extremes?.length === 1;
  // A drawdown is the largest fall, from a high to a low.
  if (gives(outcome, 'drawdown')) return !extremes.includes('best');
  // A streak is the longest run.
  if (gives(outcome, 'streak')) return !extremes.includes('lowest');
  return givesAny(outcome, 'extreme');
}

function showsUnit(unit: NonNullable<FigureFacts['unit']>, outcome: Outcome): boolean {
  if (outcome.wanted.unit !== unit) return false;
  // A rate is in percent, and changes in points.
  if (isOf(outcome, 'rate', 'change')) return true;
  // So is inflation, which an index is only the means to.
  if (unit === 'points' && isPercentChange(outcome.transform) && !outcome.facts.transform) return true;
  if (unit === 'percent') return showsMovement(outcome);
  // Basis points and cents are converted to, or refused, once the source has given its units.
  if (unit !== 'points') return true;
  return !givesAny(outcome, 'relative') && (givesMove(outcome) || !isPercentChange(outcome.transform));
}

/** How each fact about the figure shows in the answer. */
export const FIGURE_CHECKS: Checks<FigureFacts> = {
  statistics: (kinds, outcome) => kinds.every((kind) => showsStatistic(kind, outcome)),
  // It stands in for a subject that is not named, and one that is named is more exact.
  subject: () => true,
  adds: (words, { terms }) => words.every((word) => terms.some((term) => term.word === word)),
  held: (_, outcome) => !isOf(outcome, 'price'),
  firm: qualifies('statistics'),
  mean: (_, outcome) =>
    gives(outcome, 'mean') ||
    gives(outcome, 'cagr') ||
    outcome.aggregate === 'average' ||
    // "The average mortgage rate today" is over lenders, as every value is.
    (gives(outcome, 'value') && outcome.facts.latest === true),
  extremes: showsExtremes,
  inTime: qualifies('extremes'),
  by: (unit, outcome) => outcome.wanted.by === unit && (isDated(outcome) || counts(outcome)),
  when: (_, outcome) => isDated(outcome),
  ever: (_, outcome) => !ranks(outcome) && givesAny(outcome, 'historic'),
  present: qualifies('statistics'),
  spells: qualifies('statistics'),
  always: (_, outcome) => givesAny(outcome, 'extreme') || counts(outcome),
  occurrence: (which, outcome) => gives(outcome, `${which}_time`) || (which === 'last' && gives(outcome, 'streak')),
  // A level that no occasion is sought for is a yes-or-no question, which the figure settles.
  threshold: (_, outcome) => !ranks(outcome),
  claimed: (_, outcome) => !ranks(outcome) && (outcome.wanted.claimed ?? outcome.wanted.threshold) !== undefined,

  moves: (_, outcome) => showsMovement(outcome),
  implies: qualifies('moves'),
  falls: qualifies('moves'),
  grows: qualifies('moves'),
  endToEnd: qualifies('moves'),
  periodic: qualifies('transform'),
  cumulative: (_, outcome) => givesAny(outcome, 'movement', 'adds') || outcome.transform === 'rebase',
  perYear: (_, outcome) => gives(outcome, 'cagr') || outcome.wanted.by === 'annual' || outcome.transform === 'yoy',
  ago: ({ count, unit }, outcome) =>
    givesMove(outcome)
      ? outcome.wanted.periods.every(({ inner, fromExtreme }) => !inner && !fromExtreme)
      : count === 1 && unit === 'annual' && outcome.transform === 'yoy',
  fromExtreme: (_, outcome) => givesMove(outcome) || gives(outcome, 'drawdown'),
  lag: (lag, { wanted }) => wanted.lag === lag,
  smoothing: (smoothing, { wanted }) => wanted.smoothing === smoothing,

  unit: showsUnit,
  per: (per, { wanted }) => wanted.per === per,
  field: (field, { wanted }) => wanted.field === field,

  top: (count, outcome) => count === (outcome.wanted.ranking?.count ?? placesListed(outcome)),
  nth: (nth, { wanted }) => wanted.ranking?.from === nth,
  ranked: (_, outcome) => ranks(outcome),
  everyCountry: (_, outcome) => ranks(outcome) || placesListed(outcome) > 1,
  everyState: (_, outcome) => ranks(outcome) && !isByCountry(outcome),
};
