// The type check. It needs no data, so a formula that cannot work costs no request.
import { PERCENT, PLAIN } from '../series/unit.js';
import { type Environment, impliedBy, type Leaf, type Operand } from './definition.js';
import { Impossible } from './errors.js';
import type { Expression, ExpressionOf } from './expression.js';
import { requireCondition } from './functions/operators.js';
import { ALL_TIME, type Type, type Value } from './value.js';

/** A function's refusal, with the call that made it. `operands` have no items if the type check did. */
export class Failure extends Error {
  constructor(
    readonly reason: Impossible,
    readonly call: ExpressionOf<'call'>,
    readonly operands: Value[],
    readonly evaluation: Evaluation,
  ) {
    super(reason.message);
  }
}

/** What became of one part. A series that a call implies is its last operand. */
export interface Evaluated {
  expression: Expression;
  value: Value;
  operands: Value[];
  implied?: Leaf;
}

/** By each part's key. */
export type Evaluation = Map<number, Evaluated>;

export function constantOf({ value, source }: ExpressionOf<'constant'>): Value {
  const isPercent = source.type === 'number' && (source.suffix === '%' || source.suffix === 'bp');
  const unit = isPercent ? PERCENT : PLAIN;
  const type: Type = {
    shape: 'number',
    unit,
    frequency: 'daily',
    window: ALL_TIME,
    aggregate: 'average',
    constant: value,
  };
  return { type, items: [{ kind: 'value', type, value, inputs: [] }], missing: [] };
}

const SHAPES: Record<Operand, (type: Type) => boolean> = {
  series: ({ shape }) => shape === 'series',
  condition: ({ shape }) => shape === 'series',
  values: ({ shape, several }) => shape !== 'number' || several === true,
  any: () => true,
};

function requireShapes({ definition }: ExpressionOf<'call'>, types: Type[]): void {
  const parameters = definition.takes.filter(({ takes }) => takes in SHAPES);
  parameters.forEach(({ takes }, at) => {
    const type = types[at] as Type;
    const what = `${at > 0 ? 'is used with {2}, which ' : ''}is a ${type.shape}`;
    if (!SHAPES[takes as Operand](type)) throw new Impossible(`${what}, and ${definition.name} needs a series there.`);
    if (takes === 'condition') requireCondition(type, at);
  });
}

const bare = (type: Type): Value => ({ type, items: [], missing: [] });

/** The type of each part. Throws `Failure`. */
export function check(
  results: Expression[],
  typeOf: (leaf: Leaf, part: Expression) => Type,
  environment: Environment,
): Evaluation {
  const evaluation: Evaluation = new Map();
  function ofCall(expression: ExpressionOf<'call'>): Evaluated {
    const { definition } = expression;
    const settings = { ...expression.settings, ...environment };
    const operands = expression.operands.map(checked);
    try {
      const types = operands.map(({ type }) => type);
      requireShapes(expression, types);
      const implied = impliedBy(definition, types, settings);
      if (implied) operands.push(bare(typeOf(implied, expression)));
      return {
        expression,
        operands,
        implied,
        value: bare(
          definition.gives(
            operands.map(({ type }) => type),
            settings,
          ),
        ),
      };
    } catch (error) {
      throw error instanceof Impossible ? new Failure(error, expression, operands, evaluation) : error;
    }
  }
  function checked(expression: Expression): Value {
    const made =
      evaluation.get(expression.key) ??
      (expression.type === 'call'
        ? ofCall(expression)
        : {
            expression,
            operands: [],
            value: expression.type === 'leaf' ? bare(typeOf(expression.leaf, expression)) : constantOf(expression),
          });
    evaluation.set(expression.key, made);
    return made.value;
  }
  results.forEach(checked);
  return evaluation;
}
