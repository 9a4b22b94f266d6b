// us-employment.csv is the U.S. Bureau of Labor Statistics' Current Employment Statistics, a work of the US government.
// It is unchanged from vega-datasets 3.2.1 (https://github.com/vega/vega-datasets), which downloaded it on 11 November 2018.
import { readFile } from 'node:fs/promises';
import { NoData } from '../../result/errors.js';
import { once } from '../../words/once.js';
import { recordsOf } from '../csv.js';
import { numberOf, observationsOf } from '../reading.js';
import { eachUsSeries } from '../us-series.js';

const DOWNLOADED = '2018-11-11';
const HOLDS = 'US payroll employment, in total and by industry, from 2006 to 2015';

/** By FRED's id. All are monthly, seasonally adjusted and in thousands, as the catalog has them. */
const COLUMNS = new Map(
  Object.entries({
    PAYEMS: 'nonfarm',
    USPRIV: 'private',
    USGOOD: 'goods_producing',
    SRVPRD: 'service_providing',
    CES0800000001: 'private_service_providing',
    USMINE: 'mining_and_logging',
    USCONS: 'construction',
    MANEMP: 'manufacturing',
    DMANEMP: 'durable_goods',
    NDMANEMP: 'nondurable_goods',
    USTPU: 'trade_transportation_utilties',
    USWTRADE: 'wholesale_trade',
    USTRADE: 'retail_trade',
    CES4300000001: 'transportation_and_warehousing',
    CES4422000001: 'utilities',
    USINFO: 'information',
    USFIRE: 'financial_activities',
    USPBS: 'professional_and_business_services',
    USEHS: 'education_and_health_services',
    USLAH: 'leisure_and_hospitality',
    USSERV: 'other_services',
    USGOVT: 'government',
  }),
);

const records = once(async () =>
  recordsOf({ status: 200, body: await readFile(new URL('./us-employment.csv', import.meta.url), 'utf8') }),
);

export const load = eachUsSeries(async ({ id }, { vintage }) => {
  const column = COLUMNS.get(id);
  if (!column) throw new NoData(`The built-in sample has only ${HOLDS}. Leave out --sample to ask the real sources.`);
  if (vintage) throw new NoData(`The built-in sample has its values only as they stood on ${DOWNLOADED}.`);
  const rows = observationsOf((await records()).map((row) => [`${row.month}`.slice(0, 7), numberOf(row[column])]));
  const text = `From the built-in sample: ${HOLDS}, as BLS had it on ${DOWNLOADED}. It has been revised since.`;
  return {
    value: { frequency: 'monthly', ...rows },
    retrievedAt: `${DOWNLOADED}T00:00:00Z`,
    said: { startsBecause: 'The built-in sample runs from 2006 to 2015.' },
    notes: [{ code: 'other_source', text }],
  };
});
