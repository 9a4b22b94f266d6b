import { expect, test } from 'vitest';
import { economicSeries, findSeries, InvalidRequest, NotFound } from '../../src/index.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

test.each([
  [{}, /needs `series`/],
  [{ series: '  ' }, /blank/],
  [{ series: 'x'.repeat(501) }, /over 500/],
  [{ series: '../../data/GDP' }, /path/],
  [{ series: 'cpi', strat: '2020' }, /no argument "strat".*start/],
  [{ series: 'cpi', start: 'soon' }, /2024-Q3/],
  [{ series: 'cpi', start: '1492' }, /1700 to 2100/],
  [{ series: 'cpi', last: 0 }, /whole number/],
  [{ series: 'cpi', transform: 'square' }, /one of level/],
])('%j is invalid, and nothing is fetched', async (args, cause) => {
  expect(await product.call('economic_series', args)).toMatchObject({
    status: 'invalid',
    message: expect.stringMatching(cause),
  });
  expect(product.sources.log).toEqual([]);
});

test('arguments as people type them give the same result', async () => {
  const clean = await product.call('economic_series', {
    series: 'cpi',
    start: '2024-03',
    transform: 'pct_change',
    last: 3,
  });
  const typed = await product.call('economic_series', {
    series: ' CPI ',
    start: 'March 2024',
    transform: 'Pct Change',
    last: '3',
    end: null,
  });
  expect(typed.series[0].values).toEqual(clean.series[0].values);
});

test('the library throws its refusals and returns its answers', async () => {
  const options = { env: product.sources.env };
  await expect(economicSeries({ series: 'silver price' }, options)).rejects.toBeInstanceOf(NotFound);
  await expect(economicSeries({ series: '' }, options)).rejects.toBeInstanceOf(InvalidRequest);
  const { next } = await findSeries({ query: 'jobless rate' }, options);
  expect(product.sources.log).toEqual([]);
  expect((await economicSeries(next[0].arguments, options)).series[0].latest).toEqual({ date: '2025-05', value: 12 });
});
