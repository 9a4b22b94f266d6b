import { describe, expect, test } from 'vitest';
import { renderText } from '../../src/render/text.js';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited, status } from '../support/sources.js';

const product = useProduct();
const KEY = { FRED_API_KEY: 'made-up-key' };
const ask = (series, more = {}, env = {}) => product.call('economic_series', { series, ...more }, env);

describe('rejections', () => {
  test('the reply for another series is not served', async () => {
    product.sources.spoil(/fredgraph/, edited('UNRATE', 'CPIAUCSL'));
    const result = await ask('unemployment rate');
    expect(result).toMatchObject({
      status: 'unavailable',
      message: expect.stringMatching(/another series.*UNRATE.*fred\.stlouisfed\.org/),
    });
    expect(result.series).toBeUndefined();
  });

  test.each([{}, KEY])('an unknown id is not found, with %j', async (env) => {
    expect((await ask('NOSUCH123', {}, env)).status).toBe('not_found');
  });

  test('the log of a negative is refused', async () => {
    expect((await ask('trade balance', { transform: 'log' })).status).toBe('no_data');
  });

  test('a period without values says what there is', async () => {
    expect(await ask('cpi in 1999')).toMatchObject({
      status: 'no_data',
      message: expect.stringContaining('from 2020-01 to 2025-05'),
    });
  });

  test('a missing vintage never falls back to revised data', async () => {
    expect((await ask('payrolls as of 2020-06-01')).status).toBe('no_data');
    expect(product.sources.count(/fredgraph\.csv\?id=PAYEMS$/)).toBe(0);
  });

  test('another vintage than the one asked for is not served', async () => {
    product.sources.spoil(/alfred/, edited('20240610', '20250610'));
    expect((await ask('payrolls as of 2024-06-10')).status).toBe('unavailable');
  });

  test('a bad key is named but not shown', async () => {
    const result = await ask('cpi', {}, { FRED_API_KEY: 'wrong-secret' });
    expect(result.message).toContain('FRED_API_KEY');
    expect(JSON.stringify(result)).not.toContain('wrong-secret');
  });
});

describe.each([
  ['keyless', {}],
  ['with a key', KEY],
])('%s', (_, env) => {
  test.each([
    ['level', 148, /Index/],
    ['change', 1, /change from the previous month, index points/],
    ['pct_change', 100 / 147, /percent change from the previous month/],
    ['yoy', 1200 / 136, /percent change from a year earlier/],
    ['yoy_change', 12, /change from a year earlier, index points/],
    ['annualized', 100 * ((148 / 147) ** 12 - 1), /annualized/],
    ['log', Math.log(148), /natural log/],
    ['rebase', 100, /2024-01 = 100/],
  ])('%s has its first value, and its units follow', async (transform, value, units) => {
    const { series } = await ask('cpi in 2024', { transform }, env);
    expect(series[0].dates[0]).toBe('2024-01');
    expect(series[0].values[0]).toBeCloseTo(value, 4);
    expect(series[0].units).toMatch(units);
  });

  test('a vintage is served as it was published', async () => {
    const { series } = await ask('payrolls', { as_of: '2024-06-10' }, env);
    expect(series[0]).toMatchObject({ vintage: '2024-06-10', latest: { date: '2024-05', value: 155_150 } });
  });

  test("a raw id carries the source's own title", async () => {
    expect((await ask('MADEUP1', {}, env)).series[0]).toMatchObject({
      title: 'Widget Shipments',
      units: 'Thousands of Units',
    });
    expect(product.sources.count(/api\.stlouisfed/) > 0).toBe(env === KEY);
  });
});

test('lags go by the calendar, past a missing month', async () => {
  const result = await ask('inflation from September 2024 to November 2024');
  expect(valuesOf(result)).toEqual({
    '2024-09': expect.closeTo(1200 / 144, 4),
    '2024-11': expect.closeTo(1200 / 146, 4),
  });
  expect(noted(result, 'gap')).toContain('2024-10');
});

test('values are aggregated and then transformed', async () => {
  const result = await ask('core cpi', { frequency: 'annual', transform: 'pct_change', start: 2024 });
  expect(valuesOf(result)).toEqual({ 2024: expect.closeTo(1200 / 241.5, 4) });
  expect(noted(result, 'assumed')).toContain('2025 is unfinished');
});

test('a flow is summed, unless the call says otherwise', async () => {
  expect(valuesOf(await ask('quarterly trade balance in Q1 2020'))).toEqual({ '2020-Q1': -3003 });
  expect(valuesOf(await ask('quarterly trade balance in Q1 2020', { aggregate: 'end' }))).toEqual({ '2020-Q1': -1002 });
});

test('a change over a whole period needs no arithmetic by the caller', async () => {
  expect(valuesOf(await ask('how many jobs were added in 2024'))).toEqual({ 2024: 1200 });
  expect((await ask('cumulative inflation since 2020')).figures).toMatchObject([{ kind: 'percent_change', value: 64 }]);
  expect((await ask('peak inflation in 2022')).figures).toMatchObject([{ kind: 'max', date: '2022-01' }]);
});

test('the growth of a rate is a change in points', async () => {
  const { series } = await ask('unemployment rate yoy');
  expect(series[0]).toMatchObject({ units: expect.stringContaining('percentage points'), latest: { value: 1.5 } });
});

test('a finer frequency than the source has is said to be missing', async () => {
  expect(noted(await ask('monthly real gdp'), 'coarser_than_asked')).toContain('quarterly');
});

test("units that FRED has not confirmed are said to be the catalog's", async () => {
  product.sources.spoil(/\/data\//, status(503));
  expect(noted(await ask('m2'), 'units_unconfirmed')).toContain('M2SL');
});

test('a stopped series is flagged and its successor offered', async () => {
  const result = await ask('IOER');
  expect(noted(result, 'outdated')).toMatch(/2021-07-28/);
  expect(result.next[0].arguments.series).toBe('IORB');
  expect(noted(await ask('cpi'), 'outdated')).toBe('');
});

test('a licensed window shorter than the one asked for is explained', async () => {
  const result = await ask('S&P 500 since 2000');
  expect(noted(result, 'gap')).toContain('licence');
  expect(result.next[0].arguments.symbol).toBe('^GSPC');
});

test('a default answer is small and citable', async () => {
  const result = await ask('core inflation');
  expect(result.message).toBe('US core CPI inflation was 4.76% in May 2025.');
  expect(result.series[0].values).toHaveLength(24);
  expect(renderText(result)).toMatch(
    /Source: BLS, via FRED, retrieved 2025-06-16T\S+ https:\/\/fred\.stlouisfed\.org\/series\/CPILFESL/,
  );
  expect(Buffer.byteLength(renderText(result))).toBeLessThanOrEqual(1500);
});
