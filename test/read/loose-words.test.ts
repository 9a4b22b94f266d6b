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
  ['total inflation under Biden', { kind: 'percent_change', start: '2021-01' }],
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

test.each(['how many times has M2 grown since 2021', 'unemployment in the first month of 2021 and the last'])(
  '"%s" asks for what no figure gives',
  async (query) => {
    expect(['not_found', 'invalid', 'ambiguous']).toContain((await find(query)).status);
  },
);

test.each([
  ['cost in yen of one dollar', ['USDJPY=X']],
  ['多少日元能换一美元', ['USDJPY=X']],
  ['against the dollar, how much did the euro fall in 2024', ['EURUSD=X']],
  ['which rose more against the dollar in 2024, the euro or the pound', ['EURUSD=X', 'GBPUSD=X']],
  ['when did the yen drop below 150 to the dollar', ['USDJPY=X']],
  ['美联储2022年加息多少个基点', ['DFEDTARU']],
])('"%s" is of %j', async (query, ids) => {
  const { series, message } = await find(query);
  expect(series?.map(({ id }) => id) ?? message).toEqual(ids);
});

test.each([
  ['when did the yen fall below 155', 'above'],
  ['when did USD/JPY fall below 155', 'below'],
  ['when did the euro fall below 1.05', 'below'],
])('"%s" looks for a rate %s it', async (words, side) => {
  expect((await find(words)).formula).toContain({ above: '>', below: '<' }[side]);
});

test.each([
  ['was unemployment above its 12-month moving average in June 2022', [{ date: '2022-06' }, { date: '2022-06' }]],
  ['current unemployment compared with the 2021 average', [{ kind: 'value', date: '2025-05' }, { kind: 'mean' }]],
  ['fed funds rate now and at its 2022 peak', [{ date: '2025-05' }, { kind: 'max', value: 6 }]],
  ['how much did Tesla rise from its 2022 low to its 2024 high', [{ value: near(60) }]],
  ['jobs added in 2021 and 2022 combined', [{ value: near(2400) }]],
  ['美国失业率比一年前高吗', [{ start: '2024-05', end: '2025-05' }]],
  ['is inflation accelerating', [{ kind: 'change', start: '2024-05' }]],
  [
    'Japan GDP 2020, Germany 2021',
    [
      { area: 'JPN', date: '2020' },
      { area: 'DEU', date: '2021' },
    ],
  ],
])('"%s" gives just %j', async (question, expected) => {
  const { figures, message } = await ask(question);
  expect(figures ?? message).toMatchObject(expected);
});
