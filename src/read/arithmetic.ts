// Several subjects → one series or one number.
import { call, type Formula, number, type OperatorName, operate, text } from '../formula/tree.js';
import { type Operator, type Tag, type TagKind, tagsOf } from '../request/tags.js';
import { InvalidRequest } from '../result/errors.js';
import { isPercentage } from '../series/transform.js';
import { applied, type Clause, hasSummary, takeAll, within } from './clause.js';
import { composed, type Topic } from './clauses.js';
import { type Composition, compose, listedOf, seriesOf } from './compose.js';
import type { Operation } from './operators.js';
import type { Question } from './question.js';
import { Choice, compared, occasionOf } from './rules/conditions.js';
import { NOUNS } from './rules/series.js';
import { type Part, typed } from './scope.js';

export interface Combination {
  compositions: (Composition & Pick<Clause, 'against'>)[];
  /** The series that a computed one is made from. */
  operands?: Formula[];
}

const SIGNS: Partial<Record<Operator, OperatorName>> = { minus: '-', plus: '+', times: '*', over: '/' };

/** Products bind before sums, and each goes from the left. */
function chained(all: Formula[], signs: Operator[]): Formula {
  if (signs.length > 1 && signs.length !== all.length - 1)
    throw new InvalidRequest('The signs and the series do not alternate. Write it as a formula.');
  const signAt = (at: number): OperatorName => SIGNS[(signs[at] ?? signs[0]) as Operator] as OperatorName;
  if (all.length > 2 && signs.length === 1 && signAt(0) !== '-')
    throw new InvalidRequest(
      `${signAt(0) === '/' ? 'A ratio takes' : 'One sign joins'} two series, and these words name ${all.length}.`,
    );
  const terms: [OperatorName, Formula][] = [['+', all[0] as Formula]];
  all.slice(1).forEach((next, at) => {
    const [sign, last] = [signAt(at), terms.at(-1) as [OperatorName, Formula]];
    if (sign === '*' || sign === '/') last[1] = operate(sign, last[1], next);
    else terms.push([sign, next]);
  });
  return terms
    .slice(1)
    .reduce((left, [sign, right]) => operate(sign, left, right), (terms[0] as [OperatorName, Formula])[1]);
}

function joinedBy({ name, signs = [] }: Operation, all: Formula[]): Formula {
  if (name === 'chain') return chained(all, signs);
  const ratio = chained(all, ['over']);
  return operate('*', number(100), name === 'share' ? ratio : operate('-', ratio, number(1)));
}

const isRate = ({ type }: Part): boolean => isPercentage(type.unit.kind);

/** Two rates correlate by their levels, and anything else by its returns. */
function correlationOf(pair: Part[], clause: Clause): Formula {
  const isOfLevels = pair.every(isRate) || clause.terms.includes('level');
  return call(
    'corr',
    pair.map((x) => within(x, clause)),
    { of: isOfLevels ? undefined : text('returns') },
  );
}

function betaOf(pair: Part[], clause: Clause): Formula {
  const moves = pair.map((x) => (x.type.growth ? x : applied(clause, isRate(x) ? 'diff' : 'pct', x.formula)));
  return call(
    'slope',
    moves.map((x) => within(x, clause)),
  );
}

const OF_EACH_VALUE: TagKind[] = ['basis', 'annualized', 'smoothing', 'scaling'];
const MAKES_FIGURE: TagKind[] = ['move', 'summary', 'extreme', 'whole', 'ago'];

/** Whether a tag speaks of one operand's values, and not of the result. */
function isInner(tag: Tag, { clause: { tags } }: Topic, { request, operation }: Question): boolean {
  const { from = Infinity } = request.spans.find((span) => span.tags?.includes(tag)) ?? {};
  if (from < (operation?.noun ?? -1)) return false;
  if (tag.kind === 'measure')
    return (
      tag.unit.startsWith('per ') ||
      tag.unit === 'cents' ||
      (tag.unit === 'percent' && tagsOf(tags, 'basis').length > 0)
    );
  if (tag.kind !== 'move') return OF_EACH_VALUE.includes(tag.kind) || !Number.isFinite(from);
  return (
    NOUNS.includes(tag.manner) ||
    tagsOf(tags, 'basis').length > 0 ||
    operation?.name === 'correlation' ||
    operation?.name === 'beta'
  );
}

/** "The average of A minus the average of B", or "how much more did A rise than B". */
function isOfFigures(topics: Topic[], question: Question): boolean {
  const outer = topics.map((topic) =>
    topic.clause.tags.filter((tag) => MAKES_FIGURE.includes(tag.kind) && !isInner(tag, topic, question)),
  );
  const isRepeated = new Set(outer.map(([tag]) => tag)).size > 1 && outer.every(({ length }) => length > 0);
  const isApart = new Set(topics.map(({ clause: { period } }) => `${period.start} ${period.end}`)).size > 1;
  const hasRange = topics.some(
    ({ clause: { period, tags } }) => period.start && !period.single && tagsOf(tags, 'move').length > 0,
  );
  // A period's own figures pass through arithmetic, and its mean is one of those.
  const isMeanOfOne = topics.every(({ clause }) => clause.period.single && hasSummary(clause, 'mean'));
  return (
    topics.length === 1 ||
    isRepeated ||
    isApart ||
    isMeanOfOne ||
    (question.operation?.compares === true && (hasRange || outer.some(({ length }) => length > 0)))
  );
}

/** "Now" keeps its place at the head of a list of periods. */
const isNowFirst = ({ clause: { facts, period } }: Topic): boolean => facts.laterFirst === true && !period.end;

function ofFigures(topics: Topic[], operation: Operation): Combination {
  const units = topics.flatMap(({ clause }) =>
    takeAll(clause, 'measure', ({ unit }) => unit === 'points' && tagsOf(clause.tags, 'move').length > 0),
  );
  const each = topics.flatMap(composed);
  const ordered =
    topics.length === 1 && (topics[0]?.clause.facts.laterFirst || operation.vague) && !isNowFirst(topics[0] as Topic)
      ? each.toReversed()
      : each;
  const figures = ordered.flatMap(({ results }) => results);
  if (figures.length < 2 || units.length > topics.length)
    throw new InvalidRequest('That takes two series, places or periods, and these words name one.');
  return {
    compositions: [{ ...(each[0] as Composition), results: [joinedBy(operation, figures)], named: true }, ...each],
  };
}

/** In "the growth of A divided by B", the growth may be A's or the quotient's. */
function leadingTags(topics: Topic[], question: Question): Tag[] {
  const { request, operation } = question;
  const [first] = topics as [Topic];
  if (operation?.name !== 'chain' || operation.noun !== undefined || operation.compares) return [];
  const sign = Math.min(...operation.taken);
  const own = request.spans
    .filter(({ to }) => to <= sign)
    .flatMap(({ tags = [] }) => tags.filter((tag) => isInner(tag, first, question) && first.clause.tags.includes(tag)));
  const isOwn = (tag: Tag): boolean => own.includes(tag);
  for (const { clause } of topics.slice(1)) clause.tags = clause.tags.filter((tag) => !isOwn(tag));
  const governs = request.spans.some(
    ({ to, tags = [] }) => tags.some(isOwn) && /^(?:of|in)$/.test(request.words[to]?.word ?? ''),
  );
  return governs && topics.slice(1).every((topic) => !topic.clause.tags.some((tag) => isInner(tag, topic, question)))
    ? own
    : [];
}

function ofSeries(topics: Topic[], question: Question, outside: Tag[] = []): Combination {
  const operation = question.operation as Operation;
  const [{ clause: first, resolved }] = topics as [Topic];
  const outer = new Set<Tag>();
  const operands = topics.map((topic) => {
    const inner = topic.clause.tags.filter((tag) => isInner(tag, topic, question) && !outside.includes(tag));
    const clause = { ...topic.clause, tags: inner, given: { ...topic.clause.given, figure: undefined } };
    const x = seriesOf(topic.x, clause);
    for (const tag of [...clause.tags, ...topic.clause.tags.filter((one) => !inner.includes(one))]) outer.add(tag);
    return x;
  });
  const terms = topics
    .flatMap(({ clause }) => clause.terms)
    .filter((term) => term !== 'inflation' && term !== 'percent' && term !== 'total');
  const clause: Clause = {
    ...first,
    tags: [...outer],
    terms,
    growth: undefined,
    isOfWorld: false,
    frequency: undefined,
    given: { figure: first.given.figure },
  };
  const listed = operands.map((x) => listedOf(x, first));
  const { scope } = clause;
  if (operation.name === 'correlation' || operation.name === 'beta') {
    const [a, ...others] = operands as [Part, ...Part[]];
    const results = others.map((b) => (operation.name === 'beta' ? betaOf : correlationOf)([a, b], clause));
    return {
      compositions: [
        { ...compose(typed(scope, results[0] as Formula), clause), results, series: listed[0] as Formula },
      ],
      operands: listed,
    };
  }
  const all = operands.map(({ formula }) => formula);
  if (operation.name !== 'crossing') {
    const x = typed(scope, joinedBy(operation, all));
    // A difference moves by an amount.
    if (operation.signs?.[0] === 'minus')
      clause.tags.push(
        ...(tagsOf(clause.tags, 'move').length > 0 ? [{ kind: 'measure', unit: 'points' } as const] : []),
      );
    return { compositions: composed({ resolved, x, clause }), operands: listed };
  }
  const gap = typed(scope, chained(all, ['minus']));
  const { relation, event } = operation.side as NonNullable<Operation['side']>;
  takeAll(clause, 'step');
  const figure = occasionOf(
    typed(scope, compared(gap.formula, relation, number(0))),
    { ...clause, terms: [] },
    { event },
  );
  return { compositions: [{ results: [figure], series: listedOf(gap, clause), named: true }], operands: listed };
}

export function combined(all: Topic[], question: Question): Combination {
  const operation = question.operation as Operation;
  const topics = operation.reversed ? all.toReversed() : all;
  const isArithmetic = ['chain', 'share', 'excess'].includes(operation.name);
  if (isArithmetic && isOfFigures(topics, question)) return ofFigures(topics, operation);
  if (topics.length < 2) throw new InvalidRequest('That takes two series, and these words name one.');
  const leading = leadingTags(topics, question);
  if (leading.length === 0) return ofSeries(topics, question);
  const readings = [leading, []].flatMap(
    (outside) => ofSeries(topics, question, outside).compositions[0]?.results ?? [],
  );
  throw new Choice(
    'The words could ask for the change of the whole, or of its first part alone. Choose one.',
    readings,
  );
}
