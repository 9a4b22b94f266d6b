import { saved } from '../../request/saved.js';
import type { FredEntry } from '../entry.js';
import { ACCOUNTS_DETAIL } from './accounts-detail.js';
import { BUSINESS } from './business.js';
import { CONSUMER_PRICES } from './consumer-prices.js';
import { CREDIT } from './credit.js';
import { FISCAL_AND_TRADE } from './fiscal-and-trade.js';
import { HOUSING } from './housing.js';
import { JOBS_AND_PAY } from './jobs-and-pay.js';
import { LABOR } from './labor.js';
import { LABOR_GROUPS } from './labor-groups.js';
import { MARKETS } from './markets.js';
import { MONEY } from './money.js';
import { NATIONAL_ACCOUNTS } from './national-accounts.js';
import { ORDERS } from './orders.js';
import { OTHER_PRICES } from './other-prices.js';
import { PAYROLLS } from './payrolls.js';
import { PRODUCTION } from './production.js';
import { RATES } from './rates.js';
import { REGIONAL_PRICES } from './regions.js';
import { RETAIL } from './retail.js';
import { SURVEYS } from './surveys.js';
import { TRANSPORT } from './transport.js';
import { TURNOVER } from './turnover.js';

/** Choices are offered in this order. */
export const FRED_ENTRIES: FredEntry[] = saved('US series', () =>
  [
    RATES,
    CONSUMER_PRICES,
    LABOR,
    LABOR_GROUPS,
    TURNOVER,
    FISCAL_AND_TRADE,
    NATIONAL_ACCOUNTS,
    ACCOUNTS_DETAIL,
    PAYROLLS,
    JOBS_AND_PAY,
    HOUSING,
    MONEY,
    CREDIT,
    PRODUCTION,
    ORDERS,
    BUSINESS,
    RETAIL,
    TRANSPORT,
    SURVEYS,
    MARKETS,
    OTHER_PRICES,
    REGIONAL_PRICES,
  ].flat(),
)();

/** An entry, and then each of its twins as an entry. */
export const publications = (entry: FredEntry): FredEntry[] => [
  entry,
  ...(entry.twins ?? []).map((twin) => ({ ...entry, ...twin })),
];
