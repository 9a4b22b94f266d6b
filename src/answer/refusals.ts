// A formula's faults, as refusals that say where and how to mend it.

import { type Evaluation, Failure } from '../formula/check.js';
import { type FormulaError, Lacking, type Mend, mend, mended, Never, NoCondition } from '../formula/errors.js';
import { type Expression, leavesOf } from '../formula/expression.js';
import { spokenWindow } from '../formula/functions/cuts.js';
import { pointAt } from '../formula/own.js';
import { printProgram } from '../formula/print.js';
import { number, operate, type Program } from '../formula/tree.js';
import { isBounded, isSeries, type Series, type Value, type Window } from '../formula/value.js';
import { capitalised } from '../request/names.js';
import type { Call } from '../result/calls.js';
import { InvalidRequest, NoData, type PlainseriesError } from '../result/errors.js';
import { dayName } from '../series/days.js';
import { tidy } from '../series/numbers.js';
import { dateAt, within } from '../series/rows.js';
import { between, during } from '../series/spoken-dates.js';
import { extremeRow } from '../series/statistics.js';
import type { Input } from './inputs.js';
import type { LoadedSeries } from './load/loaded.js';
import type { SeriesOutline } from './outline.js';
import { coreOf, type Named, nameOf, predicateOf, takesPlural } from './sentence/names.js';
import { valueIn } from './sentence/terms.js';

type Inputs = Map<number, Input<SeriesOutline & Partial<LoadedSeries>>>;

/** `others` are the call's other arguments. */
export const callsOf = (program: Program, mends: Mend[], others: object = {}): Call[] =>
  mends.map((parts) => ({
    tool: 'calculate',
    arguments: { ...others, formula: printProgram(mended(program, parts)) },
  }));

export function invalidFormula(
  { message, at, mends }: FormulaError,
  program: Program,
  others?: object,
): InvalidRequest {
  const position = at === undefined ? '' : `At character ${at + 1}: `;
  return new InvalidRequest(`${position}${message}`, { next: callsOf(program, mends, others) });
}

function spokenDays({ start, end }: Window): string {
  if (start === end) return ` on ${dayName(start)}`;
  return `${Number.isFinite(start) ? ` from ${dayName(start)}` : ''}${Number.isFinite(end) ? ` to ${dayName(end)}` : ''}`;
}

/** Says what there is instead: a holiday has no close, and a year that is not over no average. */
function noValues(run: Named & { inputs: Inputs }, expression: Expression, { type, items }: Value): NoData {
  const inputs = leavesOf(expression).flatMap(({ key }) => run.inputs.get(key) ?? []) as Input<
    SeriesOutline & Partial<LoadedSeries>
  >[];
  const [series] = items.length === 1 ? items.filter(isSeries) : [];
  const rows = series && within(series.rows, { start: -Infinity, end: type.window.end });
  const shown = series && within(series.rows, type.window);
  const last = rows?.periods.length ? pointAt(rows, -1) : undefined;
  const all = inputs.flatMap((input) => (input.items.length === 1 ? input.items : []));
  // A price's history is fetched only around the window.
  const spans = all.flatMap(({ history, market, description, startsBecause }) => [
    history?.dates.length && !market
      ? `${description.id} is ${history.frequency}, and runs from ${history.dates[0]} to ${history.dates.at(-1)}.`
      : '',
    (!last && startsBecause) || '',
  ]);
  const name = nameOf(run, expression);
  const isFiscal = all.some(({ fiscal }) => fiscal) && isBounded(type.window);
  const days = isFiscal ? ` ${spokenWindow(type.window)}` : spokenDays(type.window);
  const lead = shown?.periods.length
    ? `The values of ${name}${days} (${dateAt(shown, 0)} to ${dateAt(shown, -1)}) are not enough for this figure.`
    : `There is no value of ${name}${days}.${last ? ` The last one before is ${tidy(last.value)}, for ${last.date}.` : ''}`;
  const ids = [
    ...new Set(
      inputs.flatMap((input) => input.items.slice(0, 1).map(({ description: { title, id } }) => `${title} (${id})`)),
    ),
  ];
  const message = [lead, ...new Set(spans), `The request means ${ids.join(', ')}.`].filter(Boolean).join(' ');
  return new NoData(message, { notes: inputs.flatMap(({ notes }) => notes), next: inputs.flatMap(({ next }) => next) });
}

/** For a level that was never passed: how near the series came. */
function never(run: Named, condition: Expression, [series]: Series[]): NoData {
  const { tested, type } = series as Series;
  const rows = within(tested?.rows ?? (series as Series).rows, type.window);
  const core = coreOf(condition);
  const level =
    core.type === 'call' && core.definition.relation
      ? run.evaluation.get(core.operands[1]?.key ?? -1)?.value.type.constant
      : undefined;
  const lead = `${capitalised(predicateOf(run, condition, {}, (verb) => `${verb} never`))} ${between(dateAt(rows, 0), dateAt(rows, -1))}.`;
  if (!tested || level === undefined) return new NoData(lead);
  const { date, value } = pointAt(
    rows,
    extremeRow(
      rows.values.map((one) => Math.abs(one * tested.type.unit.scale - level)),
      -1,
    ),
  );
  return new NoData(`${lead} It came nearest ${during(date)}, at ${valueIn(tested.type, value)}.`);
}

const PLURAL_VERBS: Record<string, string> = {
  is: 'are',
  was: 'were',
  has: 'have',
  lacks: 'lack',
  needs: 'need',
  starts: 'start',
};

function ofFailure(
  { reason, call, operands, evaluation }: Failure,
  program: Program,
  inputs: Inputs,
): PlainseriesError {
  const run: { evaluation: Evaluation; inputs: Inputs } = { evaluation, inputs };
  const at = Math.max(
    0,
    operands.findIndex(({ type }) => type.constant === undefined),
  );
  const [first, second] = call.operands as [Expression, Expression?];
  if (reason instanceof Never) return never(run, first, operands[0]?.items as Series[]);
  if (reason instanceof Lacking && !reason.message) {
    const isEmpty = ({ items, type }: Value): boolean =>
      items.some((item) => isSeries(item) && within(item.rows, type.window).periods.length === 0);
    const lacking = Math.min(call.operands.length - 1, Math.max(at, operands.findIndex(isEmpty)));
    const { type, ...value } = operands[lacking] as Value;
    return noValues(run, call.operands[lacking] as Expression, {
      ...value,
      type: { ...type, window: call.settings.window ?? type.window },
    });
  }
  const predicate = reason.message.replace('{2}', second ? nameOf(run, second) : 'its prices');
  const agreed = takesPlural(run, first) ? predicate.replace(/^\w+/, (verb) => PLURAL_VERBS[verb] ?? verb) : predicate;
  const message = `${capitalised(nameOf(run, first))} ${agreed}`;
  const mends =
    reason.instead?.(...call.operands.map(({ written }) => written)).map((formula) => mend(call.source, formula)) ?? [];
  const bare = reason instanceof NoCondition && call.operands[reason.operand]?.written;
  if (bare) mends.push(mend(bare, operate('>', bare, number(0))));
  return new (reason instanceof Lacking ? NoData : InvalidRequest)(message, { next: callsOf(program, mends) });
}

/** `program` has ids for its words, so a position in the caller's text would mislead. */
export const refusalOf = (error: Failure | FormulaError, program: Program, inputs: Inputs): PlainseriesError =>
  error instanceof Failure ? ofFailure(error, program, inputs) : invalidFormula(error, program);
