// The two requests, and their replies verified.
import type { Download, Reply } from '../../net/types.js';
import { NoData } from '../../result/errors.js';
import { check, dataOf, dayOf, HOUR, LIFETIMES } from '../reading.js';
import { POLICY } from './policy.js';
import { TAGS } from './tags.js';

export interface Filer {
  cik: number;
  name: string;
}

/** One number in one filing. */
export interface Fact {
  /** A balance has none. */
  start?: string;
  end: string;
  value: number;
  /** A currency, also for an amount per share, or `shares`. */
  unit: string;
  filing: string;
  filed: string;
  /** For an annual report: the fiscal year that the filer gave it. It says nothing of the fact's own period. */
  reportOf?: number;
  form: string;
}

/** By tag. */
export type Facts = Map<string, Fact[]>;

interface RawFact {
  start?: string;
  end: string;
  val: unknown;
  accn: string;
  fy?: number;
  form: string;
  filed: string;
}

export const filers: Download<Map<string, Filer>> = {
  source: POLICY,
  url: 'https://www.sec.gov/files/company_tickers.json',
  read(reply) {
    const rows = Object.values<{ cik_str: number; ticker: string; title: string }>(JSON.parse(dataOf(reply)));
    check(
      rows.length > 0 && rows.every(({ cik_str, ticker, title }) => Number.isInteger(cik_str) && ticker && title),
      'a list of tickers that is not one',
    );
    return new Map(rows.map(({ cik_str, ticker, title }) => [ticker, { cik: cik_str, name: title }]));
  },
  lifetimeMs: () => 24 * HOUR,
};

/** Proxy statements and prospectuses repeat a few figures, rounded or in the wrong scale. */
const STATEMENTS = /^(?:10-[KQ]|[24]0-F|[68]-K)/;
const ANNUAL_REPORTS = /^(?:10-K|[24]0-F)/;

function factOf({ start, end, val, accn, fy, form, filed }: RawFact, unit: string): Fact {
  check(typeof val === 'number' && Number.isFinite(val), 'a value that is not a number');
  return {
    start: start && dayOf(start),
    end: dayOf(end),
    value: val,
    unit: unit.replace('/shares', ''),
    filing: accn,
    form,
    filed: dayOf(filed),
    reportOf: ANNUAL_REPORTS.test(form) ? (fy ?? 0) : undefined,
  };
}

const OPENING = new RegExp(`"(${[...TAGS].join('|')})"\\s*:\\s*\\{`, 'g');

/** Parsing a whole reply would hold up every other caller, and nine tenths of it are other tags. So only ours are cut out. */
function factsIn(body: string): Facts {
  const facts: Facts = new Map();
  const closing = /\]\s*\}\s*\}|"units"\s*:\s*\{\s*\}\s*\}/g;
  for (const { 0: opening, 1: tag = '', index } of body.matchAll(OPENING)) {
    closing.lastIndex = index;
    check(closing.test(body), 'a reply that was cut short');
    const { units } = JSON.parse(body.slice(index + opening.length - 1, closing.lastIndex));
    const own = Object.entries<RawFact[]>(units).flatMap(([unit, all]) =>
      all.filter(({ form }) => STATEMENTS.test(form)).map((fact) => factOf(fact, unit)),
    );
    facts.set(tag, [...(facts.get(tag) ?? []), ...own]);
  }
  return facts;
}

function read(reply: Reply, { cik, name }: Filer): Facts {
  if (reply.status === 404) throw new NoData(`The SEC has no tagged accounts of ${name}.`);
  const body = dataOf(reply);
  check(Number(/"cik"\s*:\s*"?(\d+)/.exec(body)?.[1]) === cik, "another company's accounts");
  // Nowhere else do so many braces close.
  check(/(?:\}{5}|"facts":\{\}\})$/.test(body.slice(-200).replace(/\s/g, '')), 'a reply that was cut short');
  return factsIn(body);
}

export const factsOf = (filer: Filer): Download<Facts> => ({
  source: POLICY,
  url: `https://data.sec.gov/api/xbrl/companyfacts/CIK${String(filer.cik).padStart(10, '0')}.json`,
  read: (reply) => read(reply, filer),
  lifetimeMs: () => LIFETIMES.quarterly,
  isEmpty: ({ size }) => size === 0,
});
