import { NOWHERE, type Offering } from '../../catalog/offering.js';
import type { Download, Downloader, Fetched } from '../../net/types.js';
import { onCommonPeriods } from '../../series/common.js';
import { datesOf, rowsFrom } from '../../series/rows.js';
import type { Observations } from '../../series/types.js';
import { recordsOf } from '../csv.js';
import { aroundWindow } from '../prices.js';
import { check, checkNoRowsLost, checkNotAhead, dayOf, HOUR, madeFrom, numberOf, observationsOf } from '../reading.js';
import type { Delivery, LoadRequest } from '../source.js';
import { POLICY } from './policy.js';

/** The króna had no rate from 2008 to 2018. */
const ONCE_SUSPENDED = ['ISK'];

/** Units of a currency per euro, from the start of a year. */
function perEuro(currency: string, year: string | undefined): Download<Observations> {
  return {
    source: POLICY,
    url: `https://data-api.ecb.europa.eu/service/data/EXR/D.${currency}.EUR.SP00.A?format=csvdata&detail=dataonly${year ? `&startPeriod=${year}-01-01` : ''}`,
    read(reply) {
      if (reply.status === 404 || (reply.status === 200 && reply.body === '')) return { dates: [], values: [] };
      const rows = recordsOf(reply, 'CURRENCY', 'CURRENCY_DENOM', 'TIME_PERIOD', 'OBS_VALUE');
      check(
        rows.every((row) => row.CURRENCY === currency && row.CURRENCY_DENOM === 'EUR'),
        'another currency than the one asked for',
      );
      const rates = observationsOf(rows.map((row) => [dayOf(row.TIME_PERIOD), numberOf(row.OBS_VALUE)]));
      check(
        rates.values.every((rate) => rate > 0),
        'a rate that is not above zero',
      );
      checkNotAhead(rates);
      if (!ONCE_SUSPENDED.includes(currency)) checkNoRowsLost(rates.dates);
      return rates;
    },
    isEmpty: ({ dates }: Observations) => dates.length === 0,
    lifetimeMs: () => HOUR,
  };
}

/** The price of `base` in `quote`: the ratio of their euro rates on the same day. */
export async function fetchRate(
  base: string,
  quote: string,
  start: string | undefined,
  downloader: Downloader,
): Promise<Fetched<Observations>> {
  const legs = [base, quote].filter((code) => code !== 'EUR');
  const replies = await Promise.all(legs.map((code) => downloader.get(perEuro(code, start?.slice(0, 4)))));
  const rates = onCommonPeriods(replies.map(({ value }) => rowsFrom(value, 'daily')));
  const rate = (code: string, row: number): number => rates[legs.indexOf(code)]?.values[row] ?? 1;
  const dates = rates[0] ? datesOf(rates[0]) : [];
  return madeFrom(replies, { dates, values: dates.map((_, row) => rate(quote, row) / rate(base, row)) });
}

export async function loadRate(
  offering: Offering,
  pair: [string, string],
  loadRequest: LoadRequest,
): Promise<Delivery> {
  const { fetched, stopped } = await aroundWindow(loadRequest, ({ start }) =>
    fetchRate(...pair, start, loadRequest.downloader),
  );
  const market = { dividends: [], splits: [], fixed: true as const, stopped };
  const text = "A cross of the ECB's two euro reference rates of each day.";
  return {
    ...fetched,
    value: [{ ...fetched.value, frequency: 'daily', offering, area: NOWHERE, market }],
    notes: pair.includes('EUR') ? [] : [{ code: 'assumed', text }],
  };
}
