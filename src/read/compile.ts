// A question → a formula, with what an answer needs beside it.

import { printFormula } from '../formula/print.js';
import { call, period as dateOf, during, type Formula, number, type Program, text } from '../formula/tree.js';
import type { Match } from '../match/leaf.js';
import { ALL_HISTORY } from '../plan/all-history.js';
import { listOf } from '../request/names.js';
import { typedText } from '../request/request.js';
import type { Call } from '../result/calls.js';
import { InvalidRequest, PlainseriesError } from '../result/errors.js';
import type { Note, Reading } from '../result/result.js';
import type { Window } from '../series/types.js';
import { figuresListed } from './apart.js';
import { combined } from './arithmetic.js';
import { type Clause, type Given, Leftover, listed } from './clause.js';
import { byPlace, clausesOf } from './clauses.js';
import type { Composition } from './compose.js';
import { pricesAmongPlaces } from './guards.js';
import { sideBySide } from './lists.js';
import { asksMargin, withMargin } from './margin.js';
import { is } from './patterns.js';
import { cutTo, figureIn } from './periods.js';
import type { Question, Resolved, Subject, Sum } from './question.js';
import { asDeficit } from './rules/balances.js';
import { programOf, refusalWith, type Scope, scopeOn, Unfit } from './scope.js';
import { isTagged, spansWith } from './tagged.js';

/** A program whose leaves are ids, with what each of them means. */
export interface Bound {
  program: Program;
  matches: Map<string, Match>;
}

export interface Compiled extends Bound, Pick<Composition, 'against' | 'operands' | 'named'> {
  /** The series to list. With `operands`, the first is computed from those. */
  series: Formula[];
  /** In the place of `series`, for a data tool. */
  changes: Formula[];
  /** The words ask for growth, so even beside its whole rise the rates are listed. */
  isOfRates?: boolean;
  /** The program fails the type check, and running it says why. */
  unfit?: true;
  last?: number;
  window?: Window;
  reading: Reading[];
  notes: Note[];
  next: Call[];
}

const HALF_READ =
  'The words list more figures than can be read together. The formula in `next` has some: add the others, parted by ";".';

/** The period as asked, over all of a question's subjects. */
function windowOf(all: Resolved[]): Window | undefined {
  const days = (side: keyof Window) => all.flatMap(({ window }) => window[side] ?? []).sort();
  const [start, end] = [days('start').find((day) => day !== ALL_HISTORY), days('end').at(-1)];
  return start || end ? { ...(start && { start }), ...(end && { end }) } : undefined;
}

function worth(clause: Clause, { value, per, currency, dates = [] }: Sum): Composition {
  const { x, period, facts } = clause;
  if (dates.length === 0 && (facts.listed || (period.end && is(clause, '~now'))))
    throw new InvalidRequest('A sum is converted at one date. Ask for each date by itself.');
  const price = per ? call('convert', [x.formula, text(`per ${per}`)]) : x.formula;
  const day = period.edge && period[period.edge];
  const dated = day ? during(price, day) : (period.single ? figureIn : cutTo)(price, period);
  const operands = dates.length > 0 ? [price, ...dates.map(dateOf)] : [dated];
  const figure = call('worth', [number(value), ...operands], { currency: currency ? text(currency) : undefined });
  return { results: [figure], series: listed({ ...clause, x: { ...x, formula: price } }), named: true };
}

function compositionsOf({ operation, sum, subjects, request }: Question, scope: Scope, given: Given): Composition[] {
  const isCombined = operation && operation.name !== 'list';
  const isMargin = !isCombined && asksMargin(request) && !subjects[0]?.[0].ranking;
  const apart =
    (isCombined || isMargin) && subjects.length === 1 ? (subjects[0] as Subject).flatMap(byPlace) : subjects;
  const clauses = apart.flatMap((subject) => clausesOf(subject, scope, given));
  if (clauses.length === 0) throw new InvalidRequest('Ask for the ranking first, and then name its places.');
  if (sum) return clauses.map((clause) => worth(clause, sum));
  if (isMargin) return withMargin(sideBySide(clauses, request), clauses[0]?.facts.laterFirst);
  if (!isCombined) return sideBySide(clauses, request);
  pricesAmongPlaces(clauses as [Clause, ...Clause[]], request);
  clauses.forEach(asDeficit);
  return combined(clauses, operation, request);
}

function refusalOf({ tags, results }: Leftover, all: Resolved[], scope: Scope): PlainseriesError {
  const kinds = tags.map(({ kind }) => kind);
  const words = all.flatMap(({ parse }) =>
    spansWith(parse, ...kinds).map((span) => `"${typedText(parse.request, span)}"`),
  );
  if (words.length === 0)
    return new InvalidRequest('The words and the arguments ask for different figures. Give one of them.');
  const reason = `${listOf([...new Set(words)])} cannot be applied together with the rest.`;
  return refusalWith(scope, `${reason} The formula in \`next\` leaves that out.`, results);
}

/** Throws `NotFound`, `Ambiguous` or `InvalidRequest`. */
export function compile(
  question: Question,
  given: Given = {},
  composeIn = (scope: Scope): Composition[] => compositionsOf(question, scope, given),
): Compiled {
  const { request, reading } = question;
  const scope = scopeOn(request.today);
  const all = question.subjects.flat();
  const next = all.flatMap((one) => one.next);
  const about = { matches: scope.matches, reading, window: windowOf(all), last: all[0]?.last, next };

  try {
    const compositions = composeIn(scope);
    const results = [
      ...new Map(compositions.flatMap((one) => one.results).map((one) => [printFormula(one), one])).values(),
    ];
    if (!question.operation && results.length < figuresListed(question)) throw refusalWith(scope, HALF_READ, results);
    const isOfGrowth = all.every(({ parse }) => isTagged(parse, 'move:growth', 'move:rate'));
    return {
      ...about,
      program: programOf(scope, results),
      series: compositions.map(({ series }) => series),
      changes: compositions.map(({ changes, series }) => changes ?? series),
      operands: compositions[0]?.operands,
      isOfRates: isOfGrowth && compositions.some(({ changes }) => changes),
      named: compositions.some(({ named }) => named),
      against: results.length === 1 ? compositions[0]?.against : undefined,
      notes: scope.notes,
    };
  } catch (error) {
    const program = error instanceof Unfit && programOf(scope, [error.formula]);
    if (program) return { ...about, program, series: [], changes: [], named: true, unfit: true, notes: [] };
    const refusal = error instanceof Leftover ? refusalOf(error, all, scope) : error;
    throw refusal instanceof PlainseriesError ? refusal.copy({ reading }) : refusal;
  }
}

/** For a reading that is only being tried. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlainseriesError || error instanceof Leftover || error instanceof Unfit) return undefined;
    throw error;
  }
}
