// The words in a formula's quotes → a series. They may imply a rate, but name no period and no figure.
import type { LeafOptions } from '../formula/definition.js';
import type { Formula } from '../formula/tree.js';
import { entriesOf } from '../match/entries.js';
import type { LeafQuery } from '../match/leaf.js';
import { lenient } from '../match/matcher.js';
import { termsOf } from '../match/parse.js';
import { joined } from '../request/excerpt.js';
import { isState } from '../request/places/area.js';
import { readRequest } from '../request/request.js';
import { InvalidRequest } from '../result/errors.js';
import { composed, type Topic, topicsOf } from './clauses.js';
import { Leftover, seriesOf } from './compose.js';
import { byFormula } from './derived.js';
import { hiddenList } from './hidden-list.js';
import type { Resolved, Subject } from './question.js';
import { Choice } from './rules/conditions.js';
import { type Scope, Unfit } from './scope.js';
import { everyState, subjectOf } from './subject.js';

/** `instead` says the same as a formula, if anything does. */
export class Overworded extends Error {
  constructor(readonly instead: Formula[]) {
    super();
  }
}

const isRateOfIndex = (one: Resolved): boolean =>
  entriesOf(one).some((entry) => 'index' in entry) && !one.parse.hints.change && termsOf(one.parse).join() === 'cpi';

/** What no one call to a data tool gives: several states, or a series that is made from others. */
export function subjectOfLeaf([query, another]: LeafQuery[]): Subject | undefined {
  if (!query?.picked || another) return undefined;
  const { request, picked } = query;
  const resolve = lenient(picked.resolve);
  const subject = everyState(request) ?? byFormula(request) ?? subjectOf(request, resolve);
  // "CPI" is the index in a formula, for any country as for the US.
  if (subject && isRateOfIndex(subject[0]))
    return subjectOf(joined(request, readRequest('index', request.today)), resolve);
  const isPlain = subject?.length === 1 && !subject[0].derive;
  if (isPlain && hiddenList(request, subject[0], resolve)) throw new Overworded([]);
  return isPlain ? undefined : subject;
}

function figuresOf(topic: Topic): Formula[] {
  try {
    return composed(topic).flatMap(({ results }) => results);
  } catch (error) {
    if (error instanceof Leftover || error instanceof Choice || error instanceof Unfit) return [];
    throw error;
  }
}

export function readLeaf([first, ...others]: Subject, { aggregate, field }: LeafOptions, scope: Scope): Formula {
  const { parse } = first;
  const own = {
    ...first,
    aggregate: aggregate ?? first.aggregate,
    parse: { ...parse, facts: { ...parse.facts, field: field ?? parse.facts.field } },
  };
  const isOfStates = others.length > 0 && first.target.areas.every(isState);
  const [topic, another] = topicsOf([isOfStates ? { ...own, ranking: {} } : own, ...others], scope, {}) as [
    Topic,
    Topic?,
  ];
  if (another) throw new InvalidRequest('That is several series. Write each by itself.');
  const isDated = parse.spans.some(({ facts }) => facts.window || facts.last);
  const tags = topic.clause.tags.filter(
    (tag) => tag.kind !== 'places' && tag.kind !== 'verb' && !(tag.kind === 'order' && tag.which === 'last'),
  );
  const clause = { ...topic.clause, tags, period: {} };
  try {
    const { formula } = seriesOf(topic.x, clause);
    if (!isDated && clause.tags.every((tag) => tag.kind === 'measure' && tag.unit === 'percent')) return formula;
  } catch (error) {
    if (error instanceof Unfit) return error.formula;
    throw error;
  }
  throw new Overworded(figuresOf(isDated ? topic : { ...topic, clause: { ...topic.clause, period: {} } }).slice(0, 1));
}
