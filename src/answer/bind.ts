// A formula's words become ids.
import type { Leaf } from '../formula/definition.js';
import { echoOf } from '../formula/echo.js';
import { type Expression, type ExpressionOf, leavesOf } from '../formula/expression.js';
import { formulaOf, keyOfLeaf } from '../formula/leaf.js';
import type { Formula, Program } from '../formula/tree.js';
import { wordsOfCall } from '../match/calls.js';
import { listedSeries, matchOf, queriesOf } from '../match/leaf.js';
import type { Resolution } from '../match/resolution.js';
import { scopeOf } from '../match/scopes.js';
import { type Asked, askedOf, periodAsked } from '../plan/windows.js';
import type { Bound } from '../read/compile.js';
import { Overworded, readLeaf, subjectOfLeaf } from '../read/leaf.js';
import type { Subject } from '../read/question.js';
import { type Scope, scopeOn } from '../read/scope.js';
import type { Call, DataCall } from '../result/calls.js';
import { InvalidRequest, PlainseriesError } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { FREQUENCIES } from '../series/types.js';
import type { ToolContext } from './context.js';
import { lookUp } from './lookup.js';
import { callsOf } from './refusals.js';

async function formulaOfLeaf(leaf: Leaf, asked: Asked, scope: Scope, context: ToolContext): Promise<Formula> {
  const listed = listedSeries(leaf, context.today);
  if (listed) {
    scope.matches.set(keyOfLeaf(leaf), matchOf([listed]));
    return formulaOf(leaf);
  }
  const { window, grain } = periodAsked(asked);
  const finer = FREQUENCIES.find((one) => one !== 'annual' && asked.frequencies.includes(one));
  const queries = queriesOf(
    leaf,
    { window: window.start || window.end ? window : undefined, grain: finer ?? grain },
    context.today,
  );
  const found: Resolution[] = subjectOfLeaf(queries) ?? [];
  if (found.length === 0) for (const { attempt, picked } of queries) found.push(await lookUp(attempt, context, picked));
  return readLeaf(found as Subject, leaf.options, scope);
}

function leafOfOffer(offer: Call, { options }: Leaf): Formula[] {
  if (!scopeOf(offer).words) return [];
  const places = Reflect.get(offer.arguments, 'countries') as string[] | undefined;
  const forecast = scopeOf(offer).projected;
  return [
    formulaOf({
      words: wordsOfCall(offer as DataCall),
      options: { ...options, forecast, places: options.places && places },
    }),
  ];
}

/** Throws the first leaf's refusal, with the whole formula mended in `next`. `others` are the call's other arguments. */
export async function bind(
  program: Program,
  results: Expression[],
  others: object,
  context: ToolContext,
): Promise<Bound & { notes: Note[] }> {
  const [asked, leaves, scope] = [askedOf(results), results.flatMap(leavesOf), scopeOn(context.today)];
  const formulas = new Map<number, Formula>();
  function refusal(error: unknown, { key, leaf }: ExpressionOf<'leaf'>): unknown {
    const sources = leaves.filter((one) => one.key === key).map(({ source }) => source);
    const offering = (options: Formula[]): Call[] =>
      callsOf(
        [...scope.steps, ...program],
        options.map((option) => new Map(sources.map((source) => [source, option]))),
        others,
      );
    if (error instanceof Overworded)
      return new InvalidRequest(
        `"${leaf.words}" holds more than one series and its places, which is all that quotes take.`,
        { next: offering(error.instead) },
      );
    if (!(error instanceof PlainseriesError)) return error;
    const message = error.message.includes(leaf.words) ? error.message : `"${leaf.words}": ${error.message}`;
    return error.copy({ message, next: offering(error.next.flatMap((offer) => leafOfOffer(offer, leaf))) });
  }
  for (const part of leaves) {
    if (formulas.has(part.key)) continue;
    const formula = await formulaOfLeaf(part.leaf, asked.get(part.key) as Asked, scope, context).catch(
      (error: unknown) => {
        throw refusal(error, part);
      },
    );
    formulas.set(part.key, formula);
  }
  return {
    program: [...scope.steps, ...echoOf(results, ({ key }) => formulas.get(key) as Formula)],
    matches: scope.matches,
    notes: scope.notes,
  };
}
