// A formula's words become ids.
import type { Leaf } from '../formula/definition.js';
import { echoOf } from '../formula/echo.js';
import { type Expression, type ExpressionOf, leavesOf } from '../formula/expression.js';
import { formulaOf, keyOfLeaf } from '../formula/leaf.js';
import { between, call, during, type Formula, type Program, text } from '../formula/tree.js';
import { type Asked, askedOf, periodAsked } from '../plan/windows.js';
import { wordsOfCall } from '../resolve/calls.js';
import { inquiriesOf, listedSeries, type Match, matchOf, transformed } from '../resolve/leaf.js';
import type { Resolution } from '../resolve/resolution.js';
import { scopeOf } from '../resolve/scopes.js';
import type { Call, DataCall } from '../result/calls.js';
import { InvalidRequest, PlainseriesError } from '../result/errors.js';
import { periodOf } from '../series/calendar.js';
import { suitedTo } from '../series/transform.js';
import { FREQUENCIES } from '../series/types.js';
import type { ToolContext } from './context.js';
import { lookUp } from './lookup.js';
import { outlinesOf } from './outline.js';
import { callsOf } from './refusals.js';

/** A program whose leaves are ids, with what each of them means. */
export interface Bound {
  program: Program;
  matches: Map<string, Match>;
}

/** The words ask for more than a series. `instead` says the same as a formula. */
class Overworded extends Error {
  constructor(readonly instead: Formula) {
    super();
  }
}

function requirePlain({ reading, wanted, window }: Resolution): void {
  const [kind] = reading.some(({ role }) => role === 'transform' || role === 'frequency') ? wanted.kinds : ['value'];
  const isDated = reading.some(({ role }) => role === 'period') && (window.start || window.end);
  if (
    !isDated &&
    kind === 'value' &&
    !wanted.smoothing &&
    !wanted.lag &&
    !wanted.unit?.includes('basis') &&
    !wanted.per &&
    !wanted.threshold
  )
    return;
  const words = text(
    reading.flatMap((part) => (part.role === 'subject' || part.role === 'place' ? part.words : [])).join(' '),
  );
  const [from, to] = [window.start, window.end].map((day) => day && periodOf(day, 'annual'));
  const cut = from && from === to ? during(words, from) : between(words, from, to);
  throw new Overworded(kind === 'value' ? cut : call(kind === 'move' ? 'change' : (kind as string), [cut]));
}

export async function matchLeaf(
  leaf: Leaf,
  asked: Asked,
  context: ToolContext,
): Promise<{ match: Match; formula: Formula }> {
  const listed = listedSeries(leaf, context.today);
  const resolutions = listed ? [listed] : [];
  const period = {
    ...periodAsked(asked),
    frequency: FREQUENCIES.find((one) => one !== 'annual' && asked.frequencies.includes(one)),
  };
  const { window } = period;
  if (!listed)
    for (const { attempt, picked } of inquiriesOf(
      leaf,
      { ...period, window: window.start || window.end ? window : undefined },
      context.today,
    ))
      resolutions.push(await lookUp(attempt, context, picked));
  const [first] = resolutions as [Resolution];
  if (!listed) requirePlain(first);
  if (first.target.concepts.length > 1) throw new InvalidRequest('It names several measures. Name one.');
  const match = matchOf(resolutions as Match['resolutions'], leaf.options);
  const frequency =
    leaf.options.frequency ?? (first.reading.some(({ role }) => role === 'frequency') ? first.frequency : undefined);
  const own = frequency ? call('resample', [formulaOf(match.leaf), text(frequency)]) : formulaOf(match.leaf);
  const transform = first.target.concepts[0]?.transform ?? first.transform;
  return {
    match,
    formula: transform ? transformed(own, suitedTo(outlinesOf(first.target)[0]?.unit.kind ?? 'index', transform)) : own,
  };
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
): Promise<Bound> {
  const [asked, leaves] = [askedOf(results), results.flatMap(leavesOf)];
  const formulas = new Map<number, Formula>();
  const matches = new Map<string, Match>();
  function refusal(error: unknown, { key, leaf }: ExpressionOf<'leaf'>): unknown {
    const offering = (options: Formula[]): Call[] =>
      callsOf(
        program,
        options.map((option) => new Map(leaves.filter((one) => one.key === key).map(({ source }) => [source, option]))),
        others,
      );
    if (error instanceof Overworded)
      return new InvalidRequest(
        `"${leaf.words}" holds a period or a figure. Quotes take a series and its places alone.`,
        { next: offering([error.instead]) },
      );
    if (!(error instanceof PlainseriesError)) return error;
    const message = error.message.includes(leaf.words) ? error.message : `"${leaf.words}": ${error.message}`;
    return error.copy({ message, next: offering(error.next.flatMap((offer) => leafOfOffer(offer, leaf))) });
  }
  for (const part of leaves) {
    if (formulas.has(part.key)) continue;
    const { match, formula } = await matchLeaf(part.leaf, asked.get(part.key) as Asked, context).catch(
      (error: unknown) => {
        throw refusal(error, part);
      },
    );
    formulas.set(part.key, formula);
    matches.set(keyOfLeaf(match.leaf), match);
  }
  return { program: echoOf(results, ({ key }) => formulas.get(key) as Formula), matches };
}
