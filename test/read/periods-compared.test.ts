// Questions that set periods, places or every value of a period against something.
import { describe, expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();
const { ask } = product;
const near = (value) => expect.closeTo(value, 3);
const figuresOf = async (question) => {
  const result = await ask(question);
  return result.figures ?? result.message;
};

test.each([
  ['ask', 'top 3 countries by GDP combined'],
  ['ask', 'how far has Tesla fallen from its summer high'],
  ['ask', '$100 in 2021 in a year'],
  ['world_economy', 'US GDP vs China and Japan combined'],
  ['economic_outlook', 'China GDP as a percent of US GDP'],
])('%s refuses "%s"', async (tool, query) => {
  const { status } = await product.call('find_series', { query, ...(tool !== 'ask' && { tool }) });
  expect(['not_found', 'invalid', 'ambiguous']).toContain(status);
});

describe('two periods', () => {
  const returns = [
    { kind: 'percent_change', value: near(-40) },
    { kind: 'percent_change', value: near(20) },
  ];

  test.each([
    'Tesla return in 2022 vs 2023',
    'Tesla return in 2023 compared with 2022',
    'did Tesla rise more in 2023 than in 2022',
    'did Tesla do better in 2022 than 2023',
  ])('"%s" gives what moved within each', async (question) => {
    expect(await figuresOf(question)).toMatchObject(returns);
  });

  test.each(['how much did Tesla rise in 2023 compared with 2021', 'how much higher was Tesla in 2023 than in 2021'])(
    '"%s" is one change',
    async (question) => {
      expect(await figuresOf(question)).toMatchObject([{ value: near(-28) }]);
    },
  );

  test.each([
    ['how much more did Tesla rise in 2023 than in 2022', 60],
    ['how much more did Tesla rise in 2022 than in 2023', -60],
    ['how many times higher was Tesla in 2024 than in 2022', 1.6],
    ['how many times higher was Tesla in 2022 than in 2024', 0.625],
    ['how many times higher is Tesla now than in 2022', 1.6],
  ])('"%s" leads with the first named against the second', async (question, value) => {
    expect((await figuresOf(question))[0]).toMatchObject({ id: 'computed', value: near(value) });
  });

  test('an episode beside now is its mean', async () => {
    expect(await figuresOf('how does unemployment compare to the pandemic')).toMatchObject([
      { kind: 'value', date: '2025-05' },
      { kind: 'mean', start: '2020-03', end: '2023-05' },
    ]);
  });

  test('what is before an episode is set against now', async () => {
    expect(await figuresOf('unemployment compared to pre-pandemic levels')).toMatchObject([
      { date: '2025-05' },
      { date: '2020-02' },
    ]);
  });
});

test.each([
  ['US GDP before May 2022', { date: '2022-Q1' }],
  ['has the fed funds rate been below 5% for the last 4 years', { kind: 'max', value: 6 }],
  ['was the fed funds rate above 5% for all of 2022', { kind: 'min', date: '2022-12' }],
  ['was the fed funds rate always above 5% in 2022', { kind: 'min', date: '2022-12' }],
  ['was the fed funds rate above 5% at any point in 2022', { kind: 'max', value: 6 }],
  ['did Tesla fall in any month of 2022', { kind: 'min', value: near(-25) }],
  ['did Tesla rise every year since 2021', { kind: 'min', value: near(-40) }],
  ['when did Tesla last fall 22% in a month', { kind: 'last_time', date: '2022-09' }],
  ['Tesla gain since the October 2022 low', { units: 'percent', value: near(60) }],
  ['how far has the fed funds rate fallen from its recent peak', { kind: 'change', start: '2022-01' }],
  ['how far is the fed funds rate from its 52 week high', { kind: 'change', start: '2024-06' }],
  ['which of Tesla and gold gained the most in 2023', { kind: 'percent_change', value: near(20) }],
  ['which year had the highest average fed funds rate', { kind: 'max', date: '2022' }],
  ['Tesla return 2022 through 2023', { value: near(-28) }],
  ['how many dollars did US GDP grow in 2022', { id: 'GDP', kind: 'change', value: near(400) }],
  ['inflation vs a year ago', { kind: 'change', start: '2024-05', end: '2025-05' }],
  ['how much is a dollar from 2021 worth today', { kind: 'amount' }],
])('"%s" is %j', async (question, figure) => {
  expect((await figuresOf(question))[0]).toMatchObject(figure);
});

test('"has it been above since" may mean always or ever, so it gets both ends', async () => {
  expect((await figuresOf('has the fed funds rate been above 5% since 2021')).map(({ kind }) => kind)).toEqual([
    'max',
    'min',
  ]);
});

test('a fall is no verdict on a claimed gain', async () => {
  expect((await ask('did Tesla gain 40% in 2022')).message).not.toContain('Its size');
});

test.each(['France GDP as a percent of Germany GDP', '法国GDP是德国的百分之多少'])('"%s" is a share', async (query) => {
  const { figures, series } = await product.call('find_series', { query });
  expect([figures[0].id, series[0].id]).toEqual(['computed', 'NY.GDP.MKTP.CD']);
});

test('a total is of its own side of a comparison', async () => {
  const { message } = await ask('is US GDP more than Germany and Japan combined in 2021');
  expect(message).toContain('the total of GDP in 2021 over Germany and Japan');
});
