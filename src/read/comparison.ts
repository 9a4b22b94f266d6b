// The arguments of `compare_series` → a formula.
import { call, type Formula } from '../formula/tree.js';
import type { Resolution } from '../match/resolution.js';
import { windowOfArguments } from '../request/window.js';
import type { CompareSeriesArguments, SeriesArguments } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import { coarsest, isDated } from '../series/periods.js';
import type { Operation, Window } from '../series/types.js';
import { type Combination, combined } from './arithmetic.js';
import { has } from './clause.js';
import { composed, type Topic, topicsOf } from './clauses.js';
import { type Compiled, compile } from './compile.js';
import { listedOf, seriesOf } from './compose.js';
import type { Operation as Joining } from './operators.js';
import { type Question, together } from './question.js';
import { type Scope, typed } from './scope.js';

export interface Comparison extends Omit<CompareSeriesArguments, 'series'> {
  operation: Operation;
  requests: Resolution[];
  vintage?: string;
  /** The first and last dates that all the series have, once they are known. */
  common?: Window;
}

const JOININGS: Partial<Record<Operation, Omit<Joining, 'taken'>>> = {
  difference: { name: 'chain', signs: ['minus'] },
  ratio: { name: 'chain', signs: ['over'] },
  correlation: { name: 'correlation' },
};

/** The one value of a setting that the requests share. */
function shared<T extends string | number>(name: string, values: (T | undefined)[]): T | undefined {
  const [value, other] = new Set(values.filter((one) => one !== undefined));
  if (other === undefined) return value;
  throw new InvalidRequest(
    `Series are compared on common dates, but ${name} is given as both ${value} and ${other}. Give it once.`,
  );
}

/** A period in the words of one request holds for all. */
function inOnePeriod({ requests, start, end, last, operation }: Comparison, today: string): Resolution[] {
  const windows = [windowOfArguments(start, end, today), ...requests.map(({ window }) => window)];
  const window = {
    start: shared(
      'the start',
      windows.map((one) => one.start),
    ),
    end: shared(
      'the end',
      windows.map((one) => one.end),
    ),
  };
  const count =
    shared('`last`', [last, ...requests.map((one) => one.last)]) ?? (operation === 'latest' ? 2 : undefined);
  const dated = requests.find((one) => one.window.start || one.window.end) ?? (requests[0] as Resolution);
  const { inner, trailing, edge, window: said } = dated.parse.facts;
  return requests.map((request) => {
    if (request.ranking && operation !== 'latest')
      throw new InvalidRequest('A ranking of places is no series to compare. Name the places, or use ask.');
    const parse = { ...request.parse, facts: { ...request.parse.facts, inner, trailing, edge, window: said } };
    return {
      ...request,
      parse,
      window: operation === 'latest' ? { end: window.end } : window,
      inner: dated.inner,
      grain: dated.grain,
      last: count,
    };
  });
}

/** The deflator "inflation" is the price index itself. */
function deflated(topics: Topic[], scope: Scope): Combination {
  const [amount, prices] = topics as [Topic, Topic];
  const nominal = seriesOf(amount.x, {
    ...amount.clause,
    tags: amount.clause.tags.filter(({ kind }) => kind !== 'summary'),
  });
  const index = seriesOf(prices.x, { ...prices.clause, terms: [], tags: [], given: {} });
  const real = typed(scope, call('real', [listedOf(nominal, amount.clause), index.formula]));
  const clause = {
    ...amount.clause,
    tags: amount.clause.tags.filter(({ kind }) => kind === 'summary'),
    terms: [],
    frequency: undefined,
    given: {},
  };
  return {
    compositions: composed({ ...amount, x: real, clause }),
    operands: [nominal, index].map((x): Formula => listedOf(x, amount.clause)),
  };
}

function combination(
  { operation, frequency: asked, requests, vintage, common }: Comparison,
  question: Question,
  scope: Scope,
): Combination {
  const isSplit = operation in JOININGS || operation === 'deflate';
  const topics = question.subjects.flatMap(([request]) => {
    const { transform, figure } = request.call.arguments as SeriesArguments;
    const { target } = request;
    const each = isSplit
      ? target.areas.map((area) => ({
          ...request,
          target: { ...target, areas: [area], criteria: { ...target.criteria, places: [area] } },
        }))
      : [request];
    return each.flatMap((one) =>
      topicsOf([one], scope, { transform: operation === 'rebase' ? undefined : transform, figure, vintage }),
    );
  });
  // Series meet at the coarsest frequency, but a daily one is read on a weekly one's dates.
  const stated = [asked, ...requests.map((one) => one.frequency)].flatMap((one) => one ?? []);
  const frequency = coarsest([...stated, ...topics.map(({ x }) => x.type.frequency)]);
  const hasWeeks = topics.some(({ x }) => x.type.frequency === 'weekly');
  for (const { clause, x } of topics) {
    const meets =
      operation !== 'latest' &&
      (!isDated(frequency) || (stated.length > 0 && !hasWeeks)) &&
      frequency !== x.type.frequency;
    const isOfOne = clause.period.single && stated.length === 0 && !isSplit && common;
    if (meets && !isOfOne) clause.frequency = frequency;
    if (operation === 'rebase') clause.tags.push({ kind: 'scaling', transform: 'rebase' });
    if (common && (operation === 'rebase' || !clause.period.single))
      clause.period = { ...common, grain: frequency, last: clause.period.last };
    if (isSplit && has(clause, 'extreme', 'tally', 'streak', 'order'))
      throw new InvalidRequest(
        `"${operation}" works on whole series, and not on a figure of each. Use "align" for the figures.`,
      );
  }
  if (!isSplit) return { compositions: topics.flatMap(composed) };
  if (topics.length < 2 || (topics.length > 2 && (operation === 'ratio' || operation === 'deflate')))
    throw new InvalidRequest(
      `"${operation}" takes ${operation === 'ratio' || operation === 'deflate' ? '' : 'at least '}two series, and these requests give ${topics.length}.`,
    );
  const joining = JOININGS[operation];
  return joining
    ? combined(topics, { ...question, operation: { ...joining, taken: new Set() } })
    : deflated(topics, scope);
}

export function compileComparison(comparison: Comparison, today: string): Compiled {
  const requests = inOnePeriod(comparison, today);
  const { request } = (requests[0] as Resolution).parse;
  const question = together(
    { ...request, spans: requests.flatMap(({ parse }) => parse.spans) },
    requests.map((one) => [one]),
  );
  return { ...compile(question, {}, (scope) => combination(comparison, question, scope)), next: [] };
}
