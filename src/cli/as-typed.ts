import { isDeepStrictEqual } from 'node:util';
import { nameOfArea } from '../request/places/areas.js';
import type { Call, CompareSeriesArguments, DataCall, DataToolName } from '../result/calls.js';
import type { Transform } from '../series/types.js';
import { TOOLS } from '../tools/declarations/index.js';
import type { Runner } from '../tools/run.js';
import { type Options, wordsArgumentOf } from './flags.js';
import { withRunner } from './with-runner.js';

const TRANSFORM_WORDS: Partial<Record<Transform, string>> = {
  change: 'change',
  pct_change: 'percent change',
  yoy: 'year over year',
  annualized: 'annualized',
  log: 'log',
};

/** A comparison has one of each, whichever of its requests gives it. */
const SHARED = ['start', 'end', 'last', 'frequency'];

/** A call's words with its countries in them, and its other arguments. */
function partsOf({ tool, arguments: args }: DataCall): { words: string; flags: Options } {
  const { [wordsArgumentOf(TOOLS[tool])]: given = [], countries = [], ...flags }: Options = { ...args };
  const places = (countries as string[]).map(nameOfArea).join(', ');
  return { words: [[given].flat().join(', '), places].filter(Boolean).join(' in '), flags };
}

/** What some words ask for, by the catalogs. */
async function meaning(runner: Runner, query: string, tool?: DataToolName) {
  const { status, series = [], window, figures, reading = [] } = await runner.result('find_series', { query, tool });
  const periods = reading.filter(({ role }) => role === 'period');
  return status === 'ok' ? { series, window, figures, periods } : undefined;
}

/** The call with no tool named, where its words alone mean the same. */
async function unaided(runner: Runner, call: DataCall): Promise<Call> {
  const { words, flags } = partsOf(call);
  const meant = await meaning(runner, words, call.tool);
  const isSame = meant && isDeepStrictEqual(meant, await meaning(runner, words));
  return isSame ? { tool: 'ask', arguments: { question: words, ...flags } } : call;
}

/** One request of a comparison as words, or else as an id, if either means the same. */
async function inWords(runner: Runner, call: DataCall): Promise<{ item: string | DataCall; flags?: Options }> {
  const { words, flags: given } = partsOf(call);
  const { transform, ...flags } = given;
  if (!Object.keys(flags).every((name) => SHARED.includes(name))) return { item: call };
  const whole = [words, TRANSFORM_WORDS[transform as Transform]].filter(Boolean).join(' ');
  const meant = await meaning(runner, whole, call.tool);
  if (!meant || (transform && meant.series.some((series) => series.transform !== transform))) return { item: call };
  for (const item of [whole, ...meant.series.slice(0, 1).map(({ id }) => id)])
    if (isDeepStrictEqual(meant, await meaning(runner, item))) return { item, flags };
  return { item: call };
}

async function comparison(runner: Runner, args: CompareSeriesArguments): Promise<Call> {
  const items = await Promise.all(
    args.series.map(async (item) => (typeof item === 'string' ? { item, flags: {} } : inWords(runner, item))),
  );
  const shared = Object.assign({}, args, ...items.map(({ flags }) => flags));
  return { tool: 'compare_series', arguments: { ...shared, series: items.map(({ item }) => item) } };
}

/** Calls as a person would type them. Each rewording is checked against the catalogs, and dropped if it means anything else. */
export const asTyped = (calls: Call[]): Promise<Call[]> =>
  withRunner({ catalogsOnly: true }, (runner) =>
    Promise.all(
      calls.map(async (call) => {
        if (call.tool === 'ask' || call.tool === 'find_series' || call.tool === 'calculate') return call;
        return call.tool === 'compare_series' ? comparison(runner, call.arguments) : unaided(runner, call);
      }),
    ),
  );
