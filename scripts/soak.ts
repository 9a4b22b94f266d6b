// Many mixed calls against made-up sources that spoil one reply in five: soak.ts [CALLS]. docs/performance.md has the method.
import { deepStrictEqual } from 'node:assert';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { createServer } from '../src/mcp/server.js';
import { readSettings } from '../src/net/settings.js';
import type { Result } from '../src/result/result.js';
import { createRunner } from '../src/tools/run.js';
import { seeded } from '../test/support/random.js';
import { SPOILS, startSources } from '../test/support/sources.js';

const CALLS = Number(process.argv[2] ?? 20_000);
const AT_ONCE = 50;
const SAMPLES = 10;
const MOST_GROWTH_MB = 10;

const KINDS: [string, object][] = [2020, 2021, 2022, 2023, 2024].flatMap((start): [string, object][] => [
  ...['inflation', 'payrolls', '10 year yield', 'real gdp growth', 'silver price', 'interest rates'].map(
    (series): [string, object] => ['economic_series', { series, start }],
  ),
  ['economic_series', { series: 'payrolls', as_of: `${start + 1}-06-10` }],
  ['world_economy', { indicator: 'population', countries: ['Japan', 'Kenya', 'Germany'], start }],
  ['world_economy', { indicator: 'monthly Japan inflation', start }],
  ...['UK policy rate', 'ECB interest rate', 'German house prices', 'monthly Kenya inflation', 'Greek HICP'].map(
    (indicator): [string, object] => ['world_economy', { indicator, start, end: 2024 }],
  ),
  ['economic_outlook', { measures: ['inflation'], countries: ['Germany'], start }],
  ['economic_outlook', { measures: ['growth'], countries: ['Nigeria'], start }],
  ...['gold', 'Apple', 'euro to yen', 'silver in euros'].map((symbol): [string, object] => [
    'price_history',
    { symbol, start, end: 2024 },
  ]),
  ['compare_series', { series: ['gold', 'cpi'], operation: 'deflate', start, end: 2024 }],
  ...['Apple free cash flow', 'quarterly Apple diluted EPS'].map((words): [string, object] => [
    'ask',
    { question: `${words} in ${start}` },
  ]),
  ...[
    `average unemployment rate from ${start} to 2024`,
    `highest 10 year yield from ${start} to 2024`,
    `gold and silver prices in ${start}`,
    `how much did Japan's population grow from 2020 to ${Math.max(start, 2021)}`,
  ].map((question): [string, object] => ['ask', { question }]),
  ...[
    `mean((DGS10 - yoy("CPI"))[${start}:2024])`,
    `max(rolling(PAYEMS, 3, mean)[${start}:2024])`,
    `("gold" / "silver")[${start}:2024]`,
    `top(series("population", places=["JPN", "KEN", "DEU"])[${start}], 2)`,
  ].map((formula): [string, object] => ['calculate', { formula }]),
  ['find_series', { query: `German inflation in ${start}` }],
]);

const sources = await startSources();
const faults: string[] = [];
const runner = createRunner(readSettings({ ...sources.env, PLAINSERIES_CONTACT: 'soak@example.org' }), {
  onFault: (trace) => faults.push(trace),
});
const [near, far] = InMemoryTransport.createLinkedPair();
const client = new Client({ name: 'soak', version: '0' });
await Promise.all([createServer(runner).connect(far), client.connect(near)]);

const call = async ([name, args]: [string, object]): Promise<Result> =>
  (await client.callTool({ name, arguments: { ...args } })).structuredContent as Result;
const numbersOf = ({ status, figures, series }: Result): unknown => [
  status,
  figures?.map(({ kind, area, date, value }) => ({ kind, area, date, value })),
  series?.map(({ id, area, units, dates, values }) => ({
    id,
    area,
    units: units.toLowerCase().includes('percent'),
    dates,
    values,
  })),
];
const expected = new Map<unknown, unknown>();
for (const kind of KINDS) {
  const result = await call(kind);
  // A refusal would be the same every time, and prove nothing of the sources.
  if (['ask', 'calculate'].includes(kind[0]) && result.status !== 'ok')
    throw new Error(`${JSON.stringify(kind)}: ${result.message}`);
  expected.set(kind, numbersOf(result));
}

const pick = seeded(5);
const counts = { right: 0, stale: 0, unavailable: 0, wrong: 0, spoiled: 0, replies: 0 };
sources.spoil(/./, (response, reply) => {
  sources.log.length = 0;
  counts.replies += 1;
  const isSpoiled = pick([true, false, false, false, false]);
  counts.spoiled += Number(isSpoiled);
  if (isSpoiled) pick(Object.values(SPOILS))(response, reply);
  else response.writeHead(reply.status).end(reply.body);
});

// Otherwise the cache would answer nearly every call. Each call puts the clock on by twenty minutes.
const realNow = Date.now;
let started = 0;
globalThis.Date = new Proxy(Date, {
  construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [Date.now()]),
});
Date.now = () => realNow() + started * 20 * 60_000;

async function work(until: number): Promise<void> {
  while (started < until) {
    started += 1;
    const kind = pick(KINDS);
    const result = await call(kind);
    if (result.status === 'unavailable') counts.unavailable += 1;
    else {
      try {
        deepStrictEqual(numbersOf(result), expected.get(kind));
        counts[result.notes?.some(({ code }) => code === 'stale_copy') ? 'stale' : 'right'] += 1;
      } catch {
        counts.wrong += 1;
        console.error('WRONG', JSON.stringify(kind), result.message);
      }
    }
  }
}

const heap: number[] = [];
for (let sample = 1; sample <= SAMPLES; sample++) {
  await Promise.all(Array.from({ length: AT_ONCE }, () => work((CALLS * sample) / SAMPLES)));
  globalThis.gc?.();
  heap.push(Math.round(process.memoryUsage().heapUsed / 2 ** 20));
}
await Promise.all([client.close(), runner.close(), sources.close()]);

console.log(
  `${CALLS} calls: ${JSON.stringify(counts)}, ${faults.length} crashes\nHeap after each tenth, MB: ${heap.join(' ')}`,
);
const grew = (heap.at(-1) as number) - (heap[1] as number) > MOST_GROWTH_MB;
if (counts.wrong > 0 || faults.length > 0 || grew || counts.right < CALLS / 2)
  throw new Error(`The soak failed. ${faults[0] ?? ''}`);
