// Slips of scale, such as those of someone who remembers that a source publishes in thousands. Each would be far off.
import { BASIS_POINTS, labelOf } from '../series/unit.js';
import type { Evaluation } from './check.js';
import { FormulaError, type Mend, mend } from './errors.js';
import type { Expression, ExpressionOf } from './expression.js';
import { OPERATORS } from './functions/operators.js';
import { amount, type Formula, number } from './tree.js';
import { isSeries, type Value } from './value.js';

const LARGEST_SCALE = { count: 1e6, other: 1e12 };

type Call = ExpressionOf<'call'>;

/** A number without a suffix, under any minus signs. */
function bareNumber(expression: Expression): ExpressionOf<'constant'> | undefined {
  if (expression.type === 'call' && expression.definition === OPERATORS.neg)
    return bareNumber(expression.operands[0] as Expression);
  return expression.type === 'constant' && expression.source.type === 'number' && !expression.source.suffix
    ? expression
    : undefined;
}

function typicalSize({ items }: Value): number {
  const sizes = items
    .flatMap((item) => (isSeries(item) ? Array.from(item.rows.values.subarray(-60)) : item.value))
    .map(Math.abs);
  return sizes.sort((a, b) => a - b)[sizes.length >> 1] || 1;
}

/** `diff(PAYEMS) > 200`. The reading that is nearer to the values comes first. */
function requireScaled({ operands }: Call, values: Value[]): void {
  const scaled = values.find(({ type }) => type.unit.scale >= 1e3);
  const bare = operands.map(bareNumber).find((one) => one?.value && !(one.source as { exponent?: true }).exponent);
  if (!scaled || !bare) return;
  const { unit } = scaled.type;
  const distance = (value: number): number => Math.abs(Math.log(value / (typicalSize(scaled) * unit.scale)));
  const readings = [bare.value * unit.scale, bare.value].sort((a, b) => distance(a) - distance(b));
  throw new FormulaError(
    `${bare.value} is set against a series in ${labelOf(unit)}, so it could mean either. Write the true amount with k, mn, bn or tn.`,
    bare.source.at,
    readings.map((value) => mend(bare.source, amount(value))),
  );
}

const powerIn = (expression: Expression): number =>
  expression.type === 'call'
    ? Number(expression.definition === OPERATORS['*']) - Number(expression.definition === OPERATORS['/'])
    : 0;

/** The factors of a run of products and quotients, each with its power and its parent. */
function factorsOf(
  expression: Expression,
  power = 1,
  parent?: Call,
): { factor: Expression; power: number; parent?: Call }[] {
  if (expression.type !== 'call' || powerIn(expression) === 0) return [{ factor: expression, power, parent }];
  return expression.operands.flatMap((operand, at) =>
    factorsOf(operand, at > 0 ? power * powerIn(expression) : power, expression),
  );
}

const thousandsIn = (value: number): number => Math.round(1e6 * Math.log10(value)) / 3e6;

/** `WALCL / 1000 - RRPONTSYD`: the constants turn the sources' scale into another, or into none. */
function requireTrue(product: Call, evaluation: Evaluation): void {
  const factors = factorsOf(product).map((one) => ({ ...one, type: evaluation.get(one.factor.key)?.value.type }));
  const constants = factors.filter(
    ({ factor }) => Number.isInteger(thousandsIn(bareNumber(factor)?.value ?? 0.5)) && bareNumber(factor)?.value !== 1,
  );
  const scale = factors.reduce((all, { type, power }) => all * (type?.unit.scale ?? 1) ** power, 1);
  const times = constants.reduce((all, { factor, power }) => all * (bareNumber(factor)?.value ?? 1) ** power, 1);
  const isCount = factors.every(({ type }) => type?.unit.kind === 'count' || type?.constant !== undefined);
  const left = thousandsIn(scale / times);
  if (
    thousandsIn(scale) === 0 ||
    thousandsIn(times) === 0 ||
    left < 0 ||
    left > thousandsIn(LARGEST_SCALE[isCount ? 'count' : 'other'])
  )
    return;
  const without: Mend = new Map(
    constants.flatMap(({ factor, parent }): [Formula, Formula][] =>
      parent ? [[parent.source, (parent.operands.find((operand) => operand !== factor) as Expression).written]] : [],
    ),
  );
  throw new FormulaError(
    "Amounts are already true quantities, so a constant that undoes the sources' scales would be applied twice. " +
      'Leave it out; convert(x, "billions") changes the scale shown, and 1k is a true multiplier.',
    constants[0]?.factor.source.at,
    [without],
  );
}

const percentIn = ({ source }: Expression): number | undefined =>
  source.type === 'number' && source.suffix === '%' ? source.value : undefined;

/** `GDP * 2%` and `(1 + 5%) ^ 10`: a percentage is its digits, so these would be a hundred times too much. */
function requireFraction({ operands, definition }: Call): void {
  const isWithOne =
    [OPERATORS['+'], OPERATORS['-']].includes(definition) && operands.some((one) => bareNumber(one)?.value === 1);
  const part = operands.find((one) => percentIn(one));
  if (!part || !(isWithOne || definition === OPERATORS['*'])) return;
  const digits = percentIn(part) as number;
  const fraction = Number((digits / 100).toPrecision(12));
  throw new FormulaError(
    `A percentage is its digits, so ${digits}% would count as ${digits} here. Write ${fraction} for the fraction.`,
    part.source.at,
    [fraction, digits].map((value) => mend(part.source, number(value))),
  );
}

/** `convert(x, "bp") > 10`: a bare number is in percent, which nobody means there. */
function requireBasisPoints({ operands }: Call, values: Value[]): void {
  const bare = operands.map(bareNumber).find((one) => one?.value);
  if (!bare || !values.some(({ type }) => type.unit.measure === BASIS_POINTS.measure)) return;
  throw new FormulaError(`${bare.value} is set against basis points. Write ${bare.value}bp.`, bare.source.at, [
    mend(bare.source, number(bare.value, 'bp')),
  ]);
}

/** Throws `FormulaError` for the first slip. */
export function requireNoSlips(expression: Expression, evaluation: Evaluation, isFactor = false): void {
  const made = evaluation.get(expression.key);
  if (expression.type !== 'call' || !made) return;
  const isProduct = powerIn(expression) !== 0;
  if (isProduct && !isFactor) requireTrue(expression, evaluation);
  for (const operand of expression.operands) requireNoSlips(operand, evaluation, isProduct);
  requireFraction(expression);
  const { definition } = expression;
  const isOfLikeThings =
    !isProduct && definition !== OPERATORS['^'] && definition.takes.every(({ takes }) => takes === 'any');
  if (!isOfLikeThings || made.value.type.constant !== undefined) return;
  requireScaled(expression, made.operands);
  requireBasisPoints(expression, made.operands);
}
