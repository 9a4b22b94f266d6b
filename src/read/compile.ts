// A question → a formula, with what an answer needs beside it.
import { printProgram } from '../formula/print.js';
import { call, type Formula, number, type Program, period, text } from '../formula/tree.js';
import type { Match } from '../match/leaf.js';
import type { Resolution } from '../match/resolution.js';
import { isDomestic } from '../match/scopes.js';
import { ALL_HISTORY } from '../plan/all-history.js';
import { listOf } from '../request/names.js';
import { typedText } from '../request/request.js';
import { isTranslated } from '../request/translate.js';
import type { Call } from '../result/calls.js';
import { Ambiguous, InvalidRequest, NotFound, PlainseriesError } from '../result/errors.js';
import type { Note, Reading } from '../result/result.js';
import type { Window } from '../series/types.js';
import { type Combination, combined } from './arithmetic.js';
import type { Clause, Given } from './clause.js';
import { type Topic, topicsOf } from './clauses.js';
import { Leftover, listedOf } from './compose.js';
import { listed } from './lists.js';
import { cutTo, nameOfPeriod, type Period } from './periods.js';
import type { Question, Subject, Sum } from './question.js';
import { Choice } from './rules/conditions.js';
import { figureIn } from './rules/movements.js';
import { type Scope, scopeOn, Unfit } from './scope.js';

/** A program whose leaves are ids, with what each of them means. */
export interface Bound {
  program: Program;
  matches: Map<string, Match>;
}

export interface Compiled extends Bound, Pick<Clause, 'against'> {
  /** The series to list. With `operands`, the first is computed from those. */
  series: Formula[];
  operands?: Formula[];
  /** In the place of `series`, for a data tool. */
  changes: Formula[];
  /** The words ask for growth, so even beside its whole rise the rates are listed. */
  isOfRates?: boolean;
  /** A figure was asked for, and not only the series. */
  named: boolean;
  /** The program fails the type check, and running it says why. */
  unfit?: true;
  last?: number;
  window?: Window;
  reading: Reading[];
  notes: Note[];
  next: Call[];
}

const programOf = ({ steps }: Scope, results: Formula[]): Program => [
  ...steps,
  ...results.map((formula) => ({ formula })),
];
const callOf = (scope: Scope, results: Formula[]): Call => ({
  tool: 'calculate',
  arguments: { formula: printProgram(programOf(scope, results)) },
});

/** The period as asked, over all of a question's subjects. */
function windowOf(all: Pick<Resolution, 'window'>[]): Window | undefined {
  const days = (side: keyof Window): string[] =>
    all
      .flatMap(({ window }) => window[side] ?? [])
      .filter((day) => day !== ALL_HISTORY)
      .sort();
  const [start, end] = [days('start')[0], days('end').at(-1)];
  return start || end ? { ...(start && { start }), ...(end && { end }) } : undefined;
}

/** A request in another language may have meant another country. */
const languageNotes = ({ request: { text: typed }, subjects }: Question): Note[] =>
  subjects.flat().some(({ call: own, parse }) => isDomestic(own) && parse.facts.places.length === 0) &&
  isTranslated(typed) &&
  !/美/.test(typed)
    ? [{ code: 'assumed', text: 'No place was named, so this is the United States.' }]
    : [];

function worth({ x, clause }: Topic, { value, per, currency, from, to }: Sum): Combination {
  const price = per ? call('convert', [x.formula, text(`per ${per}`)]) : x.formula;
  const at = (one: Period | undefined): Formula | undefined =>
    one?.start ? period(one.edge ? (one[one.edge] as string) : (nameOfPeriod(one) ?? '')) : undefined;
  if ([from, to].some((one) => one?.start && !one.edge && !nameOfPeriod(one)))
    throw new InvalidRequest('A sum is carried between years, quarters, months or days. Name one of those.');
  const dated =
    clause.period.single && !nameOfPeriod(clause.period) ? figureIn(price, clause.period) : cutTo(price, clause.period);
  const operands = from
    ? [price, at(from) ?? period(clause.scope.today), ...[at(to) ?? []].flat()]
    : [
        clause.period.edge
          ? cutTo(price, {
              start: clause.period[clause.period.edge],
              end: clause.period[clause.period.edge],
              single: true,
            })
          : dated,
      ];
  const figure = call('worth', [number(value), ...operands], {
    currency: from && currency && !x.type.traded ? text(currency) : undefined,
  });
  return { compositions: [{ results: [figure], series: listedOf({ ...x, formula: price }, clause), named: true }] };
}

/** Two places of one subject are two operands. */
function byPlace([resolved, ...others]: Subject): Subject[] {
  if (others.length > 0) return [resolved, ...others].map((one) => [one]);
  const { target } = resolved;
  return target.areas.map((area) => [
    {
      ...resolved,
      ranking: undefined,
      target: { ...target, areas: [area], criteria: { ...target.criteria, places: [area] } },
    },
  ]);
}

function combinationOf(question: Question, scope: Scope, given: Given): Combination {
  const { operation, sum, subjects } = question;
  const isCombined = operation && operation.name !== 'list';
  const topics = (isCombined && subjects.length === 1 ? byPlace(subjects[0] as Subject) : subjects).flatMap((subject) =>
    topicsOf(subject, scope, given),
  );
  if (sum) return worth(topics[0] as Topic, sum);
  return isCombined ? combined(topics, question) : listed(topics, question);
}

function refusalOf(error: unknown, question: Question, scope: Scope): unknown {
  const { reading, subjects } = question;
  if (error instanceof Choice)
    return new Ambiguous(error.message, { reading, next: error.formulas.map((formula) => callOf(scope, [formula])) });
  if (!(error instanceof Leftover)) return error instanceof PlainseriesError ? error.copy({ reading }) : error;
  const words = subjects
    .flat()
    .flatMap(({ parse: { spans, request } }) =>
      spans
        .filter(({ tags = [] }) =>
          tags.some((tag) => error.tags.some((left) => left === tag || left.kind === tag.kind)),
        )
        .map((span) => `"${typedText(request, span)}"`),
    );
  if (words.length === 0)
    return new InvalidRequest('The words and the arguments ask for different figures. Give one of them.', { reading });
  const what = listOf([...new Set(words)]);
  return new NotFound(`${what} cannot be applied together with the rest. The formula in \`next\` leaves that out.`, {
    reading,
    next: [callOf(scope, error.results)],
  });
}

/** Throws `NotFound`, `Ambiguous` or `InvalidRequest`. */
export function compile(
  question: Question,
  given: Given = {},
  combine = (scope: Scope): Combination => combinationOf(question, scope, given),
): Compiled {
  const scope = scopeOn(question.request.today);
  const all = question.subjects.flat();
  const about = {
    matches: scope.matches,
    reading: question.reading,
    window: windowOf(all),
    last: all[0]?.last,
    next: all.flatMap(({ next }) => next),
  };
  try {
    const { compositions, operands } = combine(scope);
    const results = compositions.flatMap((one) => one.results);
    return {
      ...about,
      program: programOf(scope, results),
      series: compositions.map(({ series }) => series),
      changes: compositions.map(({ changes, series }) => changes ?? series),
      operands,
      isOfRates:
        all.every(({ parse }) =>
          parse.tags.some((tag) => tag.kind === 'move' && /^(?:growth|rate)$/.test(tag.manner)),
        ) && compositions.some(({ changes }) => changes),
      named: compositions.some(({ named }) => named),
      against: results.length === 1 ? compositions[0]?.against : undefined,
      notes: [...languageNotes(question), ...scope.notes],
    };
  } catch (error) {
    if (!(error instanceof Unfit)) throw refusalOf(error, question, scope);
    return {
      ...about,
      program: programOf(scope, [error.formula]),
      series: [],
      changes: [],
      named: true,
      unfit: true,
      notes: [],
    };
  }
}
