import type { Formula } from '../formula/tree.js';
import type { Resolution } from '../match/resolution.js';
import type { Request } from '../request/request.js';
import type { Reading } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import type { Operation } from './operators.js';
import type { Scope } from './scope.js';

/** A published series, or with `derive` one that is made from it. */
export interface Resolved extends Resolution {
  derive?: (published: Formula, scope: Scope) => Formula;
  /** For a data tool whose words were read as a whole question: that. */
  question?: Question;
}

/** One measure, from one call or, where a call takes one place, from several. */
export type Subject = [Resolved, ...Resolved[]];

/** A sum of money, or so many of the thing priced. With `dates`, it is carried from the first to the second, or to now. */
export interface Sum {
  value: number;
  per?: string;
  currency?: string;
  dates?: string[];
}

/** A question's subjects and what joins them, before they are composed into a formula. */
export interface Question {
  request: Request;
  subjects: Subject[];
  operation?: Operation;
  sum?: Sum;
  reading: Reading[];
  /** One call to a data tool says the same. */
  plain?: true;
}

export const questionOf = (resolution: Resolution): Question => ({
  request: resolution.parse.request,
  subjects: [[resolution]],
  reading: resolution.reading,
  plain: true,
});

/** Subjects that were read apart, as one question. Each stretch of its reading stands once. */
export function together(request: Request, subjects: Subject[], more: Reading[] = []): Question {
  const all = [
    ...request.asides.map((words): Reading => ({ words, role: 'filler' })),
    ...subjects.flat().flatMap(({ reading }) => reading),
    ...more,
  ];
  return { request, subjects, reading: [...new Map(all.map((part) => [`${part.role} ${part.words}`, part])).values()] };
}

function keyOf({
  target: { concepts, areas, criteria },
  window,
  last,
  parse,
  derive,
  reading,
  madeOf,
}: Resolved): string {
  const isRate = parse.terms.some(({ word }) => word === 'inflation');
  const ids = concepts.map(({ id }) => id);
  return JSON.stringify([
    ids,
    areas,
    criteria,
    window,
    last,
    parse.tags,
    parse.facts.field,
    isRate,
    derive && reading,
    madeOf?.step,
  ]);
}

/** "The US economy and Mexico's, by GDP" names one subject twice, and so does "Johnson & Johnson". */
export const withoutRepeats = (subjects: Subject[]): Subject[] =>
  [...groupBy(subjects, ([first]) => keyOf(first)).values()].map(([subject]) => subject as Subject);
