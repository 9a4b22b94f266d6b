import { constantOf, type Evaluated, type Evaluation, Failure } from './check.js';
import { type Call, type Environment, EVERYTHING, impliedBy, type Leaf, type Need, type Replay } from './definition.js';
import { Impossible, Lacking } from './errors.js';
import type { Expression, ExpressionOf } from './expression.js';
import { type Item, isSeries, type Series, type Value } from './value.js';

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

/** The values that were loaded for a part, by the key of the leaf or of the call that implies one. */
function loadedFor(part: Expression, evaluation: Evaluation): [number, Value][] {
  const { value, operands, implied } = evaluation.get(part.key) as Evaluated;
  if (part.type !== 'call') return part.type === 'leaf' ? [[part.key, value]] : [];
  const inner = part.operands.flatMap((operand) => loadedFor(operand, evaluation));
  return implied ? [...inner, [part.key, operands.at(-1) as Value]] : inner;
}

/**
 * Computes some expressions whose types have been checked, and each part that they share once. `needs` are the days
 * that the plan wants of each part. Throws `Failure`.
 */
export async function evaluate(
  results: Expression[],
  load: Loader,
  environment: Environment,
  needs: Map<number, Need> = new Map(),
): Promise<Evaluation> {
  const evaluation: Evaluation = new Map();

  function replayOf({ key, operands }: ExpressionOf<'call'>): Replay {
    const [operand] = operands as [Expression];
    const loaded = new Map(loadedFor(operand, evaluation));
    return {
      need: needs.get(key) ?? EVERYTHING,
      inputs: [...loaded].flatMap(([at, { items }]) =>
        (items as Series[]).map((series) => ({ series, need: needs.get(at) ?? EVERYTHING })),
      ),
      async again(instead) {
        async function reload(_: Leaf, part: Expression): Promise<Value> {
          const value = loaded.get(part.key) as Value;
          const items = (value.items as Series[]).map((series) => ({ ...instead(series), origin: series.origin }));
          return { ...value, type: items[0]?.type ?? value.type, items };
        }
        try {
          return (await evaluate([operand], reload, environment)).get(operand.key)?.value;
        } catch (error) {
          if (error instanceof Failure && error.reason instanceof Lacking) return undefined;
          throw error;
        }
      },
    };
  }

  async function applied(expression: ExpressionOf<'call'>, operands: Value[]): Promise<Evaluated> {
    const { definition, key } = expression;
    const settings = { ...expression.settings, ...environment };
    const implied = impliedBy(
      definition,
      operands.map(({ type }) => type),
      settings,
    );
    if (implied) operands.push(await load(implied, expression));
    const type = definition.gives(
      operands.map((value) => value.type),
      settings,
    );
    const call = { ...settings, type, replay: definition.replays && replayOf(expression) };
    const made = (await definition.gather?.(operands, call)) ?? (await oneByOne(expression, operands, call));
    const items = made.items.map((item) =>
      isSeries(item) || item.origin === undefined ? { ...item, origin: key } : item,
    );
    // One item's own type is the truer: a cut by rows has its dates by now.
    const own = items.length === 1 && (type.shape === 'series' || definition.replays) ? (items[0] as Item).type : type;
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
