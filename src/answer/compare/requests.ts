import { windowOfArguments } from '../../request/window.js';
import { wordsOfCall } from '../../resolve/calls.js';
import { comparedAttempt } from '../../resolve/compared.js';
import { leadsOn } from '../../resolve/next.js';
import type { Resolution } from '../../resolve/resolution.js';
import type { Call, CompareSeriesArguments } from '../../result/calls.js';
import { InvalidRequest, PlainseriesError } from '../../result/errors.js';
import { coarsest } from '../../series/periods.js';
import { asOf } from '../as-of.js';
import type { ToolContext } from '../context.js';
import { lookUp } from '../lookup.js';
import type { Plan } from '../shape.js';

/** The comparison with one of its requests replaced by an offer. If another request would fail too, the offer alone. */
function replaced(args: CompareSeriesArguments, at: number, offer: Call, today: string): Call {
  if (offer.tool === 'find_series' || offer.tool === 'ask' || offer.tool === 'calculate') return offer;
  const inner = offer.tool === 'compare_series' ? offer.arguments : { series: [offer] };
  const operation = args.operation ?? (args.series.length === 1 ? inner.operation : undefined);
  const series = args.series.toSpliced(at, 1, ...inner.series);
  const mended: Call = { tool: 'compare_series', arguments: { ...args, ...(operation && { operation }), series } };
  return leadsOn(mended, today) ? mended : offer;
}

/** Does some work for one of the requests. If it fails the whole call does, naming it. */
export async function forRequest<T>(
  args: CompareSeriesArguments,
  at: number,
  today: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const item = args.series[at];
    if (!(error instanceof PlainseriesError) || item === undefined) throw error;
    const message = `Request ${at + 1}, "${typeof item === 'string' ? item : wordsOfCall(item)}": ${error.message}`;
    throw error.copy({ message, next: error.next.map((offer) => replaced(args, at, offer, today)) });
  }
}

/** In order, so that the refusal is always that of the first request to fail. */
export async function resolveRequests(args: CompareSeriesArguments, context: ToolContext): Promise<Resolution[]> {
  const resolutions: Resolution[] = [];
  for (const [at, item] of args.series.entries()) {
    async function resolved(): Promise<Resolution> {
      const { attempt, picked } = comparedAttempt(item, args, context.today);
      return asOf(await lookUp(attempt, context, picked), args.as_of, context.today);
    }
    resolutions.push(await forRequest(args, at, context.today, resolved));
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
