import { expect, test } from 'vitest';
import { economicSeries, findSeries, InvalidRequest, NotFound } from '../../src/index.js';
import { TOOLS } from '../../src/tools/declarations/index.js';
import { parseArguments } from '../../src/tools/declarations/parse-arguments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

test.each([
  [{}, /needs `series`/],
  [{ series: '  ' }, /blank/],
  [{ series: 'x'.repeat(501) }, /over 500/],
  [{ series: '\ufdfa'.repeat(30) }, /over 500/],
  [{ series: '．．／data' }, /path/],
  [{ series: 'cpi', start: new Date(Number.NaN) }, /not a date/],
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

test.each(['', ' ', 'null', 'None', 'undefined', null])('%j stands for an argument that is left out', (blank) => {
  const args = { indicator: 'gdp', countries: blank, start: blank, last: blank, transform: blank };
  expect(parseArguments(TOOLS.world_economy, args)).toEqual({ indicator: 'gdp' });
});

test.each([
  ['["Brazil", "Korea, Republic of"]', ['Brazil', 'Korea, Republic of']],
  [`['Brazil', "Côte d'Ivoire"]`, ['Brazil', "Côte d'Ivoire"]],
  ['[BRA, FRA]', ['BRA, FRA']],
  ['Korea, Republic of', ['Korea, Republic of']],
  [
    [76, '', 'NA', null],
    ['76', 'NA'],
  ],
])('the list %j is read as %j', (countries, items) => {
  expect(parseArguments(TOOLS.world_economy, { indicator: 'gdp', countries }).countries).toEqual(items);
});

test.each([
  [Array(301).fill('JPN'), /at most 300/],
  [Array(100).fill('a '.repeat(250)), /over 8000 characters in all/],
  [Array(100).fill('\ufdfa'.repeat(20)), /over 8000 characters in all/],
])('a list that is too large is refused unread', (countries, cause) => {
  expect(() => parseArguments(TOOLS.world_economy, { indicator: 'gdp', countries })).toThrow(cause);
});

test.each([new Date('2024-09-30'), new Date(2024, 8, 30), new Date(2024, 8, 30, 23, 59)])('%s is its day', (start) => {
  expect(parseArguments(TOOLS.economic_series, { series: 'cpi', start }).start).toBe('2024-09-30');
});
