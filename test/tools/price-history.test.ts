import { expect, test } from 'vitest';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited, status } from '../support/sources.js';

const product = useProduct();
const price = (symbol, more = {}) => product.call('price_history', { symbol, ...more });

test('another symbol, or another type of instrument, is not served', async () => {
  product.sources.spoil(/SI%3DF/, edited('SI=F', 'SI'));
  expect((await price('silver')).status).toBe('unavailable');
  expect((await price('copper')).message).toMatch(/lists HG=F as a stock/);
});

test('when Yahoo fails, a related FRED series is offered and not substituted', async () => {
  product.sources.spoil(/yahoo/, status(403));
  const result = await price('WTI in 2024');
  expect(result).toMatchObject({ status: 'unavailable', message: expect.stringContaining('different') });
  expect(result.next[0]).toMatchObject({
    tool: 'economic_series',
    arguments: { series: 'DCOILWTICO', start: '2024-01-01' },
  });
});

test('a future is labelled as one, in the major unit', async () => {
  const { series } = await price('corn');
  expect(series[0]).toMatchObject({
    title: 'Corn futures',
    units: 'USD per bushel',
    currency: 'USD',
    latest: { value: 4.5 },
  });
});

test("dates are the exchange's", async () => {
  expect(valuesOf(await price('BHP on 2024-01-15'))).toEqual({ '2024-01-15': 15 });
});

test("today's bar and an unfinished month are provisional", async () => {
  expect(noted(await price('gold'), 'provisional')).toContain('2025-06-16');
  expect(noted(await price('monthly gold'), 'provisional')).toContain('2025-06');
  expect(noted(await price('gold in 2024'), 'provisional')).toBe('');
});

test('a hundredfold step is flagged', async () => {
  expect(noted(await price('Ocado in 2024'), 'suspect_value')).toContain('2024-06-03');
});

test("a return is the period's, not a day's", async () => {
  expect(valuesOf(await price('gold return in 2021'))).toEqual({ 2021: expect.closeTo(26_100 / 2261, 4) });
  expect((await price('gold return since 2021')).series[0].transform).toBe('rebase');
});

test('weekly bars are computed from the days', async () => {
  const { series } = await price('Apple', { start: '2020-01-06', end: '2020-01-10', frequency: 'weekly', ohlc: true });
  expect(series[0]).toMatchObject({
    dates: ['2020-01-10'],
    open: [102],
    high: [109],
    low: [101],
    values: [107],
    volume: [50],
  });
});

test('dividends and splits are listed, and `adjusted` applies the dividends', async () => {
  const { series } = await price('Apple in Q1 2024');
  expect(series[0]).toMatchObject({
    dividends: [{ date: '2024-02-09', value: 0.25 }],
    splits: [{ date: '2024-03-04', value: 4 }],
  });
  expect((await price('Apple in Q1 2024', { adjusted: true })).series[0].values[0]).toBe(series[0].values[0] / 2);
});

test.each([
  ['eur/usd', 1.25],
  ['usd/eur', 0.8],
  ['dollar to yen', 120],
  ['silver in euros', 20],
  ['silver in yen', 3000],
])('%s is %s', async (words, value) => {
  expect(valuesOf(await price(`${words} on 2024-03-01`))).toEqual({ '2024-03-01': value });
});
