// A made-up FRED and World Bank whose series are as long as the real ones, so that parsing and arithmetic cost what they really do.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { COUNTRIES } from '../../src/request/places/countries.js';
import { dayName, periodNumber, weekdayOf } from '../../src/series/days.js';
import { seeded } from '../../test/support/random.js';

export interface Size {
  /** The first year of FRED's series, and whether the daily ones have weekends. */
  since: number;
  allWeek: boolean;
  /** How many years the World Bank has for each country. */
  years: number;
}

export const LAST_YEAR = new Date().getUTCFullYear() - 2;

/** As the real DGS10, and as the World Bank's tables. */
export const REAL: Size = { since: 1962, allWeek: false, years: 64 };
/** Neither pandas nor a formula takes a year much before 1700, which bounds the larger. So the smaller is a tenth of that. */
export const SMALLER: Size = { since: 1981, allWeek: false, years: 32 };
export const LARGER: Size = { since: 1700, allWeek: true, years: 320 };

const MONTHLY = ['UNRATE', 'FEDFUNDS'];
const DAY_MS = 86_400_000;
const STEPS = Array.from({ length: 21 }, (_, at) => (at - 10) / 100);

/** A walk that is drawn back to 5, and is the same in every run. */
function walk(name: string): () => number {
  const pick = seeded(Buffer.from(name).reduce((seed, byte) => 31 * seed + byte, 0));
  let value = 5;
  return () => (value += pick(STEPS) + (5 - value) / 200);
}

function fredTable(ids: string[], { since, allWeek }: Size): string {
  const [first, walks] = [periodNumber(`${since}-01-01`), ids.map(walk)];
  const days = Array.from({ length: Math.floor(Date.now() / DAY_MS) - 2 - first }, (_, at) => first + at);
  const rows = days
    .filter((day) => (MONTHLY.includes(ids[0] ?? '') ? dayName(day).endsWith('-01') : allWeek || weekdayOf(day) % 6))
    .map((day) => [dayName(day), ...walks.map((next) => next().toFixed(2))]);
  return `${[['observation_date', ...ids], ...rows].join('\n')}\n`;
}

function worldPage(id: string, query: URLSearchParams, { years }: Size): string {
  const rows = COUNTRIES.filter(({ iso2 }) => iso2).flatMap(({ code, iso2, name }, rank) => {
    const next = walk(code);
    return Array.from({ length: years }, (_, ago) => ({
      indicator: { id, value: 'GDP per capita (current US$)' },
      country: { id: iso2, value: name },
      countryiso3code: code,
      date: String(LAST_YEAR - ago),
      value: (rank + 1) * 100 * next(),
    }));
  });
  const [page, size] = [Number(query.get('page')), Number(query.get('per_page'))];
  const about = { page, pages: Math.ceil(rows.length / size), per_page: size, total: rows.length };
  return JSON.stringify([about, rows.slice((page - 1) * size, page * size)]);
}

function bodyAt(url: string, size: Size): string | undefined {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const ids = searchParams.get('id')?.split(',');
  const [, indicator] = /country\/all\/indicator\/(.+)/.exec(pathname) ?? [];
  return ids ? fredTable(ids, size) : indicator && worldPage(indicator, searchParams, size);
}

/** `env` is all that a process under test is given. */
export async function startLongSources(size: Size): Promise<{ env: Record<string, string>; close: () => void }> {
  // Each reply is made once, so that making it is not timed.
  const bodies = new Map<string, string | undefined>();
  const server = createServer(({ url = '' }, response) => {
    const body = bodies.get(url) ?? bodyAt(url, size);
    bodies.set(url, body);
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const gateway = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: { PLAINSERIES_GATEWAY: gateway, PLAINSERIES_CACHE: 'memory', PLAINSERIES_PACING: 'off' },
    close: () => server.close().closeAllConnections(),
  };
}
