// Words whose meaning hangs on others that stand far from them.
import { expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();
const { ask } = product;
const near = (value) => expect.closeTo(value, 3);
const find = (query) => product.call('find_series', { query });

test.each([
  'average January unemployment rate',
  'average September Tesla return since 2021',
  'unemployment under Trump',
  'average GDP of Germany',
  "Japan's GDP in pounds",
  "Canada's inflation in Canadian dollars",
])('"%s" is refused', async (query) => {
  expect(['not_found', 'invalid', 'ambiguous']).toContain((await find(query)).status);
});

test.each([
  ['Q2 GDP growth in 2021', ['2021-Q2']],
  ['2022 unemployment rate in December', ['2022-12']],
  ['June unemployment 2021, 2022 and 2023', ['2021-06', '2022-06', '2023-06']],
  ['Q1 US GDP in 2023 vs 2024', ['2023-Q1', '2024-Q1']],
  ['what is the annual inflation rate', ['2025-05']],
  ['annual inflation in June 2022', ['2022-06']],
  ['annual inflation in 2022', ['2022']],
])('"%s" is of %j', async (question, dates) => {
  const { figures, message } = await ask(question);
  expect(figures?.slice(0, dates.length).map(({ date }) => date) ?? message).toEqual(dates);
});

test.each([
  ['monthly inflation rate in June 2022', { units: expect.stringContaining('previous month') }],
  ['monthly inflation rate since June 2022', { units: expect.stringContaining('year earlier') }],
  ['average monthly job growth in 2022', { kind: 'mean', value: near(100) }],
  ['total inflation under Biden', { kind: 'percent_change', start: '2020-12' }],
  ['how much did Tesla fall in the 2022 crash', { kind: 'drawdown', value: near(-40) }],
  ['how much did Tesla go up in 2023 in dollars', { kind: 'change', value: near(15) }],
  ['fed funds rate peak after covid', { kind: 'max', date: '2022-01' }],
  ['GDP Q3 2023 saar', { id: 'GDP' }],
  ['when was the fed funds rate last 5% or higher', { kind: 'last_time', date: '2022-09' }],
  ['when did the fed funds rate bottom out', { kind: 'min', date: '2020-01' }],
  ['Is it true that unemployment hit 15% in 2021?', { id: 'UNRATE', kind: 'max' }],
])('"%s" is %j', async (question, figure) => {
  const { figures, message } = await ask(question);
  expect(figures?.[0] ?? message).toMatchObject(figure);
});

test.each([
  ["is inflation above the Fed's target", ['CPIAUCSL']],
  ["Japan's GDP in yen", ['NY.GDP.MKTP.CN']],
  ["how much bigger is China's GDP than Japan's in percent", ['NY.GDP.MKTP.CD', 'NY.GDP.MKTP.CD']],
  ['which is higher, wage growth or inflation', ['CES0500000003', 'CPIAUCSL']],
])('"%s" reads %j', async (query, ids) => {
  const { series, message } = await find(query);
  expect(series?.map(({ id }) => id) ?? message).toEqual(ids);
});
