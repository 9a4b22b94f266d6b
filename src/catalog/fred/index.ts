import type { FredEntry } from '../entry.js';
import { BUSINESS } from './business.js';
import { CONSUMER_PRICES } from './consumer-prices.js';
import { CREDIT } from './credit.js';
import { FISCAL_AND_TRADE } from './fiscal-and-trade.js';
import { HOUSING } from './housing.js';
import { JOBS_AND_PAY } from './jobs-and-pay.js';
import { LABOR } from './labor.js';
import { MARKETS } from './markets.js';
import { MONEY } from './money.js';
import { NATIONAL_ACCOUNTS } from './national-accounts.js';
import { OTHER_PRICES } from './other-prices.js';
import { RATES } from './rates.js';

export { inState, STATE_FAMILIES } from './states.js';

/** Choices are offered in this order. */
export const FRED_ENTRIES: FredEntry[] = [RATES, CONSUMER_PRICES, LABOR, FISCAL_AND_TRADE, NATIONAL_ACCOUNTS, JOBS_AND_PAY, HOUSING, MONEY, CREDIT, BUSINESS, MARKETS, OTHER_PRICES].flat();
