import { type Request, type Requests, readRequest } from '../request/request.js';
import type { Call, DataCall, DataToolName } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Catalog, Named } from '../words/index.js';
import { once } from '../words/once.js';
import { callWith, subjectsOfCall } from './calls.js';
import type { Tolerance } from './identify.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { outlookSearchable, settleEconomicOutlook } from './tools/economic-outlook.js';
import { nationalSearchable, settleEconomicSeries } from './tools/economic-series.js';
import { marketSearchable } from './tools/market-searchable.js';
import { settlePriceHistory } from './tools/price-history.js';
import { settleWorldEconomy, worldSearchable } from './tools/world-economy.js';

interface Resolver<Name extends DataToolName> {
  searchable: () => { catalog: unknown };
  settle(call: Call<Name>, requests: Requests, tolerance: Tolerance): Resolution | Refusal;
}

const RESOLVERS: { [Name in DataToolName]: Resolver<Name> } = {
  economic_series: { searchable: nationalSearchable, settle: settleEconomicSeries },
  world_economy: { searchable: worldSearchable, settle: settleWorldEconomy },
  economic_outlook: { searchable: outlookSearchable, settle: settleEconomicOutlook },
  price_history: { searchable: marketSearchable, settle: settlePriceHistory },
};

export const CATALOGS = Object.fromEntries(
  Object.entries(RESOLVERS).map(([tool, { searchable }]) => [tool, () => searchable().catalog]),
) as Record<DataToolName, () => Catalog<Named>>;

/** A request that was understood, but cannot be served as asked, is an outcome too: another tool may be tried. */
export type Outcome = Resolution | Refusal | InvalidRequest;

/** A call whose words have been read. Each reading of them is made when first asked for, and never again. */
export interface Attempt {
  call: DataCall;
  requests: Requests;
  /** Of the words as they stand. */
  exact: () => Outcome;
  /** The same, or where nothing matched, of the words once they are mended. */
  outcome: () => Outcome;
  /** The same, or where nothing matched, with an unknown token taken for an id. */
  guess: () => Outcome;
}

const isUnmatched = (outcome: Outcome): boolean => isRefusal(outcome) && outcome.unmatched === true;

function attemptAt(call: DataCall, requests: Requests): Attempt {
  function settle(tolerance: Tolerance): Outcome {
    try {
      return (RESOLVERS[call.tool] as Resolver<DataToolName>).settle(call, requests, tolerance);
    } catch (error) {
      if (error instanceof InvalidRequest) return error;
      throw error;
    }
  }
  function loosened(stricter: Outcome, tolerance: Tolerance): Outcome {
    const looser = isUnmatched(stricter) ? settle(tolerance) : stricter;
    return isUnmatched(looser) ? stricter : looser;
  }
  const exact = once(() => settle('exact'));
  const outcome = once(() => loosened(exact(), 'mended'));
  return { call, requests, exact, outcome, guess: once(() => loosened(outcome(), 'guessed')) };
}

/** For a call from outside, whose words are still text. */
export function readCall(call: DataCall, today: string): Attempt {
  const [first = '', ...others] = subjectsOfCall(call);
  return attemptAt(call, [first, ...others].map((words) => readRequest(words, today)) as Requests);
}

/** A request put to one tool, with those of some arguments that the tool takes. */
export const putTo = (tool: DataToolName, request: Request, others?: object): Attempt =>
  attemptAt(callWith(tool, request.text, others), [request]);

export const isResolved = (outcome: Outcome): outcome is Resolution =>
  !(outcome instanceof InvalidRequest) && !isRefusal(outcome);

export function resolutionIn(attempt: Attempt): Resolution | undefined {
  const outcome = attempt.outcome();
  return isResolved(outcome) ? outcome : undefined;
}

export const resolutionOf = (call: DataCall, today: string): Resolution | undefined =>
  resolutionIn(readCall(call, today));
