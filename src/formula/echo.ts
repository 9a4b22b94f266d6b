import type { Expression, ExpressionOf } from './expression.js';
import { printFormula } from './print.js';
import { type Formula, name, type Program } from './tree.js';

type LeafWriter = (leaf: ExpressionOf<'leaf'>) => Formula;

/** An expression as a formula, with each operand written by `write`. */
export function rebuilt(
  expression: Expression,
  writeLeaf: LeafWriter,
  write: (operand: Expression) => Formula,
): Formula {
  const { source } = expression;
  if (expression.type !== 'call') return expression.type === 'leaf' ? writeLeaf(expression) : source;
  const left = [...expression.operands];
  const own = (part: Formula): Formula => {
    const at = left.findIndex(({ written }) => written === part);
    return at < 0 ? part : write(left.splice(at, 1)[0] as Expression);
  };
  if (source.type === 'cut') return { ...source, of: own(source.of) };
  if (source.type === 'operator') return { ...source, operands: source.operands.map(own) };
  if (source.type !== 'call') return source;
  return {
    ...source,
    operands: source.operands.map(own),
    named: source.named.map(([key, value]) => [key, own(value)]),
  };
}

/** What was computed, with ids in place of words. A step keeps its name wherever it means the same. */
export function echoOf(results: Expression[], writeLeaf: LeafWriter): Program {
  const steps = new Map<string, string>();
  const program: Program = [];
  function write(expression: Expression): Formula {
    const formula = rebuilt(expression, writeLeaf, write);
    const { step } = expression;
    // A step named as an id would hide it.
    if (!step || /^[A-Z][A-Z\d_.]+$/.test(step)) return formula;
    const printed = printFormula(formula);
    if (!steps.has(step)) {
      steps.set(step, printed);
      program.push({ name: step, formula });
    }
    return steps.get(step) === printed ? name(step) : formula;
  }
  const formulas = results.map(write);
  return [...program, ...formulas.map((formula) => ({ formula }))];
}
