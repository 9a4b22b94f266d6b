import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Instrument } from '../../src/catalog/entry.js';
import { INSTRUMENTS, NAMESAKE_TICKERS } from '../../src/catalog/markets/index.js';
import { namesakes } from '../../src/match/tools/instrument.js';
import { split } from '../../src/words/index.js';
import { firstProblem, table, type Verdict } from './reference.js';

type Row = Record<'symbol' | 'type' | 'currency', string>;

const TYPES: Record<string, string> = {
  FUTURE: 'future',
  INDEX: 'index',
  CRYPTOCURRENCY: 'crypto',
  ETF: 'fund',
  MUTUALFUND: 'fund',
  EQUITY: 'stock',
};
const MAJOR: Record<string, string> = { USX: 'USD', GBp: 'GBP', ZAc: 'ZAR', ILA: 'ILS' };
const GENERIC = new Set(split('inc corp co company group holdings the & and of'));

/** Registered names abbreviate and run words together, so one shared word or stem will do. */
function sharesWord({ title, names }: Instrument, registered: string): boolean {
  const theirs = registered.toLowerCase().replace(/[^a-z\d&]/g, '');
  return split(`${title} ${names}`).some((word) => !GENERIC.has(word) && theirs.includes(word.slice(0, 6)));
}

export function checkMarkets(folder: string): Record<string, Verdict[]> {
  const rows = table<Row>(folder, 'markets/instruments.jsonl', 'symbol');
  const sec = JSON.parse(readFileSync(join(folder, 'markets/recordings/sec/company_tickers-2026-06.json'), 'utf8'));
  const registered = new Map(Object.values<Record<string, string>>(sec).map(({ ticker, title }) => [ticker, title]));

  function judge(entry: Instrument): Pick<Verdict, 'wrong' | 'unconfirmed'> {
    const row = rows.get(entry.id);
    if (row) {
      const currency = MAJOR[row.currency] ?? row.currency;
      return {
        wrong: firstProblem(
          TYPES[row.type] !== entry.type && `is a ${row.type}`,
          !!currency && currency !== entry.currency && `is in ${currency}`,
        ),
      };
    }
    const name = entry.type === 'stock' ? registered.get(entry.id) : undefined;
    return name
      ? { wrong: firstProblem(!sharesWord(entry, name) && `is ${name}`) }
      : { unconfirmed: 'not in the tables' };
  }

  const types = [...new Set(INSTRUMENTS.map(({ type }) => type))];
  const verdicts = (type: string): Verdict[] =>
    INSTRUMENTS.filter((entry) => entry.type === type).map((entry) => ({
      id: entry.id,
      title: entry.title,
      ...judge(entry),
    }));
  const ids = new Set(INSTRUMENTS.map(({ id }) => id));
  const tickerNames = [...namesakes()]
    .filter(([name]) => registered.has(name) && !ids.has(name))
    .map(([id, { title }]) => ({
      id,
      title,
      wrong: firstProblem(!NAMESAKE_TICKERS.has(id) && `is the ticker of ${registered.get(id)}`),
    }));
  return {
    ...Object.fromEntries(types.map((type) => [`Markets, ${type}`, verdicts(type)])),
    'Markets, names that are tickers': tickerNames,
  };
}
