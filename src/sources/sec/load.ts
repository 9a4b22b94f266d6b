import { setImmediate } from 'node:timers/promises';
import { type AccountItem, accountUnit, itemTitled, titleOf } from '../../catalog/accounts.js';
import { type Filed, NOWHERE, type Offering } from '../../catalog/offering.js';
import type { Call } from '../../result/calls.js';
import { NoData, NotFound, Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { daysBetween } from '../../series/periods.js';
import { spokenDate } from '../../series/spoken-dates.js';
import type { Archive, Observations } from '../../series/types.js';
import { eachOffering } from '../reading.js';
import type { Access, LoadRequest, Published } from '../source.js';
import { type Accounts, accountsOf, asFiledBy, type Row, rowsOf } from './accounts.js';
import { type Facts, type Filer, factsOf, filers } from './api.js';
import { isNear } from './fiscal.js';

const NEEDS_ADDRESS =
  'The SEC was not asked: it wants an e-mail address from every caller. Set PLAINSERIES_CONTACT to yours.';

const OWN_SHARES = 'A foreign filer counts its own shares, of which a US depositary share may hold more or fewer.';

/** A period of whole weeks ends within so many days of its month's end. */
const MONTH_END_DAYS = 22;

const standing = new WeakMap<Facts, Accounts>();

function accountsOn(facts: Facts, vintage: string | undefined): Accounts {
  const accounts = standing.get(facts) ?? accountsOf(facts);
  standing.set(facts, accounts);
  return vintage ? asFiledBy(accounts, vintage) : accounts;
}

/** The fiscal period's name, or that of the calendar period which holds most of it. */
function dateOf({ year: { year, lead }, quarter }: Row, calendar = false): string {
  if (!quarter) return String(calendar ? year - Math.ceil((lead - 2) / 4) : year);
  const count = year * 4 + quarter - 1 - (calendar ? lead : 0);
  return `${Math.floor(count / 4)}-Q${(count % 4) + 1}`;
}

/** Where a company moved its year's end, two periods may share a name. The later one has it. */
const byDate = (rows: Row[], calendar?: boolean): Map<string, Row> =>
  new Map(rows.map((row) => [dateOf(row, calendar), row]));

function notReported(company: string, { instead, title }: AccountItem, { ticker }: Filed, vintage?: string): NoData {
  const formula = instead?.replace(/"([^"]+)"/g, (_, other) => `"$${ticker} ${other}"`);
  const next: Call[] = formula && !vintage ? [{ tool: 'calculate', arguments: { formula } }] : [];
  const why = vintage
    ? `had filed no ${title} with the SEC by ${vintage}`
    : `reports no ${title} under the standard tags of its SEC filings`;
  return new NoData(`${company} ${why}.`, { next });
}

/** A date in the question must be one on which a period really ended. */
function requireEnd(rows: Row[], day: string, company: string): void {
  if (rows.some(({ end }) => isNear(end, day, MONTH_END_DAYS))) return;
  const nearest = rows.reduce((a, b) =>
    Math.abs(daysBetween(a.end, day)) < Math.abs(daysBetween(b.end, day)) ? a : b,
  );
  const period = nearest.quarter ? 'quarter' : 'year';
  throw new NoData(
    `${company} has filed no such figure for a ${period} that ended about ${spokenDate(day)}. The nearest ended on ${spokenDate(nearest.end)}.`,
  );
}

/** What is to be said of the values that the answer reads. */
function notesOn(rows: Map<string, Row>, { window: { start, end = '9999' } }: LoadRequest, more: string[]): Note[] {
  const until = [...rows].filter(([date]) => firstDay(date) <= end);
  const read = start ? until.filter(([date]) => lastDay(date) >= start) : until.slice(-1);
  return [...new Set(read.flatMap(([, { caveats }]) => caveats)), ...more].map((text) => ({ code: 'assumed', text }));
}

const observationsOf = (rows: Map<string, Row>): Observations => ({
  dates: [...rows.keys()],
  values: [...rows.values()].map(({ value }) => value),
});

/** Every filing is in the one reply, so this costs no request. */
const archiveOf = (rows: Map<string, Row>, rowsOn: (day: string) => Map<string, Row>): Archive => ({
  firstDays: (dates) => Promise.resolve(dates.map((date) => rows.get(date)?.firstFiled)),
  async asOn(days) {
    const all: Observations[] = [];
    for (const day of days) {
      await setImmediate();
      all.push(observationsOf(rowsOn(day)));
    }
    return all;
  },
});

function publishedOf(offering: Offering, filer: Filer, facts: Facts, request: LoadRequest): Published {
  const filed = offering.filed as Filed;
  const { company = filer.name, calendar, endsOn } = filed;
  const item = itemTitled(filed.item) as AccountItem;
  const accounts = accountsOn(facts, request.vintage);
  const { annual, quarterly, isSplit } = rowsOf(accounts, item);
  if (annual.length + quarterly.length === 0) throw notReported(company, item, filed, request.vintage);
  const frequency = offering.frequency === 'annual' ? 'annual' : 'quarterly';
  const own = { annual, quarterly }[frequency];
  if (own.length === 0) throw new NoData(`${company} has filed no ${offering.frequency} figures of ${item.title}.`);
  if (endsOn) requireEnd(own, endsOn, company);
  const rows = byDate(own, calendar);
  const title = titleOf(company, item.title);
  const years = calendar ? [] : annual;
  return {
    offering,
    area: NOWHERE,
    title,
    name: title,
    unit: { ...accountUnit(item, accounts.currency), split: isSplit || undefined },
    url: `https://www.sec.gov/cgi-bin/browse-edgar?action=getcompany&CIK=${filer.cik}`,
    frequency,
    ...observationsOf(rows),
    archive: () => archiveOf(rows, (day) => byDate(rowsOf(asFiledBy(accounts, day), item)[frequency], calendar)),
    startsBecause: 'Tagged filings began in 2009, and go back only a few years before a company first made one.',
    fiscal: {
      company,
      periods: Object.fromEntries(
        [...byDate(years), ...byDate(quarterly, calendar), ...rows].map(([date, row]) => [
          date,
          { name: dateOf(row), end: row.end, value: row.value },
        ]),
      ),
    },
    notes: notesOn(rows, request, item.measure && accounts.isForeign ? [OWN_SHARES] : []),
  };
}

/** Why a last quarter of the window has no figure per share, though its year has. */
function underivedNotes(
  { offering, frequency, fiscal }: Published,
  { window: { start, end = '9999' } }: LoadRequest,
): Note[] {
  const periods = fiscal?.periods ?? {};
  const isLacking = (date: string): boolean =>
    date.length === 4 && lastDay(date) >= (start ?? '9999') && lastDay(date) <= end && !periods[`${date}-Q4`];
  const text =
    'A fourth quarter that is not filed is left out where the count of shares moved, or the figure does not add up over quarters.';
  const isOfShares = itemTitled(offering.filed?.item ?? '')?.measure;
  return frequency === 'quarterly' && isOfShares && Object.keys(periods).some(isLacking) ? [{ code: 'gap', text }] : [];
}

export async function listOfFilers({ downloader, settings }: Access): Promise<Map<string, Filer>> {
  const wouldAsk = !settings.offline && !settings.disabled.includes(filers.source.name);
  if (wouldAsk && !settings.contact?.includes('@')) throw new Unavailable(NEEDS_ADDRESS);
  return (await downloader.get(filers)).value;
}

export const load = eachOffering(async (offering, _, request) => {
  const { ticker } = offering.filed as Filed;
  const filer = (await listOfFilers(request)).get(ticker);
  if (!filer)
    throw new NotFound(
      `The SEC lists no company with the ticker ${ticker}, and only accounts that are filed there are served.`,
    );
  const facts = await request.downloader.get(factsOf(filer));
  const published = publishedOf(offering, filer, facts.value, request);
  return { ...facts, value: [published], notes: underivedNotes(published, request) };
});
