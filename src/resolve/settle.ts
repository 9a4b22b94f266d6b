import { grammarOf } from '../request/recognisers/grammar.js';
import { PRICE_OPTIONS } from '../request/recognisers/prices.js';
import { type Request, readRequest } from '../request/request.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Catalog, Named } from '../words/index.js';
import { wordsOfCall } from './calls.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { outlookSearchable, settleEconomicOutlook } from './tools/economic-outlook.js';
import { nationalSearchable, settleEconomicSeries } from './tools/economic-series.js';
import { marketSearchable } from './tools/market-searchable.js';
import { settlePriceHistory } from './tools/price-history.js';
import { settleWorldEconomy, worldSearchable } from './tools/world-economy.js';

export const CATALOGS: Record<DataToolName, () => Catalog<Named>> = {
  economic_series: () => nationalSearchable().catalog,
  world_economy: () => worldSearchable().catalog,
  economic_outlook: () => outlookSearchable().catalog,
  price_history: () => marketSearchable().catalog,
} as Record<DataToolName, () => Catalog<Named>>;

const OF_PRICES = [grammarOf('prices', PRICE_OPTIONS)];

/** Runs one tool's own resolver. With `guess`, an unknown token shaped like an id passes through. */
export function settle(call: DataCall, today: string, guess = false): Resolution | Refusal {
  const read = (words: string): Request => readRequest(words, today);
  switch (call.tool) {
    case 'economic_series':
      return settleEconomicSeries(call, read(wordsOfCall(call)), guess);
    case 'world_economy':
      return settleWorldEconomy(call, read(wordsOfCall(call)));
    case 'price_history':
      return settlePriceHistory(call, readRequest(wordsOfCall(call), today, OF_PRICES), guess);
    case 'economic_outlook':
      return settleEconomicOutlook(
        call,
        (call.arguments.measures?.length ? call.arguments.measures : ['']).map(read),
        guess,
      );
  }
}

/** For a call that is only being considered: what is wrong with it does not matter. */
export function trySettle(call: DataCall, today: string): Resolution | Refusal | undefined {
  try {
    return settle(call, today);
  } catch (error) {
    if (error instanceof InvalidRequest) return undefined;
    throw error;
  }
}

export function resolutionOf(call: DataCall, today: string): Resolution | undefined {
  const outcome = trySettle(call, today);
  return outcome && !isRefusal(outcome) ? outcome : undefined;
}
