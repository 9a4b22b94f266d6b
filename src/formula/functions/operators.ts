import { minus } from '../../series/numbers.js';
import { PLAIN, type Unit, unitNamed } from '../../series/unit.js';
import type { Definition } from '../definition.js';
import { Impossible, NoCondition } from '../errors.js';
import type { OperatorName } from '../tree.js';
import { differenceUnit, paceDiffers, productOf, sharedUnit } from '../units.js';
import type { Type } from '../value.js';
import { elementwise } from './elementwise.js';

type Pair = [Type, Type];

const TRUTH: Unit = { ...unitNamed('ratio', '1 if true, else 0'), measure: PLAIN.measure };
const CONDITION = { unit: TRUTH, condition: true, aggregate: 'average', traded: false } as const;

export function requireCondition({ condition }: Type, at = 0): void {
  if (condition) return;
  throw new NoCondition(
    `${at > 0 ? 'is used with {2}, which ' : ''}is no condition. Compare it with something, as in x > 0.`,
    at,
  );
}

/** Flows stay flows when they are added to each other, or multiplied by a number. */
const flowOf = (types: Type[]): Partial<Type> =>
  types.every(({ aggregate, shape }) => aggregate === 'sum' || shape === 'number') ? { aggregate: 'sum' } : {};

/** A sum of things that constants have multiplied is judged as loosely as they are. */
function sumOf(unit: Unit, types: Type[]): Pick<Type, 'unit'> & Partial<Type> {
  const isLoose = types.every(({ product, constant }) => constant !== undefined || (product && product.times !== 1));
  const product = isLoose && unit === PLAIN ? { above: [], below: [], times: Number.NaN } : undefined;
  return { unit, product, ...flowOf(types) };
}

const binary = (name: string, about: string, words: string) => ({
  name,
  about,
  operands: ['a', 'b'],
  infix: true as const,
  phrase: ([a, b]: string[]): string => `${a} ${words} ${b}`,
});

const comparison = (name: string, relation: string, passes: (difference: number) => boolean): Definition =>
  elementwise({
    ...binary(name, '1 where it is true, and 0 where it is false', relation),
    relation,
    gives(types) {
      sharedUnit(...(types as Pair), 'compared');
      return CONDITION;
    },
    compute: (a, b) => (Number.isNaN(a + b) ? Number.NaN : Number(passes(minus(a, b)))),
  });

function ofConditions(types: Type[]): typeof CONDITION {
  types.forEach(requireCondition);
  return CONDITION;
}

export const OPERATORS: Record<OperatorName, Definition> = {
  or: elementwise({ ...binary('or', 'Either is true', 'or'), gives: ofConditions, compute: (a, b) => Math.max(a, b) }),
  and: elementwise({ ...binary('and', 'Both are true', 'and'), gives: ofConditions, compute: (a, b) => a * b }),
  not: elementwise({
    name: 'not',
    about: 'It is false',
    operands: ['a'],
    phrase: ([a]) => `not ${a}`,
    gives: ofConditions,
    compute: (a) => 1 - a,
  }),
  '<': comparison('<', 'below', (difference) => difference < 0),
  '<=': comparison('<=', 'at or below', (difference) => difference <= 0),
  '>': comparison('>', 'above', (difference) => difference > 0),
  '>=': comparison('>=', 'at or above', (difference) => difference >= 0),
  '==': comparison('==', 'equal to', (difference) => difference === 0),
  '!=': comparison('!=', 'other than', (difference) => difference !== 0),
  '+': elementwise({
    ...binary('+', 'The sum of like things', 'plus'),
    gives: (types) => sumOf(sharedUnit(...(types as Pair), 'added'), types),
    compute: (a, b) => minus(a, -b),
  }),
  '-': elementwise({
    ...binary('-', 'The difference of like things', 'minus'),
    gives: (types) => sumOf(differenceUnit(...(types as Pair)), types),
    compute: minus,
  }),
  '*': elementwise({
    ...binary('*', 'The product', 'times'),
    gives: (types) => ({ ...productOf(...(types as Pair), 1), ...(types.some(isNumber) && flowOf(types)) }),
    compute: (a, b) => a * b,
  }),
  '/': elementwise({
    ...binary('/', 'The quotient', 'divided by'),
    phrase: ([a, b], _, types) =>
      types.every(({ shape, window, product }) => shape === 'series' && !window.single && !product)
        ? `the ratio of ${a} to ${b}`
        : `${a} divided by ${b}`,
    gives(types) {
      const [a, b] = types as Pair;
      if (b.unit.kind === 'money' && a.unit.of === 'GDP')
        throw new Impossible('is a percent of GDP already. Use it as it is, or name the amount, as in "… in dollars".');
      if (b.constant === 0) throw new Impossible('cannot be divided by zero.');
      return { ...productOf(a, b, -1), ...(isNumber(b) && flowOf(types)) };
    },
    compute: (a, b) => a / b,
    fault: 'the divisor is zero',
    caveat: (types) =>
      paceDiffers(...(types as Pair))
        ? { code: 'not_comparable', text: 'Only one of the two is at an annual rate.' }
        : undefined,
  }),
  neg: elementwise({
    name: 'neg',
    about: 'The negative',
    operands: ['a'],
    phrase: ([a]) => `minus ${a}`,
    gives: ([type]) => ({ unit: (type as Type).unit, aggregate: (type as Type).aggregate }),
    compute: (a) => -a,
  }),
  '^': elementwise({
    ...binary('^', 'The power', 'to the power'),
    gives: () => UNLABELLED,
    compute: (a, b) => a ** b,
    fault: 'the power is no real number',
  }),
};

function isNumber({ shape }: Type): boolean {
  return shape !== 'series';
}

/** A number that could stand for anything, and so may be added to anything. */
export const UNLABELLED = { unit: PLAIN, product: { above: [], below: [], times: Number.NaN } };
