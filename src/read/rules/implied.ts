// What some words imply beside this series, put as the tags that say it outright.

import { call, number, operate } from '../../formula/tree.js';
import { hasTag, tagsOf } from '../../request/tags.js';
import { isCoarser, PERIOD_NAMES } from '../../series/periods.js';
import { isPercentage } from '../../series/transform.js';
import { type Clause, has, hasSummary, peek, take, takeAll, within } from '../clause.js';
import { hasSpan, holdsOneValue } from '../periods.js';
import type { Part } from '../scope.js';
import { Choice } from './conditions.js';
import { impliesGrowth, isPublishedGrowth } from './series.js';

type Implication = (x: Part, clause: Clause) => void;

const falls = ({ tags }: Clause): number => tagsOf(tags, 'move').filter((move) => move.falls).length;

/** "Higher" is a movement, unless it sets places against each other. */
const comparative: Implication = ({ type }, clause) => {
  for (const { sign, judges } of takeAll(clause, 'comparative'))
    if ((clause.facts.compared || !type.several) && !has(clause, 'move', 'summary', 'extreme'))
      clause.tags.push({ kind: 'move', manner: 'change', falls: sign < 0 && !judges ? true : undefined });
};

/** The "monthly average" of months is their mean. */
const ownAverage: Implication = ({ type }, clause) => {
  const { facts, frequency, given } = clause;
  if (facts.aggregate !== 'average' || !frequency || isCoarser(frequency, type.frequency) || given.figure) return;
  clause.tags.push({ kind: 'summary', name: 'mean' });
  clause.frequency = undefined;
};

/** "Jobs added per month in 2023" is their mean, and not the year's. */
const perStep: Implication = (_, clause) => {
  const isPerStep = has(clause, 'per') && has(clause, 'move') && hasSpan(clause.period);
  if (isPerStep && !has(clause, 'summary', 'extreme', 'threshold', 'tally', 'streak', 'group'))
    clause.tags.push({ kind: 'summary', name: 'mean' });
};

/** "Total inflation" over some years is the whole rise. */
const wholeRise: Implication = (x, clause) => {
  const isRate = impliesGrowth(x, clause) || isPublishedGrowth(x);
  if (
    isRate &&
    clause.terms.includes('total') &&
    hasSpan(clause.period) &&
    !clause.period.single &&
    clause.tags.length === 0
  )
    clause.tags.push({ kind: 'whole' });
};

/** "How bad did it crash" and "its fall in the crash" ask for the deepest fall. */
const crash: Implication = ({ type }, clause) => {
  if (!type.traded || falls(clause) === 0 || has(clause, 'step', 'basis')) return;
  if (falls(clause) > 1 || take(clause, 'extreme', ({ end, inTime }) => end === 'worst' && inTime))
    clause.tags.push({ kind: 'summary', name: 'drawdown' });
};

/** The annual return in a year is that year's. */
const ofTheYear: Implication = ({ type }, clause) => {
  if (type.traded && clause.period.single && clause.period.grain === 'annual')
    takeAll(clause, 'basis', ({ yearly }) => yearly);
};

/** Volatility is of returns, and a drawdown is a fall. */
const ofReturns: Implication = (_, clause) => {
  if (!hasSummary(clause, 'volatility', 'drawdown')) return;
  const { unit } = take(clause, 'basis', (basis) => basis.unit !== 'annual' && !basis.length) ?? {};
  clause.frequency ??= unit;
  for (const kind of ['move', 'annualized'] as const) takeAll(clause, kind);
  takeAll(clause, 'measure', (tag) => tag.unit === 'percent');
};

/** "How many years did life expectancy gain" and "how many times has M2 grown" may ask for a size or a count. */
const sizeOrCount: Implication = (x, clause) => {
  const { unit } = x.type;
  if (!has(clause, 'tally') || !has(clause, 'move') || has(clause, 'threshold', 'claim', 'basis')) return;
  const isInYears = unit.measure === 'years' && peek(clause, 'step')?.unit === 'annual';
  if (!isInYears && !(peek(clause, 'tally')?.spells && !isPercentage(unit.kind) && falls(clause) === 0)) return;
  const cut = within(x, clause);
  throw new Choice('That may ask by how much it moved, or how often. Choose one.', [
    isInYears ? call('change', [cut]) : operate('/', call('last', [cut]), call('first', [cut])),
    call('count', [operate(falls(clause) > 0 ? '<' : '>', call('diff', [cut]), number(0))]),
  ]);
};

/** "The best month" of a level is that of its change. */
const bestStep: Implication = (x, clause) => {
  const isJudged = tagsOf(clause.tags, 'extreme').some(({ end }) => end === 'best' || end === 'worst');
  const isLevel = !isPercentage(x.type.unit.kind) && x.type.aggregate !== 'sum' && !impliesGrowth(x, clause);
  if (isJudged && has(clause, 'step') && isLevel && !has(clause, 'move', 'basis') && !hasSummary(clause, 'mean'))
    clause.tags.push({ kind: 'move', manner: x.type.unit.kind === 'count' ? 'added' : 'return' });
};

/** "Which year had the largest fall" compares the years' changes. */
const stepOfChanges: Implication = ({ type }, clause) => {
  const isOfChanges = has(clause, 'move') && !has(clause, 'basis') && has(clause, 'extreme', 'tally', 'streak', 'ever');
  const step = isOfChanges ? peek(clause, 'step') : undefined;
  if (step && isCoarser(step.unit, type.frequency)) clause.frequency ??= step.unit;
};

/** A run of years is not within one year, so "as of 2019" is its end. */
const endOfRun: Implication = ({ type }, clause) => {
  const { end, grain = 'annual' } = clause.period;
  if (has(clause, 'streak') && holdsOneValue(clause.period, peek(clause, 'step')?.unit ?? type.frequency))
    clause.period = { end, grain };
};

/** "Its high in each year" is among each year's values, and not among the years' own figures. */
const extremeOfEach: Implication = ({ type }, clause) => {
  const { frequency, facts, cues } = clause;
  const isOfEach = facts.each && frequency && isCoarser(frequency, type.frequency) && !hasTag(cues, 'yesOrNo');
  if (!isOfEach || !has(clause, 'extreme') || has(clause, 'move', 'step', 'when')) return;
  clause.tags.push({ kind: 'group', group: PERIOD_NAMES[frequency] });
  clause.frequency = undefined;
};

const IMPLICATIONS = [
  extremeOfEach,
  endOfRun,
  comparative,
  ownAverage,
  perStep,
  wholeRise,
  crash,
  ofTheYear,
  ofReturns,
  sizeOrCount,
  bestStep,
  stepOfChanges,
];

export function spelledOut(x: Part, clause: Clause): void {
  for (const implication of IMPLICATIONS) implication(x, clause);
}
