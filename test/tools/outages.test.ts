import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { decode, encode } from '../../src/net/cache/store.js';
import { noted, temporaryFolder, useProduct } from '../support/product.js';
import { edited, status } from '../support/sources.js';
import { US_PUBLISHERS } from '../support/us-publishers.js';

const product = useProduct({ hosts: US_PUBLISHERS });
const YEAR = { start: '2024', end: '2024' };
const without = (rows) => edited(rows, '');

test('an old copy of the whole window beats a publisher that has part of it', async () => {
  const runner = product.runner();
  const ask = () => runner.result('economic_series', { series: 'DGS10', start: '1995' });
  await ask();
  vi.setSystemTime(Date.now() + 31 * 60_000);
  product.sources.spoil(/stlouisfed/, status(403));
  const result = await ask();
  expect([result.series[0].source, noted(result, 'stale_copy')]).toEqual(['FRED', expect.stringContaining('403')]);
});

test.each([
  ['FRED', 'economic_series', { series: 'UNRATE' }, /fredgraph/, without(/2024-03-01.*\n/g)],
  ['FRED, on days', 'economic_series', { series: 'DGS10' }, /fredgraph/, without(/2024-03-1.*\n/g)],
  ['FRED, altogether', 'economic_series', { series: 'UNRATE' }, /fredgraph/, without(/^\d.*\n/gm)],
  ['the ECB', 'price_history', { symbol: 'eur/usd in 2024' }, /ecb/, without(/^.*2024-03-.*\n/gm)],
])('rows that %s leaves out are asked for again', async (_, tool, args, host, spoil) => {
  const { series } = await product.call(tool, args);
  product.sources.spoil(host, spoil, 1);
  expect((await product.call(tool, args)).series[0].dates).toEqual(series[0].dates);
  expect(product.sources.count(host)).toBe(3);
});

describe('while FRED is down', () => {
  const down = () => product.sources.spoil(/stlouisfed/, status(403));
  beforeEach(down);

  test.each([
    ['a column', 'DGS10', /treasury/, edited('10 Yr', '10 Year')],
    ["a month's cells", 'DGS10', /treasury/, edited(/^(03\/.*)4\.30/gm, '$1')],
    ["a month's rows", 'DGS10', /treasury/, without(/^03\/.*\n/gm)],
    ["the year's end", 'DGS10', /treasury/, without(/^1[12]\/.*\n/gm)],
    ['a month', 'UNRATE', /bls/, without(/\{"year":"2024","period":"M03"[^}]*\},/g)],
    ['a week', 'DFF', /newyorkfed/, without(/\{"effectiveDate":"2024-04-1[5-9]"[^}]*\},/g)],
  ])('a reply without %s gives no answer for %s', async (_, series, host, spoil) => {
    product.sources.spoil(host, spoil);
    const result = await product.call('economic_series', { series, ...YEAR }, { PLAINSERIES_TIMEOUT_MS: '600' });
    expect(result.status).toBe('unavailable');
  });

  test('an empty decade between two others is a hole', async () => {
    const empty = { seriesID: 'LNS14000000', data: [] };
    const body = { status: 'REQUEST_SUCCEEDED', message: ['No Data Available'], Results: { series: [empty] } };
    product.sources.spoil(/startyear=2006/, (response) => response.end(JSON.stringify(body)));
    const { message } = await product.call('economic_series', { series: 'UNRATE', start: '2000' });
    expect(message).toContain('nothing between 2005-12 and 2016-01');
  });

  test.each([
    ['DGS10', /treasury/, (body) => body.replace('10 Yr', '10 Year')],
    ['DFF', /newyorkfed/, (body) => body.replace(/\{"effectiveDate":"2024-04[^}]*\},/g, '')],
  ])('a stored reply for %s that has a hole is fetched again', async (series, host, spoil) => {
    const env = { PLAINSERIES_CACHE: temporaryFolder() };
    const ask = async () => (await product.call('economic_series', { series, ...YEAR }, env)).series[0].dates;
    const whole = await ask();
    const folder = join(env.PLAINSERIES_CACHE, 'v1');
    const path = join(folder, readdirSync(folder)[0]);
    const text = readFileSync(path, 'utf8');
    const stored = decode(text, JSON.parse(text.split('\n')[0]).url);
    writeFileSync(path, encode({ ...stored, body: spoil(stored.body) }));
    expect(await ask()).toEqual(whole);
    expect(product.sources.count(host)).toBe(2);
  });

  test.each(['UNRATE', 'DGS10', 'SOFR'])('what was stored of %s still answers in the next year', async (series) => {
    const env = { PLAINSERIES_CACHE: temporaryFolder() };
    const before = await product.call('economic_series', { series, start: '2025' }, env);
    vi.setSystemTime('2026-01-02T12:00:00Z');
    const after = await product.call(
      'economic_series',
      { series, start: '2025' },
      { ...env, PLAINSERIES_OFFLINE: '1' },
    );
    expect(after.series[0].latest).toEqual(before.series[0].latest);
    expect(noted(after, 'stale_copy')).toContain('OFFLINE');
  });

  test.each([
    [503, 2],
    [500, 1],
  ])('HTTP %i from BLS costs %i requests, however many series and decades', async (code, requests) => {
    product.sources.spoil(/bls/, status(code));
    await product.call('compare_series', { series: ['UNRATE', 'PAYEMS', 'CIVPART'], start: '1990' });
    expect(product.sources.count(/bls/)).toBe(requests);
  });
});

test('HTTP 500 from the OECD is not tried again', async () => {
  product.sources.spoil(/oecd/, status(500));
  await product.call('world_economy', { indicator: 'latest Japan inflation' });
  expect(product.sources.count(/oecd/)).toBe(2);
});

test('the IMF is asked for the years of a ranking, and for all of one country', async () => {
  await product.call('ask', { question: 'which country had the highest inflation in June 2024' });
  await product.call('world_economy', { indicator: 'IMF Kenya inflation in June 2024' });
  const queries = product.sources.log.filter(({ url }) => /imf.*CPI/.test(url)).map(({ url }) => new URL(url).search);
  expect(queries).toEqual(['?startPeriod=2023-01&endPeriod=2024-12', '']);
});

test('Yahoo is asked for under 100 years, but for the S&P 500', async () => {
  for (const symbol of ['silver', 'S&P 500']) await product.call('price_history', { symbol, start: '1900' });
  const years = product.sources.log.map(({ url }) => {
    const query = new URL(url).searchParams;
    return (query.get('period2') - query.get('period1')) / (365 * 86_400);
  });
  expect(years.map((length) => length < 100)).toEqual([true, false]);
});

test("Yahoo's 429 comes with advice", async () => {
  product.sources.spoil(/yahoo/, status(429));
  const { message } = await product.call('price_history', { symbol: 'silver' }, { PLAINSERIES_TIMEOUT_MS: '500' });
  expect(message).toMatch(/HTTP 429.*another network/);
});
