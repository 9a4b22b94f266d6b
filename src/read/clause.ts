// One subject with the tags around it. A rule takes the tags that it uses, and any that is left refuses the question.

import { call, type Formula, text } from '../formula/tree.js';
import { isBounded } from '../formula/value.js';
import type { Facts } from '../request/facts.js';
import { hasTag, type Quantity, type Tag, type TagKind, type TagOf, tagOf, tagsOf } from '../request/tags.js';
import type { FigureArgument } from '../result/calls.js';
import type { Length } from '../series/lags.js';
import type { Frequency, Transform } from '../series/types.js';
import { cutForFigure, type Period, readAt } from './periods.js';
import { type Part, type Scope, typed } from './scope.js';

/** A data tool's arguments, where they say what words could. */
export interface Given {
  transform?: Transform;
  figure?: FigureArgument;
  vintage?: string;
}

export interface Clause {
  scope: Scope;
  /** Those not yet used. */
  tags: Tag[];
  /** How the question is put. They need not be used. */
  cues: Tag[];
  /** The subject's own words, of which kind words such as "percent" bear on the figure. */
  terms: string[];
  facts: Facts;
  period: Period;
  frequency?: Frequency;
  given: Given;
  /** What the bare word "growth" means for the subject, when not `yoy`. */
  growth?: Transform;
  /** The places are to be put in order. */
  ranking?: { of?: string[] };
  /** Another source may have the subject at another frequency, so one that is asked for must be written out. */
  isOfWorld?: boolean;
  /** A number in the words, to set the figure against. */
  against?: Quantity & { falls?: boolean };
}

export function takeAll<Kind extends TagKind>(
  clause: Clause,
  kind: Kind,
  test: (tag: TagOf<Kind>) => unknown = () => true,
): TagOf<Kind>[] {
  const taken = tagsOf(clause.tags, kind).filter(test);
  clause.tags = clause.tags.filter((tag) => !(taken as Tag[]).includes(tag));
  return taken;
}

/** The first such tag, and any that say the same. */
export function take<Kind extends TagKind>(
  clause: Clause,
  kind: Kind,
  test: (tag: TagOf<Kind>) => unknown = () => true,
): TagOf<Kind> | undefined {
  const first = tagsOf(clause.tags, kind).find(test);
  if (first) takeAll(clause, kind, (tag) => JSON.stringify(tag) === JSON.stringify(first));
  return first;
}

export const has = ({ tags }: Clause, ...kinds: TagKind[]): boolean => hasTag(tags, ...kinds);
export const peek = <Kind extends TagKind>({ tags }: Clause, kind: Kind): TagOf<Kind> | undefined => tagOf(tags, kind);

export const hasSummary = ({ tags }: Clause, ...names: string[]): boolean =>
  tagsOf(tags, 'summary').some(({ name }) => names.includes(name));
export const takeSummary = (clause: Clause, ...names: string[]): boolean =>
  takeAll(clause, 'summary', ({ name }) => names.includes(name)).length > 0;

export const hasMeasure = ({ tags }: Clause, ...named: string[]): boolean =>
  tagsOf(tags, 'measure').some(({ unit }) => named.includes(unit));

export const applied = ({ scope }: Clause, name: string, ...operands: Formula[]): Part =>
  typed(scope, call(name, operands));

const LETTERS: Record<Frequency, string> = { daily: 'd', weekly: 'w', monthly: 'm', quarterly: 'q', annual: 'y' };

/** So many days of a daily series are trading days. */
export const lengthOf = ({ count, unit }: Length, { type }: Part): Formula =>
  !unit || unit === type.frequency ? { type: 'number', value: count } : text(`${count}${LETTERS[unit]}`);

/** The part within the clause's period, unless it is so already. */
export function within(x: Part, clause: Clause, period = clause.period): Formula {
  const read = readAt(period, x.type.frequency);
  return cutForFigure(x.formula, isBounded(x.type.window) ? { last: read.last } : read);
}
