// Subjects that stand side by side, and the few things that are asked of them together.

import { isOneValue } from '../formula/own.js';
import { type Formula, operate } from '../formula/tree.js';
import { cuesOf, cueTagsOf } from '../request/request.js';
import { hasTag, type Tag, type TagOf, tagOf, tagsOf } from '../request/tags.js';
import { InvalidRequest } from '../result/errors.js';
import { isPercentage } from '../series/transform.js';
import type { Combination } from './arithmetic.js';
import { type Clause, has, take, takeAll, within } from './clause.js';
import { composed, type Topic } from './clauses.js';
import { Leftover, listedOf, seriesOf } from './compose.js';
import { hasSpan } from './periods.js';
import type { Question } from './question.js';
import { asksOccasion, conditionOf, occasionOf } from './rules/conditions.js';
import { impliesGrowth, isPublishedGrowth } from './rules/series.js';
import { meanOfAll } from './rules/summaries.js';
import { typed } from './scope.js';

type Rule = (topics: Topic[], question: Question) => Combination | undefined;

const copyOf = (clause: Clause): Clause => ({ ...clause, tags: [...clause.tags] });

/** `<condition> and <condition>`: "months with inflation above 3% and unemployment below 4%". */
const joinedConditions: Rule = (topics, { request }) => {
  const thresholds = topics.map(({ clause }) => tagOf(clause.tags, 'threshold'));
  const occasions = new Set(request.spans.filter(({ tags = [] }) => hasTag(tags, 'tally', 'streak', 'order')));
  if (
    topics.length < 2 ||
    new Set(thresholds).size < topics.length ||
    thresholds.includes(undefined) ||
    occasions.size >= topics.length
  )
    return undefined;
  const clauses = topics.map(({ clause }) => copyOf(clause));
  const first = clauses.find(asksOccasion);
  if (!first) return undefined;
  const all = topics.map(({ x }, at) => seriesOf(x, clauses[at] as Clause));
  const conditions = all.map(
    (x, at) =>
      conditionOf(x, clauses[at] as Clause, take(clauses[at] as Clause, 'threshold') as TagOf<'threshold'>).formula,
  );
  const sign = request.words.some(
    ({ word }, at) => word === 'or' && !request.spans.some(({ from, to }) => at >= from && at < to),
  )
    ? 'or'
    : 'and';
  const whole = typed(
    first.scope,
    conditions.reduce((left, right) => operate(sign, left, right)),
  );
  takeAll(first, 'step', ({ unit }) => unit === whole.type.frequency);
  const results = [occasionOf(whole, first)];
  if (first.tags.length > 0) throw new Leftover(first.tags, results);
  return {
    compositions: all.map((x, at) => ({ results: at === 0 ? results : [], series: listedOf(x, first), named: true })),
  };
};

/** "The sum of A and B", and their average on one date. */
const summedUp: Rule = (topics) => {
  const [{ clause: first }] = topics as [Topic];
  const summary = tagsOf(first.tags, 'summary').find(({ name }) => name === 'sum' || name === 'mean');
  if (topics.length < 2 || !summary || !topics.every(({ clause }) => clause.tags.includes(summary))) return undefined;
  const clauses = topics.map(({ clause }) => ({ ...clause, tags: clause.tags.filter((tag) => tag !== summary) }));
  const all = topics.map(({ x }, at) => seriesOf(x, clauses[at] as Clause));
  const isOneDate = all.every((x) => isOneValue(typed(first.scope, within(x, first)).type));
  if (
    clauses.some(({ tags }) => tags.length > 0) ||
    (summary.name === 'mean' ? !isOneDate : hasSpan(first.period) && !first.period.single)
  )
    return undefined;
  const formulas = all.map(({ formula }) => formula);
  const whole =
    summary.name === 'mean' ? meanOfAll(formulas) : formulas.reduce((sum: Formula, one) => operate('+', sum, one));
  const result = listedOf(typed(first.scope, whole), first);
  return {
    compositions: [{ results: [result], series: result, named: false }],
    operands: all.map((x) => listedOf(x, first)),
  };
};

const RETURN: Tag = { kind: 'move', manner: 'return' };

/** Prices that are set against each other over a period compare by how they did, and so does anything set against inflation. */
function asPerformance(topics: Topic[], { request }: Question): void {
  const words = request.words.map(({ word }) => word);
  // "Tesla YTD" is how traders ask for the return.
  const isToDate =
    words.some((word) => /^[yqm]td$/.test(word)) &&
    !words.some((word) => /^(?:price|chart|graph|plot|history|data|table)$/.test(word));
  const isAgainst =
    topics.length > 1 &&
    (hasTag(cueTagsOf(request), 'versus', 'side') ||
      topics.some(({ clause }) => tagOf(clause.tags, 'comparative')?.judges));
  const [first, second] = topics as [Topic, Topic?];
  const isInflation = ({ x, clause }: Topic): boolean =>
    (clause.terms.join() === 'inflation' && (impliesGrowth(x, clause) || isPublishedGrowth(x))) ||
    (/\bke(?:pt|ep)/.test(words.join(' ')) && x.type.unit.kind === 'index' && !x.type.traded);
  const isKeepingUp =
    topics.length === 2 &&
    second &&
    isInflation(second) &&
    !isInflation(first) &&
    !isPercentage(first.x.type.unit.kind) &&
    !first.x.type.unit.priceBase &&
    !impliesGrowth(first.x, first.clause);
  const isOpen = ({ clause }: Topic): boolean =>
    Boolean(clause.period.start) &&
    clause.period.start !== clause.period.end &&
    !clause.facts.listed &&
    !clause.frequency &&
    !clause.given.transform &&
    !clause.given.figure &&
    clause.tags.every(({ kind }) => kind === 'comparative' || (kind === 'move' && isKeepingUp));
  const asksLevel = words.some((word) => /^(?:close|closing|level)$/.test(word)) || first.clause.facts.field;
  const isJudged =
    cuesOf(request).some(({ tags = [] }) => tagOf(tags, 'versus')?.judges) ||
    (topics.length > 1 && topics.some(({ x, clause }) => x.type.traded && tagOf(clause.tags, 'comparative')?.judges));
  if (isJudged && !topics.every(({ clause }) => clause.period.start))
    throw new InvalidRequest('Name the period over which to compare them, such as "in 2023" or "since 2020".');
  if (
    !(isAgainst || isToDate) ||
    asksLevel ||
    !topics.every((topic) => isOpen(topic) && (isKeepingUp || topic.x.type.traded))
  )
    return;
  for (const { clause } of topics)
    clause.tags = isKeepingUp
      ? [{ kind: 'whole' }, { kind: 'move', manner: 'grew' }, { kind: 'measure', unit: 'percent' }]
      : [RETURN];
}

/** "Which of gold and silver gained the most" asks for each one's figure. */
function withoutChoosing(topics: Topic[], { request }: Question): void {
  const isChoice = topics.length > 1 && hasTag(cueTagsOf(request), 'which');
  for (const { clause } of topics) {
    if (topics.length > 1 && !clause.facts.compared) takeAll(clause, 'comparative');
    if (!isChoice && !has(clause, 'places')) continue;
    if (topics.length > 1) takeAll(clause, 'places', ({ sort }) => sort === 'others');
    if (isChoice && !has(clause, 'step')) takeAll(clause, 'extreme', ({ inTime }) => !inTime);
  }
}

/** "Above its average": a figure follows the word that sets the subject against it. */
function hasYardstick({ x, clause }: Topic, { request }: Question): boolean {
  const pivot = cuesOf(request).find(({ tags = [] }) => hasTag(tags, 'versus', 'side', 'than'));
  const figure = request.spans.find(({ tags = [] }) => hasTag(tags, 'summary', 'extreme', 'smoothing'));
  return (
    pivot !== undefined && figure !== undefined && figure.from >= pivot.to && !x.type.several && !clause.facts.turning
  );
}

export function listed(topics: Topic[], question: Question): Combination {
  const together = joinedConditions(topics, question) ?? summedUp(topics, question);
  if (together) return together;
  asPerformance(topics, question);
  withoutChoosing(topics, question);
  const isAgainstItself = topics.length === 1 && hasYardstick(topics[0] as Topic, question);
  return { compositions: topics.flatMap((topic) => composed({ ...topic, isAgainstItself })) };
}
