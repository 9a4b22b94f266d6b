import { DAILY_DEBT, type DailyDebt } from '../../catalog/fred/daily-debt.js';
import type { Download } from '../../net/types.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Observations } from '../../series/types.js';
import { check, dataOf, dayOf, HOUR, numberOf, observationsOf } from '../reading.js';
import { eachUsSeries } from '../us-series.js';
import { POLICY } from './policy.js';

const TABLE = 'https://api.fiscaldata.treasury.gov/services/api/fiscal_service/v2/accounting/od/debt_to_penny';
/** The most that a page holds: every business day since April 1993, until about 2033. */
const PAGE_ROWS = 10_000;

interface Debt extends Observations {
  /** The oldest days did not fit on the page. */
  isCut: boolean;
}

/** One amount of "Debt to the Penny", in dollars, for each business day. */
function dailyDebt(field: string): Download<Debt> {
  type Body = { data: Record<string, string>[]; meta: Record<'count' | 'total-count' | 'total-pages', number> };
  return {
    source: POLICY,
    url: `${TABLE}?fields=record_date,${field}&sort=-record_date&page[size]=${PAGE_ROWS}`,
    read(reply) {
      const { data, meta } = JSON.parse(dataOf(reply)) as Body;
      const isWhole = data.length === meta.count && meta.count === Math.min(meta['total-count'], PAGE_ROWS);
      check(data.length > 0 && isWhole, 'only part of the table');
      return {
        ...observationsOf(
          data.map((row) => [dayOf(row.record_date), row[field] === 'null' ? undefined : numberOf(row[field])]),
        ),
        isCut: meta['total-pages'] > 1,
      };
    },
    lifetimeMs: () => 3 * HOUR,
  };
}

export const loadDebt = eachUsSeries(async ({ id }, { downloader, window, vintage, offer }) => {
  const { field, quarterly } = DAILY_DEBT.get(id) as DailyDebt;
  const longer = offer('economic_series', quarterly, { ...window, frequency: undefined });
  if (vintage)
    throw new InvalidRequest('The daily debt has no vintages. Leave `as_of` out, or ask for the quarterly series.', {
      next: [longer],
    });
  const fetched = await downloader.get(dailyDebt(field));
  const { dates, values, isCut } = fetched.value;
  return {
    ...fetched,
    value: { frequency: 'daily', dates, values },
    said: { startsBecause: `The quarterly series, ${quarterly}, goes further back.`, cut: isCut || undefined },
    next: window.start && window.start < (dates[0] ?? '') ? [longer] : [],
  };
});
