// Check, plan, load and evaluate.
import { check, type Evaluation, Failure } from '../formula/check.js';
import type { Leaf, Surroundings } from '../formula/definition.js';
import { FormulaError } from '../formula/errors.js';
import { evaluate } from '../formula/evaluate.js';
import { type Expression, expressionsOf } from '../formula/expression.js';
import { keyOfLeaf } from '../formula/leaf.js';
import { requireNoSlips } from '../formula/slips.js';
import type { Program } from '../formula/tree.js';
import { type Asked, askedOf, type Reach, reachesOf } from '../plan/windows.js';
import { currenciesIn } from '../request/currencies.js';
import { placesListed } from '../request/places/list.js';
import { wordsOf } from '../request/words.js';
import { inquiriesOf, listedSeries, type Match, matchOf } from '../resolve/leaf.js';
import { resolve } from '../resolve/resolve.js';
import { periodNumber } from '../series/days.js';
import type { Bound } from './bind.js';
import { budget } from './budget.js';
import type { ToolContext } from './context.js';
import { asAsked, type Input, loaded, outlined, typeOf, valueOfInput } from './inputs.js';
import type { LoadedSeries } from './load/loaded.js';
import type { SeriesOutline } from './outline.js';
import { refusalOf } from './refusals.js';

/** A program, with its types or its values. `inputs` are by the key of each leaf, and of each call that implies one. */
export interface Run<Item extends SeriesOutline = LoadedSeries> {
  program: Program;
  results: Expression[];
  evaluation: Evaluation;
  inputs: Map<number, Input<Item>>;
  today: number;
}

const only = (codes: string[] = []): string | undefined => (codes.length === 1 ? codes[0] : undefined);

export const surroundingsOf = (today: string): Surroundings => ({
  today: periodNumber(today),
  spend: budget(),
  areaOf: (name) => only(placesListed(name)?.flatMap(({ codes }) => codes)),
  currencyOf: (name) => only(currenciesIn(wordsOf(name)).flatMap(({ codes }) => codes)),
});

/** A series that a function implies is an id. */
function matchOfId(leaf: Leaf, today: string): Match {
  const [inquiry] = inquiriesOf(leaf, {}, today);
  return matchOf([listedSeries(leaf, today) ?? resolve((inquiry as NonNullable<typeof inquiry>).attempt)]);
}

function inputAt(leaf: Leaf, asked: Asked, { matches }: Bound, today: string): Input<SeriesOutline> {
  return outlined(leaf, asAsked(matches.get(keyOfLeaf(leaf)) ?? matchOfId(leaf, today), leaf, asked, today));
}

/** Throws `InvalidRequest`, and costs no request. */
export function checked(bound: Bound, today: string): Run<SeriesOutline> & { asked: Map<number, Asked> } {
  const { program } = bound;
  const inputs = new Map<number, Input<SeriesOutline>>();
  try {
    const results = expressionsOf(program);
    const asked = askedOf(results);
    function typeOfLeaf(leaf: Leaf, { key }: Expression) {
      const input = inputAt(leaf, asked.get(key) as Asked, bound, today);
      inputs.set(key, input);
      return typeOf(input.items[0] as SeriesOutline, input.match);
    }
    return {
      program,
      results,
      asked,
      inputs,
      today: periodNumber(today),
      evaluation: check(results, typeOfLeaf, surroundingsOf(today)),
    };
  } catch (error) {
    throw error instanceof Failure || error instanceof FormulaError ? refusalOf(error, program, inputs) : error;
  }
}

/** All the leaves are loaded at once, so that a source can take them in one request. */
export async function run(bound: Bound, context: ToolContext): Promise<Run> {
  const { program, results, asked, today, ...planned } = checked(bound, context.today);
  const reaches = reachesOf(results, planned.evaluation, today);
  const loading = [...planned.inputs].map(
    async ([key, input]) => [key, await loaded(input, reaches.get(key) as Reach, context)] as const,
  );
  const inputs = new Map(await Promise.all(loading));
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
    const evaluation = await evaluate(results, load, surroundingsOf(context.today));
    for (const result of results) requireNoSlips(result, evaluation);
    return { program, results, evaluation, inputs, today };
  } catch (error) {
    throw error instanceof Failure || error instanceof FormulaError ? refusalOf(error, program, inputs) : error;
  }
}
