import { expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';
import { noted, valuesOf } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useFigures();
const compare = (series, operation, more = {}) => product.call('compare_series', { series, operation, ...more });

test('one refused request refuses the call, and is named', async () => {
  expect(await compare(['cpi', 'unicorn population'])).toMatchObject({
    status: 'not_found',
    message: expect.stringContaining('Request 2, "unicorn population"'),
  });
});

test.each([
  [['m2', 'unemployment rate'], 'difference', /units differ/],
  [['gold', 'silver', 'corn'], 'ratio', /two series/],
  [['wages', 'm2'], 'deflate', /price index/],
  [['real gdp', 'cpi'], 'deflate', /already adjusted/],
  [['inflation', 'gold'], 'rebase', /cannot be rebased/],
  [['cpi since 2020', 'm2 since 2021'], 'align', /common dates/],
  [['Tesla high', 'Apple high'], 'difference', /whole series/],
  [['top 3 economies in 2020', 'Japan GDP'], 'align', /ranking/],
  [['gold'], 'correlation', /at least two/],
  [Array(13).fill('cpi'), 'align', /at most 12/],
])('%j cannot have the operation %s', async (series, operation, cause) => {
  expect(await compare(series, operation)).toMatchObject({ status: 'invalid', message: expect.stringMatching(cause) });
});

test('scales that could not be confirmed are not subtracted', async () => {
  product.sources.spoil(/\/data\//, status(503));
  expect((await compare(['m2', 'TOTRESNS'], 'difference')).message).toContain('not confirmed the scale');
});

test("a difference is in the first one's units, by the source's own scales", async () => {
  const result = await compare(['m2', 'TOTRESNS'], 'difference');
  expect(result.series[0]).toMatchObject({ id: 'computed', units: 'Billions of Dollars', latest: { value: 17_000 } });
  expect(noted(result, 'not_comparable')).toContain('seasonally adjusted');
});

test('sources meet at the coarsest frequency', async () => {
  const { series } = await compare(
    ['silver', 'cpi', { tool: 'economic_series', arguments: { series: 'GDPC1' } }],
    'align',
    { start: '2020', end: '2020-Q2' },
  );
  expect(series.map(({ values }) => values)).toEqual([
    [25, 25],
    [101, 104],
    [1000, 1010],
  ]);
  expect(series.map(({ dates }) => dates.join())).toEqual(Array(3).fill('2020-Q1,2020-Q2'));
});

test("a daily series is read on a weekly one's dates", async () => {
  const result = await compare(['mortgage rate', '10 year yield'], 'difference', {
    start: '2020-01-09',
    end: '2020-01-09',
  });
  expect(valuesOf(result)).toEqual({ '2020-01-09': 2.75 });
});

test('ratio, rebase and deflate', async () => {
  const window = { start: '2020-01', end: '2020-02' };
  expect((await compare(['gold', 'silver'], 'ratio', window)).series[0].values[0]).toBe(80);
  expect((await compare(['cpi', 'core cpi'], 'rebase', window)).series.map(({ values }) => values)).toEqual([
    [100, 101],
    [100, 100.5],
  ]);
  expect(valuesOf(await compare(['wages', 'inflation'], 'deflate', window))).toEqual({
    '2020-01': 30.3,
    '2020-02': 30,
  });
});

test('different currencies are flagged', async () => {
  expect(noted(await compare(['Apple', 'BHP']), 'not_comparable')).toContain('USD, AUD');
});

test.each([
  [['unemployment rate', 'fed funds rate'], 'correlation', { start: 2020, end: 2021 }, [1]],
  [['unemployment rate', 'fed funds rate'], 'correlation', { last: 12 }, [-1]],
  [['unemployment rate', '2 year yield'], 'align', { start: 2021, end: 2021 }, [4 + 17.5 / 8, 3]],
  [['Tesla return in 2022', 'silver return in 2022'], 'align', {}, [-40, 0]],
  [['Tesla return in 2022', 'silver return in 2022'], 'difference', {}, [-40, -40, 0]],
  [['Tesla volume', 'Apple volume'], 'ratio', { start: '2024-02', end: '2024-02' }, [1, 1]],
  [['payrolls', 'Tesla'], 'latest', { as_of: '2024-04-10' }, [154_950, 90]],
])('%j with %s and %j has the figures %j', async (series, operation, more, values) => {
  const { figures, message } = await compare(series, operation, more);
  expect(figures?.map(({ value }) => value) ?? message).toEqual(values);
});

test('latest gives each series its own newest value and the one before', async () => {
  const { series } = await compare(['real gdp', 'unemployment rate', '2 year yield'], 'latest');
  expect(series.map(({ dates }) => dates.join())).toEqual([
    '2024-Q4,2025-Q1',
    '2025-04,2025-05',
    '2025-06-12,2025-06-13',
  ]);
});
