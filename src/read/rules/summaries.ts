// A series → a number or a list, over time or over places.

import { call, type Formula, name, number, operate, text } from '../../formula/tree.js';
import { BAD_WHEN_HIGH } from '../../request/lexicon/english/grammar.js';
import { hasTag, type TagOf } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { addDays, addMonths } from '../../series/calendar.js';
import { isCoarser } from '../../series/periods.js';
import { LOCAL } from '../../series/unit.js';
import { applied, type Clause, has, hasSummary, peek, take, takeAll, takeSummary, within } from '../clause.js';
import { hasSpan, holdsOneValue, nameOfPeriod, readAt } from '../periods.js';
import { assume, type Part } from '../scope.js';
import { atFrequency } from './series.js';

const LISTED = 10;
const EVERY_PLACE = 1000;

/** What was said of a movement, once its tags have been used. */
export type Moved = Pick<TagOf<'move'>, 'falls' | 'bySize'> | undefined;

function isHighest({ end }: TagOf<'extreme'>, { terms }: Clause, moved: Moved): boolean {
  const isBad = terms.some((term) => BAD_WHEN_HIGH.includes(term));
  return { highest: !moved?.falls, lowest: Boolean(moved?.falls), best: !isBad, worst: isBad && !moved?.falls }[end];
}

/** Amounts and counts add up over places. Rates, indices and anything per head do not. */
const addsUp = ({ type: { unit, growth } }: Part, { terms }: Clause): boolean =>
  !growth &&
  ['money', 'count', 'quantity'].includes(unit.kind) &&
  !unit.per &&
  unit.currency !== LOCAL &&
  unit.measure !== 'years' &&
  !terms.includes('capita');

/** "Total G7 GDP" is one series. Nothing, if the places stand side by side. */
export function totalled(x: Part, clause: Clause): Part | undefined {
  const isAsked = hasSummary(clause, 'sum')
    ? clause.period.single || !clause.period.start || has(clause, 'move')
    : clause.terms.includes('total') && addsUp(x, clause);
  if (!x.type.several || clause.ranking || !isAsked) return undefined;
  if (!addsUp(x, clause))
    throw new InvalidRequest('That does not add up over places. Ask for the average, or for each.');
  takeSummary(clause, 'sum');
  // One period's total is followed by its parts.
  return applied(
    clause,
    'across',
    has(clause, 'move') || (hasSpan(clause.period) && !clause.period.single)
      ? x.formula
      : clause.period.single
        ? within(x, clause)
        : call('last', [x.formula]),
    name('sum'),
  );
}

function inPastYear(x: Part, clause: Clause): Formula {
  if (clause.period.start || clause.period.last) return within(x, clause);
  assume(clause.scope, 'No period was given, so this is the past year.');
  return within(x, clause, {
    ...clause.period,
    start: addDays(addMonths(clause.period.end ?? clause.scope.today, -12), 1),
    whole: true,
  });
}

function summaryOf(x: Part, clause: Clause, called: string): Formula {
  const { period, facts } = clause;
  takeAll(clause, 'ever');
  if (called === 'volatility') return call(called, [inPastYear(x, clause)]);
  if (called === 'drawdown') {
    takeAll(clause, 'extreme', ({ end }) => end !== 'best');
    takeAll(clause, 'when');
    return facts.latest
      ? call('percent_change', [within(x, clause)], { from: text('max') })
      : call(called, [within(x, clause)]);
  }
  if (called === 'sum' && x.type.aggregate !== 'sum' && !(x.type.unit.annualRate && x.type.frequency === 'annual'))
    throw new InvalidRequest('That does not add up over time. Ask for the average or the change.');
  const { group } = take(clause, 'group') ?? {};
  if (group) return call('by', [within(x, clause), text(group), name(called)]);
  // "Average GDP of the G7 in 2020" is over the places, and "since 2020" over time.
  const isOverPlaces =
    x.type.several && !clause.ranking && (period.single || !hasSpan(period)) && called !== 'percentile';
  return isOverPlaces
    ? call('across', [hasSpan(period) ? within(x, clause) : call('last', [x.formula]), name(called)])
    : call(called, [within(x, clause)]);
}

function extremeOf(x: Part, clause: Clause, extreme: TagOf<'extreme'>, moved: Moved): Formula {
  const { unit } = take(clause, 'step') ?? {};
  takeAll(clause, 'when');
  takeAll(clause, 'ever');
  const { count, nth } = Object.assign(
    {},
    extreme,
    ...takeAll(clause, 'extreme', ({ end }) => end === extreme.end).filter((one) => one.count ?? one.nth),
  );
  // A close within the year says more than the year's last would. "Which year had the lowest average" compares means.
  const isMean = unit && takeSummary(clause, 'mean');
  const isByDate = !unit || isCoarser(x.type.frequency, unit) || (x.type.traded && !isMean);
  const stepped = isByDate
    ? x
    : isMean && x.type.traded
      ? applied(clause, 'by', x.formula, text(unit), name('mean'))
      : atFrequency(x, clause, unit);
  const cut = within(stepped, clause);
  const values =
    moved?.bySize && !moved.falls && extreme.end !== 'best' && extreme.end !== 'worst' ? call('abs', [cut]) : cut;
  const isHigh = isHighest(extreme, clause, moved);
  const { group } = (!count && !nth && take(clause, 'group')) || {};
  if (group) return call('by', [values, text(group), name(isHigh ? 'max' : 'min')]);
  if (!count && !nth) return call(isHigh ? 'max' : 'min', [values]);
  return call(isHigh ? 'top' : 'bottom', [values, number(count ?? 1)], { start: nth ? number(nth) : undefined });
}

/** Part of a year, or "how many in the last 4 weeks": a flow's figure for it is its sum. */
const isOneStretch = ({ period: { era, whole, start = '', end = '' }, cues }: Clause): boolean =>
  era ? start.slice(0, 4) === end.slice(0, 4) : whole === true && hasTag(cues, 'howMuch');

/** With no figure named, a period stands for its own, an era for its mean, and a range for its newest value. */
function ownFigure(x: Part, clause: Clause): Formula | undefined {
  const period = readAt(clause.period, x.type.frequency);
  const isOneValue = holdsOneValue(period, x.type.frequency);
  const order = take(clause, 'order', ({ which }) => !isOneValue && (which === 'last' || hasSpan(period)))?.which;
  const edge = order ?? (period.edge && { start: 'first', end: 'last' }[period.edge]);
  if (edge && hasSpan(period) && !period.last) return call(edge, [within(x, clause)]);
  if (
    x.type.sparse ||
    (x.type.aggregate === 'sum' &&
      (clause.terms.includes('total') || isOneStretch(clause)) &&
      period.start &&
      !period.single &&
      !clause.frequency)
  )
    return period.single && nameOfPeriod(period) ? undefined : call('sum', [inPastYear(x, clause)]);
  if (clause.frequency) return undefined;
  if (period.single && !nameOfPeriod(period)) return call('value', [within(x, clause)]);
  return period.era && !clause.facts.forecast && !x.type.forecast && !has(clause, 'smoothing') && !x.type.unit.smoothed
    ? call('mean', [within(x, clause)])
    : undefined;
}

/** Nothing, if the series itself is the answer. */
export function figureOf(x: Part, clause: Clause, moved: Moved): Formula | undefined {
  const { figure } = clause.given;
  if (figure === 'max' || figure === 'min')
    clause.tags.push({ kind: 'extreme', end: figure === 'max' ? 'highest' : 'lowest' });
  else if (figure) clause.tags.unshift({ kind: 'summary', name: figure });
  // "The average mortgage rate today" is over lenders, as every value is.
  if (clause.facts.latest && !hasSpan(clause.period) && !x.type.several) takeSummary(clause, 'mean');
  const extreme = peek(clause, 'extreme');
  if (extreme && !hasSummary(clause, 'drawdown') && (!has(clause, 'summary') || has(clause, 'step')))
    return extremeOf(x, clause, extreme, moved);
  const summary = take(clause, 'summary') ?? (has(clause, 'group') ? { name: 'mean' } : undefined);
  return summary ? summaryOf(x, clause, summary.name) : ownFigure(x, clause);
}

/** The superlative orders the places, so the figure is made of what is left. It is taken before that is. */
export function rankingOf(clause: Clause, moved: Moved): (figure: Formula) => Formula[] {
  const order = peek(clause, 'extreme') && takeAll(clause, 'extreme', ({ inTime }) => !inTime);
  const [first] = order || [];
  if (take(clause, 'places', ({ sort }) => sort === 'others'))
    throw new InvalidRequest('Only countries and US states are ranked. Name the ones to compare.');
  const [places, isPosition] = [takeAll(clause, 'places'), takeAll(clause, 'rank').length > 0];
  const isHigh = !first || isHighest(first, clause, moved);
  const { count = places.find((one) => one.count)?.count, nth } = Object.assign(
    {},
    ...(order || []).filter((one) => one.count ?? one.nth),
  );
  clause.tags.push(
    ...(order || [])
      .filter((one) => isHighest(one, clause, moved) !== isHigh)
      .map((one) => ({ ...one, kind: 'name' as const })),
  );
  if (!first && !isPosition && has(clause, 'extreme')) clause.tags.push(...places);
  const { of } = clause.ranking ?? {};
  // "The top 3 combined" is no total over time, and is left over.
  const totals =
    hasSpan(clause.period) && !clause.period.single ? [] : takeAll(clause, 'summary', (tag) => tag.name === 'sum');
  const isCounted = has(clause, 'threshold') && !has(clause, 'step') && !first && take(clause, 'tally') !== undefined;
  return (figure) => {
    if (isCounted && figure.type === 'call' && figure.name === 'where')
      return [call('count', figure.operands.slice(1))];
    if (isCounted) clause.tags.push({ kind: 'tally' });
    clause.tags.push(...totals);
    takeAll(clause, 'when');
    if (of)
      return of.map((place) => call('rank', [figure, text(place)], { order: isHigh ? undefined : text('lowest') }));
    const listed = count ?? (nth ? 1 : first ? LISTED : EVERY_PLACE);
    return [call(isHigh ? 'top' : 'bottom', [figure, number(listed)], { start: nth ? number(nth) : undefined })];
  };
}

export const meanOfAll = (all: Formula[]): Formula =>
  operate(
    '/',
    all.reduce((sum, one) => operate('+', sum, one)),
    number(all.length),
  );
