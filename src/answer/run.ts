// Check, plan, load and evaluate.
import { check, Failure } from '../formula/check.js';
import type { Leaf } from '../formula/definition.js';
import { FormulaError } from '../formula/errors.js';
import { evaluate } from '../formula/evaluate.js';
import { type Expression, expressionsOf } from '../formula/expression.js';
import { keyOfLeaf } from '../formula/leaf.js';
import { requireNoSlips } from '../formula/slips.js';
import type { Formula } from '../formula/tree.js';
import { requireOneVintage } from '../formula/vintages.js';
import { matchOfId } from '../match/leaf.js';
import { environmentOf } from '../plan/environment.js';
import { type Asked, askedOf, type Reach, reachesOf } from '../plan/windows.js';
import type { Bound } from '../read/compile.js';
import { NoData } from '../result/errors.js';
import { periodNumber } from '../series/days.js';
import { budget } from './budget.js';
import type { ToolContext } from './context.js';
import type { Run } from './evaluated.js';
import { asAsked, type Input, loaded, outlined, typeOf, valueOfInput } from './inputs.js';
import type { SeriesOutline } from './outline.js';
import { refusalOf } from './refusals.js';
import { turnIfBusy } from './turns.js';

function inputAt(leaf: Leaf, asked: Asked, { matches }: Bound, today: string): Input<SeriesOutline> {
  return outlined(leaf, asAsked(matches.get(keyOfLeaf(leaf)) ?? matchOfId(leaf, today), leaf, asked, today), asked);
}

/** Throws `InvalidRequest`, and costs no request. */
export function checked(
  bound: Bound,
  today: string,
  listed: Formula[] = [],
  known?: Map<string, SeriesOutline[]>,
): Run<SeriesOutline> & { asked: Map<number, Asked> } {
  const { program } = bound;
  const inputs = new Map<number, Input<SeriesOutline>>();
  try {
    const all = expressionsOf([...program, ...listed.map((formula) => ({ formula }))], undefined, listed.length);
    const [results, beside] = [all.slice(0, all.length - listed.length), all.slice(all.length - listed.length)];
    all.forEach(requireOneVintage);
    const asked = askedOf(all);
    function typeOfLeaf(leaf: Leaf, { key }: Expression) {
      const outline = inputAt(leaf, asked.get(key) as Asked, bound, today);
      const input = { ...outline, items: known?.get(keyOfLeaf(leaf)) ?? outline.items };
      if (input.items.length === 0) throw new NoData(`No source has ${leaf.words} for those places in that period.`);
      inputs.set(key, input);
      return typeOf(input.items[0] as SeriesOutline, input.match);
    }
    return {
      program,
      results,
      beside,
      asked,
      inputs,
      today: periodNumber(today),
      evaluation: check(all, typeOfLeaf, environmentOf(today)),
    };
  } catch (error) {
    throw error instanceof Failure || error instanceof FormulaError ? refusalOf(error, program, inputs) : error;
  }
}

/** All the leaves are loaded at once, so that a source can take them in one request. */
export async function run(bound: Bound, context: ToolContext, listed: Formula[] = []): Promise<Run> {
  const { program, results, beside, asked, today, ...planned } = checked(bound, context.today, listed);
  const concepts = [...planned.inputs.values()].flatMap(({ match }) =>
    match.resolutions.flatMap(({ target }) => (target.criteria.forecast ? target.concepts : [])),
  );
  for (const { match } of planned.inputs.values())
    for (const { target } of match.resolutions) if (target.criteria.forecast) target.beside = concepts;
  const reaches = reachesOf([...results, ...beside], planned.evaluation, today);
  const loading = [...planned.inputs].map(
    async ([key, input]) => [key, await loaded(input, reaches.get(key) as Reach, context)] as const,
  );
  const inputs = new Map(await Promise.all(loading));
  await turnIfBusy();
  // Which currency to convert from may be known only from the source.
  async function unplanned(leaf: Leaf, part: Expression): Promise<Input> {
    const [operand] = part.type === 'call' ? part.operands : [];
    const reach = reaches.get(operand?.key ?? part.key) ?? { start: -Infinity, end: Infinity, scaled: true };
    return loaded(inputAt(leaf, asked.get(part.key) as Asked, bound, context.today), reach, context);
  }
  async function load(leaf: Leaf, part: Expression) {
    const known = inputs.get(part.key);
    const input = known && keyOfLeaf(known.leaf) === keyOfLeaf(leaf) ? known : await unplanned(leaf, part);
    inputs.set(part.key, input);
    return valueOfInput(input, part.key);
  }
  try {
    const evaluation = await evaluate([...results, ...beside], load, environmentOf(context.today, budget()), reaches);
    for (const result of results) requireNoSlips(result, evaluation);
    return { program, results, beside, evaluation, inputs, today };
  } catch (error) {
    throw error instanceof Failure || error instanceof FormulaError ? refusalOf(error, program, inputs) : error;
  }
}
