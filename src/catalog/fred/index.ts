import { saved } from '../../request/saved.js';
import type { FredEntry } from '../entry.js';
import { ABROAD } from './abroad.js';
import { ACCOUNTS_DETAIL } from './accounts-detail.js';
import { AVERAGE_PRICES } from './average-prices.js';
import { BANKS } from './banks.js';
import { BONDS } from './bonds.js';
import { BUSINESS } from './business.js';
import { CONSUMER_PRICES } from './consumer-prices.js';
import { CREDIT } from './credit.js';
import { FED_BALANCE_SHEET } from './fed-balance-sheet.js';
import { FINANCIAL_ACCOUNTS } from './financial-accounts.js';
import { FISCAL_AND_TRADE } from './fiscal-and-trade.js';
import { HOUSING } from './housing.js';
import { JOBS_AND_PAY } from './jobs-and-pay.js';
import { LABOR } from './labor.js';
import { LABOR_GROUPS } from './labor-groups.js';
import { LOAN_QUALITY } from './loan-quality.js';
import { MARKETS } from './markets.js';
import { MONEY } from './money.js';
import { MONEY_MARKETS } from './money-markets.js';
import { NATIONAL_ACCOUNTS } from './national-accounts.js';
import { ORDERS } from './orders.js';
import { OTHER_PRICES } from './other-prices.js';
import { packed, unpacked } from './packed.js';
import { PAYROLLS } from './payrolls.js';
import { PRODUCER_PRICES } from './producer-prices.js';
import { PRODUCTION } from './production.js';
import { PROJECTIONS } from './projections.js';
import { RATES } from './rates.js';
import { REGIONAL_PRICES } from './regions.js';
import { RETAIL } from './retail.js';
import { SURVEYS } from './surveys.js';
import { TRANSPORT } from './transport.js';
import { TURNOVER } from './turnover.js';
import { withTwins } from './twins.js';
import { UNCERTAINTY } from './uncertainty.js';
import { WORLD_COMMODITIES } from './world-commodities.js';

/** Choices are offered in this order. */
export const FRED_ENTRIES: FredEntry[] = unpacked(
  saved('US series', () =>
    packed(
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
        FED_BALANCE_SHEET,
        BONDS,
        CREDIT,
        PRODUCTION,
        ORDERS,
        LOAN_QUALITY,
        BANKS,
        FINANCIAL_ACCOUNTS,
        BUSINESS,
        RETAIL,
        TRANSPORT,
        SURVEYS,
        MARKETS,
        OTHER_PRICES,
        REGIONAL_PRICES,
        PRODUCER_PRICES,
        AVERAGE_PRICES,
        WORLD_COMMODITIES,
        MONEY_MARKETS,
        PROJECTIONS,
        UNCERTAINTY,
        ABROAD,
      ]
        .flat()
        .map(withTwins),
    ),
  )(),
);

/** An entry, and then each of its twins as an entry. */
export const publications = (entry: FredEntry): FredEntry[] => [
  entry,
  ...(entry.twins ?? []).map((twin) => ({ ...entry, ...twin })),
];
