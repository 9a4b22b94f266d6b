import { bind } from '../../answer/bind.js';
import { calculationOf } from '../../answer/calculate.js';
import type { ToolContext } from '../../answer/context.js';
import { invalidFormula } from '../../answer/refusals.js';
import { run } from '../../answer/run.js';
import { FormulaError } from '../../formula/errors.js';
import { type Expression, expressionsOf } from '../../formula/expression.js';
import { parseFormula } from '../../formula/parse.js';
import { repaired } from '../../formula/repairs.js';
import { between, call, type Formula, type Program, period } from '../../formula/tree.js';
import { checkOrder, dateArgument } from '../../request/window.js';
import type { CalculateArguments } from '../../result/calls.js';
import { periodOf } from '../../series/calendar.js';
import type { Handler } from '../declarations/declaration.js';

/** The program and its results, with the other arguments written into it. Throws `InvalidRequest`. */
function read({ formula, ...others }: CalculateArguments, today: string): [Program, Expression[]] {
  const [from, to, vintage] = (['start', 'end', 'as_of'] as const).map((name) =>
    dateArgument(name, others[name], today),
  );
  checkOrder({ start: from?.start, end: to?.end });
  const [start, end] = [
    from?.start && periodOf(from.start, from.grain ?? 'daily'),
    to?.end && periodOf(to.end, to.grain ?? 'daily'),
  ];
  const published = (result: Formula): Formula =>
    vintage?.end ? call('as_of', [result, period(vintage.end)]) : result;
  let program: Program = [];
  try {
    program = parseFormula(formula);
    const whole = program.map((statement) => (statement.name ? statement : { formula: published(statement.formula) }));
    return [program, expressionsOf(whole, start || end ? (series) => between(series, start, end) : undefined)];
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const refusal = invalidFormula(error, program, others);
    const mended = program.length === 0 && repaired(formula);
    throw mended ? refusal.copy({ next: [{ tool: 'calculate', arguments: { ...others, formula: mended } }] }) : refusal;
  }
}

export function boundOf(args: CalculateArguments, context: ToolContext): ReturnType<typeof bind> {
  const { formula: _, ...others } = args;
  return bind(...read(args, context.today), others, context);
}

export const calculate: Handler<'calculate'> = async (args, context) => {
  const bound = await boundOf(args, context);
  return calculationOf(await run(bound, context), context, bound.notes);
};
