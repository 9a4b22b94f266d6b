import { windowOfArguments } from '../../request/window.js';
import { callWith, subjectsOfCall, wordsOfCall } from '../../resolve/calls.js';
import { pickCall } from '../../resolve/pick.js';
import type { Resolution } from '../../resolve/resolution.js';
import { scopeOf } from '../../resolve/scopes.js';
import type { Call, CompareSeriesArguments, DataCall } from '../../result/calls.js';
import { InvalidRequest, PlainseriesError } from '../../result/errors.js';
import { coarsest } from '../../series/periods.js';
import { asOf } from '../as-of.js';
import type { ToolContext } from '../context.js';
import { lookUp } from '../lookup.js';
import type { Plan } from '../shape.js';

/** The comparison with one of its requests replaced by what its refusal offers. */
function replaced(args: CompareSeriesArguments, at: number, offer: Call): Call[] {
  if (offer.tool === 'find_series' || offer.tool === 'ask') return [];
  const items = offer.tool === 'compare_series' ? offer.arguments.series : [offer];
  const operation =
    args.operation ??
    (offer.tool === 'compare_series' && args.series.length === 1 ? offer.arguments.operation : undefined);
  return [
    {
      tool: 'compare_series',
      arguments: { ...args, ...(operation && { operation }), series: args.series.toSpliced(at, 1, ...items) },
    },
  ];
}

/** Does some work for one of the requests. If it fails the whole call does, naming it. */
export async function forRequest<T>(args: CompareSeriesArguments, at: number, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const item = args.series[at];
    if (!(error instanceof PlainseriesError) || item === undefined) throw error;
    const message = `Request ${at + 1}, "${typeof item === 'string' ? item : wordsOfCall(item)}": ${error.message}`;
    throw error.copy({ message, next: error.next.flatMap((offer) => replaced(args, at, offer)) });
  }
}

/** The comparison's period and frequency reach each request, where they may choose the source. */
function callOf(item: string | DataCall, { start, end, frequency }: CompareSeriesArguments, today: string): DataCall {
  const call = typeof item === 'string' ? pickCall(item, today) : item;
  const words = scopeOf(call).listsSubjects ? subjectsOfCall(call) : wordsOfCall(call);
  return callWith(call.tool, words, { start, end, frequency, ...call.arguments });
}

/** In order, so that the refusal is always that of the first request to fail. */
export async function resolveRequests(args: CompareSeriesArguments, context: ToolContext): Promise<Resolution[]> {
  const resolutions: Resolution[] = [];
  for (const [at, item] of args.series.entries()) {
    const resolved = async (): Promise<Resolution> =>
      asOf(
        await lookUp(callOf(item, args, context.today), context, typeof item === 'string'),
        args.as_of,
        context.today,
      );
    resolutions.push(await forRequest(args, at, resolved));
  }
  return resolutions;
}

/** The one value of a setting that the requests share. */
function shared<T extends string | number>(name: string, values: (T | undefined)[]): T | undefined {
  const [value, other] = new Set(values.filter((one) => one !== undefined));
  if (other === undefined) return value;
  throw new InvalidRequest(
    `Series are compared on common dates, but ${name} is given as both ${value} and ${other}. Give it once.`,
  );
}
export function sharedPlan(args: CompareSeriesArguments, all: Resolution[], today: string): Plan {
  const windows = [windowOfArguments(args.start, args.end, today), ...all.map(({ window }) => window)];
  const frequencies = [args, ...all].flatMap(({ frequency }) => frequency ?? []);
  return {
    window: {
      start: shared(
        'the start',
        windows.map(({ start }) => start),
      ),
      end: shared(
        'the end',
        windows.map(({ end }) => end),
      ),
    },
    last: shared(
      '`last`',
      [args, ...all].map(({ last }) => last),
    ),
    frequency: frequencies.length > 0 ? coarsest(frequencies) : undefined,
  };
}
