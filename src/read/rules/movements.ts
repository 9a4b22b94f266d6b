// A series → one change, from the start of a period to its end.
import { between, call, type Formula, newest, number, operate, text } from '../../formula/tree.js';
import { hasTag, type Manner, tagsOf } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { isPercentage } from '../../series/transform.js';
import {
  applied,
  type Clause,
  has,
  hasMeasure,
  hasSummary,
  lengthOf,
  peek,
  take,
  takeAll,
  takeSummary,
  within,
} from '../clause.js';
import { cutTo, endsOfRange, hasSpan, nameOfPeriod, type Period, readAt } from '../periods.js';
import type { Part } from '../scope.js';
import { asksAmount, asksPercent, grown, impliesGrowth, isPrices, isPublishedGrowth, NOUNS } from './series.js';

const MOVEMENTS = ['change', 'percent_change', 'cagr'];
const GROWS: Manner[] = [...NOUNS, 'grew', 'return'];

const mannersOf = ({ tags }: Clause): Manner[] => tagsOf(tags, 'move').map(({ manner }) => manner);
const says = (clause: Clause, ...some: Manner[]): boolean => mannersOf(clause).some((manner) => some.includes(manner));
const isRange = ({ period }: Clause): boolean => hasSpan(period) && !period.single;

/** The figure is taken over many changes, and is not one. */
const isOfEach = (clause: Clause): boolean =>
  has(clause, 'smoothing', 'extreme', 'tally', 'streak', 'order', 'group', 'when', 'step') ||
  hasSummary(clause, 'median', 'stdev', 'percentile', 'volatility', 'drawdown');

/** "Average annual growth", "a year", "annualized from A to B": one yearly rate, and not a series of them. */
function isCompound(x: Part, clause: Clause): boolean {
  if (hasSummary(clause, 'cagr') || clause.given.figure === 'cagr') return true;
  if (
    clause.period.single ||
    isOfEach(clause) ||
    has(clause, 'threshold') ||
    asksAmount(clause) ||
    isPercentage(x.type.unit.kind)
  )
    return false;
  const [basis, isMean] = [peek(clause, 'basis'), hasSummary(clause, 'mean')];
  if (has(clause, 'annualized') && !basis && !isMean && !clause.frequency)
    return isRange(clause) && (x.type.traded === true || has(clause, 'move'));
  const isRelative = says(clause, ...GROWS) || (has(clause, 'move') && (asksPercent(clause) || isPrices(x)));
  const isYearly = basis ? basis.yearly === true : clause.frequency === 'annual' && clause.facts.adjective === true;
  const isOneRate =
    isYearly &&
    tagsOf(clause.tags, 'move').some(({ manner, plural }) => manner === 'rate' && !plural) &&
    clause.period.inner !== undefined;
  return isRelative && ((peek(clause, 'per')?.unit === 'annual' && !basis) || (isYearly && isMean) || isOneRate);
}

/** "Growth fell" and "inflation rose" are movements of a rate. */
function isOfRate(x: Part, clause: Clause): boolean {
  const hasVerb =
    says(clause, 'rose', 'change') ||
    has(clause, 'ago') ||
    clause.facts.turning !== undefined ||
    MOVEMENTS.includes(clause.given.figure ?? '');
  if (!hasVerb || has(clause, 'whole') || says(clause, 'grew')) return false;
  if (says(clause, ...NOUNS)) return true;
  if (has(clause, 'basis') && isRange(clause))
    return hasTag(clause.cues, 'howMuch') || hasMeasure(clause, 'points', 'bp');
  const namesRate =
    clause.terms.includes('inflation') ||
    (isPublishedGrowth(x) && clause.terms.some((term) => term === 'growth' || term === 'rate'));
  return namesRate && (isPrices(x) || isPublishedGrowth(x)) && !has(clause, 'basis');
}

/** Whether the words ask for one change from the period's start to its end. */
function isOneChange(x: Part, clause: Clause, ofRate: boolean): boolean {
  const { period, facts, given, frequency, scope } = clause;
  if (MOVEMENTS.includes(given.figure ?? '') || facts.turning || (has(clause, 'ago') && !isOfEach(clause))) return true;
  if (
    !has(clause, 'move', 'whole') ||
    given.transform ||
    given.figure ||
    isOfEach(clause) ||
    hasSummary(clause, 'mean') ||
    has(clause, 'per')
  )
    return false;
  if (has(clause, 'whole'))
    return isRange(clause) || (period.single === true && !impliesGrowth(x, clause) && !isPublishedGrowth(x));
  if ((has(clause, 'basis', 'annualized') && !ofRate) || (frequency && !(period.single && period.grain === frequency)))
    return false;
  if (has(clause, 'threshold') && (has(clause, 'ever', 'always') || !hasSpan(period))) return false;
  if (!hasSpan(period))
    return (
      says(clause, 'change', 'added', 'return') ||
      (says(clause, 'rose') && (ofRate || isPercentage(x.type.unit.kind) || x.type.traded === true)) ||
      (x.type.traded === true && facts.latest === true && !says(clause, ...NOUNS))
    );
  if (ofRate || !says(clause, ...NOUNS, 'grew')) return true;
  // "Grew in 2020" is that year's growth, and "grew this year" is since the year began.
  const isUnderWay =
    !facts.forecast &&
    !isPublishedGrowth(x) &&
    says(clause, 'grew') &&
    (period.start ?? '') <= scope.today &&
    scope.today <= (period.end ?? '');
  if (period.single) return x.type.traded === true || isUnderWay || (says(clause, 'grew') && asksAmount(clause));
  return (
    clause.ranking !== undefined ||
    says(clause, 'grew') ||
    (says(clause, 'growth') && !isPublishedGrowth(x) && !period.last && !period.era)
  );
}

function functionFor(x: Part, clause: Clause, manners: Manner[]): string {
  const { unit, compounded } = x.type;
  if (isPercentage(unit.kind)) return 'change';
  if (clause.given.figure) return clause.given.figure;
  if (asksPercent(clause) || manners.includes('return') || compounded) return 'percent_change';
  const isJobs =
    unit.kind === 'count' && clause.terms.some((term) => /^(?:job|payroll|employment)$/.test(term)) && !clause.ranking;
  if (
    asksAmount(clause) ||
    isJobs ||
    (unit.kind === 'money' && clause.terms.includes('usd') && !manners.includes('grew'))
  )
    return 'change';
  const isRanked = clause.ranking !== undefined && !manners.includes('change') && !manners.includes('added');
  return manners.some((manner) => GROWS.includes(manner)) || unit.annualRate || isPrices(x) || isRanked
    ? 'percent_change'
    : 'change';
}

/** The figure of a period that has no name, such as a fiscal year, is its `value`. */
export const figureIn = (x: Formula, period: Period): Formula =>
  !period.end ? call('last', [x]) : nameOfPeriod(period) ? cutTo(x, period) : call('value', [cutTo(x, period)]);

const changeBetween = (called: string, from: Formula, to: Formula): Formula =>
  called === 'change'
    ? operate('-', to, from)
    : operate('*', number(100), operate('-', operate('/', to, from), number(1)));

/** From a peak or a low: to the newest value, or to another such point. */
function fromTurningPoint(x: Part, clause: Clause, called: string, falls: boolean): Formula {
  const { sign, until, to } = clause.facts.turning as NonNullable<Clause['facts']['turning']>;
  const { start, end } = clause.period;
  const at = (side: 1 | -1, window: Period): Formula =>
    call(side > 0 ? 'max' : 'min', [cutTo(x.formula, { ...window, single: nameOfPeriod(window) !== undefined })]);
  if (until)
    return changeBetween(
      called,
      at(sign, { start, end: until }),
      to ? at(to.sign, { start: to.since, end }) : call('last', [cutTo(x.formula, { end })]),
    );
  // "How far did it fall from its peak in 2022" is to the bottom.
  if (falls && sign > 0 && end && called !== 'change') return call('drawdown', [within(x, clause)]);
  return call(called, [within(x, clause)], { from: text(sign > 0 ? 'max' : 'min') });
}

function over(x: Part, clause: Clause, called: string, manners: Manner[]): Formula {
  const period = readAt(clause.period, x.type.frequency);
  const { length } = take(clause, 'ago') ?? {};
  if (length)
    return call(called, [within(x, clause)], {
      over: lengthOf(length, {
        ...x,
        type: { ...x.type, frequency: length.unit === 'daily' ? 'weekly' : x.type.frequency },
      }),
    });
  if (!hasSpan(period) && called !== 'cagr' && !clause.given.figure)
    return manners.includes('rose') && !(x.type.traded && clause.facts.latest)
      ? call(called, [x.formula], { over: text('1y') })
      : call(called, [newest(x.formula, 1)], { from: text('before') });
  // What was added from 2021 through 2023 includes what was added in 2021.
  const isWhole =
    period.whole ||
    period.last ||
    period.era ||
    (clause.facts.inclusive &&
      (called === 'cagr' ? x.type.traded : manners.some((manner) => manner === 'added' || manner === 'return')));
  const ends = endsOfRange(period);
  if (
    period.inner &&
    !isWhole &&
    called !== 'cagr' &&
    (clause.facts.backwards ? called !== 'change' : ends.some((end) => end.end && !nameOfPeriod(end)))
  ) {
    const [from, to] = (clause.facts.backwards ? ends.toReversed() : ends).map((end) => figureIn(x.formula, end)) as [
      Formula,
      Formula,
    ];
    return changeBetween(called, from, to);
  }
  const isUnnamed = period.single && !nameOfPeriod(period);
  if (isUnnamed && (x.type.aggregate === 'sum' || x.type.unit.annualRate))
    throw new InvalidRequest('A flow has no level at the start of that period. Name the two periods to compare.');
  const from =
    isWhole || isUnnamed
      ? 'before'
      : period.single || !period.start
        ? undefined
        : !period.inner
          ? 'first'
          : x.type.traded || clause.facts.compared
            ? 'own'
            : undefined;
  return call(called, [within(x, clause)], { from: from && text(from) });
}

export interface Movement {
  /** What moves. */
  of: Part;
  figure: Formula;
}

/** Nothing, if the words ask for each period's change, or for none. */
export function movementOf(published: Part, clause: Clause): Movement | undefined {
  const isYearly = isCompound(published, clause);
  const ofRate = !isYearly && isOfRate(published, clause);
  if (!isYearly && !isOneChange(published, clause, ofRate)) return undefined;
  if (says(clause, 'return') && published.type.unit.kind === 'rate')
    throw new InvalidRequest(
      'A rate gives no return. Ask for its change, or for the total return of a bond fund such as $IEF.',
    );
  // The points are those by which the rate moved.
  if (ofRate) takeAll(clause, 'measure', ({ unit }) => unit === 'points');
  let x = ofRate || clause.given.transform ? grown(published, clause, (manner) => NOUNS.includes(manner)) : published;
  if (isPublishedGrowth(x) && !ofRate) {
    if (asksAmount(clause))
      throw new InvalidRequest(
        'This series is a growth rate, which gives no change as an amount. Ask for it in percent.',
      );
    x = applied(
      clause,
      'compound',
      between(x.formula, undefined, clause.period.end?.slice(0, x.type.frequency === 'annual' ? 4 : 7)),
    );
    x = { ...x, type: { ...x.type, window: published.type.window } };
  }
  const moves = takeAll(clause, 'move');
  const manners = moves.map(({ manner }) => manner);
  const isCumulative = takeAll(clause, 'whole').length > 0;
  const called = isYearly ? 'cagr' : functionFor(x, clause, isCumulative && isPrices(x) ? ['grew'] : manners);
  const falls = moves.some((move) => move.falls);
  takeSummary(clause, 'sum');
  if (isYearly) {
    takeSummary(clause, 'cagr', 'mean');
    for (const kind of ['annualized', 'per', 'basis'] as const)
      takeAll(clause, kind, (tag) => !('unit' in tag) || tag.unit === 'annual');
  }
  takeAll(clause, 'measure', ({ unit }) =>
    called === 'change' ? unit === 'points' || unit === 'dollars' : unit === 'percent',
  );
  // "Did it rise more than 50%" is of the one change.
  const { level } = take(clause, 'threshold') ?? take(clause, 'claim') ?? {};
  if (level) clause.against = { ...level, falls };
  return {
    of: x,
    figure: clause.facts.turning ? fromTurningPoint(x, clause, called, falls) : over(x, clause, called, manners),
  };
}

/** Each period's change. A verb beside a rate asks for the change in that rate. */
export function changesOf(x: Part, clause: Clause): Part {
  takeAll(clause, 'whole', () => impliesGrowth(x, clause) || isPublishedGrowth(x) || has(clause, 'move'));
  if (!isOfRate(x, clause) || clause.given.transform) return grown(x, clause);
  const rate = grown(x, clause, (manner) => NOUNS.includes(manner));
  const isYearly = takeAll(clause, 'move').some(({ manner }) => manner === 'rose') && !isOfEach(clause);
  return applied(clause, 'diff', rate.formula, ...(isYearly ? [text('1y')] : []));
}
