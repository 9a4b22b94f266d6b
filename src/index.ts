import { readSettings } from './net/settings.js';
import type {
  AskArguments,
  CalculateArguments,
  CompareSeriesArguments,
  EconomicOutlookArguments,
  EconomicSeriesArguments,
  FindSeriesArguments,
  PriceHistoryArguments,
  ToolName,
  WorldEconomyArguments,
} from './result/calls.js';
import type { Answer, Calculation, SeriesDescription } from './result/result.js';
import { createRunner, type Runner } from './tools/run.js';

export type {
  AskArguments,
  CalculateArguments,
  Call,
  CompareSeriesArguments,
  DataCall,
  EconomicOutlookArguments,
  EconomicSeriesArguments,
  FindSeriesArguments,
  PriceHistoryArguments,
  ToolName,
  WorldEconomyArguments,
} from './result/calls.js';
export { Ambiguous, InvalidRequest, NoData, NotFound, PlainseriesError, Unavailable } from './result/errors.js';
export type {
  Answer,
  Calculation,
  Figure,
  FigureKind,
  Match,
  Note,
  Point,
  Reading,
  Release,
  Result,
  Series,
  SeriesDescription,
  Status,
} from './result/result.js';
export type { Aggregate, Frequency, Operation, Transform } from './series/types.js';

export interface CallOptions {
  /** Aborting it ends the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Where to read the settings instead of `process.env`. */
  env?: Record<string, string | undefined>;
}

/** A `Date` at midnight UTC means that day, and any other its local day. */
export type WithDates<Arguments> = {
  [Name in keyof Arguments]: Name extends 'start' | 'end' | 'as_of' ? Arguments[Name] | Date : Arguments[Name];
};

/** Calls with the same settings share a cache and the sources' budgets. */
const runners = new Map<string, Runner>();

async function run<Item extends SeriesDescription>(
  tool: ToolName,
  args: unknown,
  { signal, env = process.env }: CallOptions = {},
): Promise<Answer<Item>> {
  const settings = readSettings(env);
  const key = JSON.stringify(settings);
  const runner = runners.get(key) ?? createRunner(settings);
  runners.set(key, runner);
  return (await runner.answer(tool, args, { signal })) as Answer<Item>;
}

/** The figure that a whole question asks for, from whichever sources have it. */
export const ask = (args: WithDates<AskArguments>, options?: CallOptions): Promise<Answer> => run('ask', args, options);

/** Anything that can be computed from series, as a formula. Its inputs are cited in `series`, without their values. */
export const calculate = (args: WithDates<CalculateArguments>, options?: CallOptions): Promise<Calculation> =>
  run('calculate', args, options) as Promise<Calculation>;

/** US data from FRED. */
export const economicSeries = (args: WithDates<EconomicSeriesArguments>, options?: CallOptions): Promise<Answer> =>
  run('economic_series', args, options);

/** One indicator for any countries, from the World Bank, the OECD, the IMF, the BIS, Eurostat or the ECB. */
export const worldEconomy = (args: WithDates<WorldEconomyArguments>, options?: CallOptions): Promise<Answer> =>
  run('world_economy', args, options);

/** Forecasts from the OECD and the IMF. */
export const economicOutlook = (args: WithDates<EconomicOutlookArguments>, options?: CallOptions): Promise<Answer> =>
  run('economic_outlook', args, options);

/** Closing prices of commodities, currencies, crypto, indices, funds and stocks. */
export const priceHistory = (args: WithDates<PriceHistoryArguments>, options?: CallOptions): Promise<Answer> =>
  run('price_history', args, options);

/** Several series on common dates, or their difference, ratio or real value. */
export const compareSeries = (args: WithDates<CompareSeriesArguments>, options?: CallOptions): Promise<Answer> =>
  run('compare_series', args, options);

/** Which series some words mean, without its values. `next[0]` is the call that fetches them. */
export const findSeries = (args: FindSeriesArguments, options?: CallOptions): Promise<Answer<SeriesDescription>> =>
  run('find_series', args, options);
