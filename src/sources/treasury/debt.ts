import type { Download } from '../../net/types.js';
import type { Observations } from '../../series/types.js';
import { agencyPolicy } from '../agency.js';
import { check, dataOf, dayOf, HOUR, numberOf, observationsOf } from '../reading.js';

const FISCAL_DATA = agencyPolicy('treasury', 'The US Treasury');

const TABLE = 'https://api.fiscaldata.treasury.gov/services/api/fiscal_service/v2/accounting/od/debt_to_penny';
/** The most that a page holds: every business day since April 1993, until about 2033. */
const PAGE_ROWS = 10_000;

export interface Debt extends Observations {
  /** The oldest days did not fit on the page. */
  isCut: boolean;
}

/** One amount of "Debt to the Penny", in dollars, for each business day. */
export function dailyDebt(field: string): Download<Debt> {
  type Body = { data: Record<string, string>[]; meta: { count: number; 'total-pages': number } };
  return {
    source: FISCAL_DATA,
    url: `${TABLE}?fields=record_date,${field}&sort=-record_date&page[size]=${PAGE_ROWS}`,
    read(reply) {
      const { data, meta } = JSON.parse(dataOf(reply)) as Body;
      check(data.length > 0 && data.length === meta.count, 'only part of the table');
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
