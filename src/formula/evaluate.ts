import { constantOf, type Evaluated, type Evaluation, Failure } from './check.js';
import type { Call, Environment, Leaf } from './definition.js';
import { Impossible, Lacking } from './errors.js';
import type { Expression, ExpressionOf } from './expression.js';
import { type Item, isSeries, type Value } from './value.js';

/** A leaf's series. `part` is the leaf, or the call that implies it. */
type Loader = (leaf: Leaf, part: Expression) => Promise<Value>;

const spread = ({ type }: Value): number => Number(type.several === true) + Number(type.shape === 'list');

/** Operands meet place by place, and lists label by label. One place or one number goes with them all. */
function tuplesOf(operands: Value[]): { tuples: Item[][]; unmatched: Item[] } {
  const lead = operands.reduce((most, value) => (spread(value) > spread(most) ? value : most));
  const keyOf = ({ type }: Value, item: Item): string =>
    `${type.several ? item.area : ''} ${type.shape === 'list' && !isSeries(item) ? item.label?.replace(' (partial)', '') : ''}`;
  const indexes = operands.map((value) => new Map(value.items.map((item) => [keyOf(value, item), item])));
  const all = lead.items.map((item) =>
    operands.map((value, at) => (value === lead ? item : indexes[at]?.get(keyOf(value, item)))),
  );
  const isWhole = (tuple: (Item | undefined)[]): tuple is Item[] => !tuple.includes(undefined);
  return { tuples: all.filter(isWhole), unmatched: lead.items.filter((_, at) => !isWhole(all[at] ?? [])) };
}

/** A place that has no figure is left out, unless none has. */
async function oneByOne(
  { definition }: ExpressionOf<'call'>,
  operands: Value[],
  call: Call,
): Promise<Omit<Value, 'type'>> {
  const { tuples, unmatched } = tuplesOf(operands);
  const missing = [...operands.flatMap((value) => value.missing), ...unmatched.flatMap(({ area }) => area ?? [])];
  const items: Item[] = [];
  let [failed, firstFault]: [number, unknown] = [0, undefined];
  for (const tuple of tuples) {
    await call.spend(tuple.reduce((work, item) => work + (isSeries(item) ? item.rows.periods.length : 1), 50));
    try {
      const types = tuple.map(({ type }) => type);
      const isUsual = types.every((type, at) => type === operands[at]?.type);
      items.push(
        ...[await definition.apply(tuple, isUsual ? call : { ...call, type: definition.gives(types, call) })].flat(),
      );
    } catch (error) {
      if (!(error instanceof Impossible) || (call.type.shape === 'list' && !call.type.several && tuples.length === 1))
        throw error;
      [failed, firstFault] = [failed + 1, firstFault ?? error];
      missing.push(...(call.type.several ? tuple.flatMap(({ area, type }) => (type.several && area) || []) : []));
    }
  }
  if (failed > 0 && failed === tuples.length) throw firstFault;
  if (tuples.length === 0 && unmatched.length > 0 && operands.every((value) => value.items.length > 0))
    throw new Lacking('and {2} have no place or label in common.');
  return { items, missing: [...new Set(missing)] };
}

/** Computes some expressions whose types have been checked, and each part that they share once. Throws `Failure`. */
export async function evaluate(results: Expression[], load: Loader, environment: Environment): Promise<Evaluation> {
  const evaluation: Evaluation = new Map();

  async function applied(expression: ExpressionOf<'call'>, operands: Value[]): Promise<Evaluated> {
    const { definition, key } = expression;
    const settings = { ...expression.settings, ...environment };
    const implied = definition.implies?.(
      operands.map(({ type }) => type),
      settings,
    );
    if (implied) operands.push(await load(implied, expression));
    const type = definition.gives(
      operands.map((value) => value.type),
      settings,
    );
    const call = { ...settings, type };
    const made = (await definition.gather?.(operands, call)) ?? (await oneByOne(expression, operands, call));
    const items = made.items.map((item) =>
      isSeries(item) || item.origin === undefined ? { ...item, origin: key } : item,
    );
    // One item's own type is the truer: a cut by rows has its dates by now.
    const own = items.length === 1 && type.shape === 'series' ? (items[0] as Item).type : type;
    return { expression, operands, implied, value: { type: own, items, missing: made.missing } };
  }

  async function computed(expression: Expression): Promise<Evaluated> {
    const operands: Value[] = [];
    if (expression.type === 'constant') return { expression, operands, value: constantOf(expression) };
    if (expression.type === 'leaf') return { expression, operands, value: await load(expression.leaf, expression) };
    for (const operand of expression.operands) operands.push(await computedOnce(operand));
    return applied(expression, operands).catch((error: unknown) => {
      throw error instanceof Impossible ? new Failure(error, expression, operands, evaluation) : error;
    });
  }

  async function computedOnce(expression: Expression): Promise<Value> {
    const made = evaluation.get(expression.key) ?? (await computed(expression));
    evaluation.set(expression.key, made);
    return made.value;
  }

  for (const result of results) await computedOnce(result);
  return evaluation;
}
