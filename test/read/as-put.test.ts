// Wording that changes the figure without naming another one.
import { describe, expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();
const { ask } = product;
const figureOf = async (question) => {
  const result = await ask(question);
  return result.figures?.[0] ?? result.message;
};
const found = async (query) => product.call('find_series', { query });

test.each([
  ['how many months was unemployment higher in 2022 than in 2021', 'not_found'],
  ['how much was a Tesla in 2021', 'not_found'],
  ['how much is a Tesla in Germany', 'not_found'],
])('"%s" is %s', async (question, status) => {
  expect((await ask(question)).status).toBe(status);
});

test('what follows "than" is the base of a percent', async () => {
  const [earlier, later] = [20_550, 21_350];
  const lower = await ask('how much lower in percent was US GDP in 2021 than in 2023');
  expect(lower.figures[0].value).toBeCloseTo(100 * (earlier / later - 1), 3);
  expect(lower.message).toMatch(/difference of .* in 2021 from .* in 2023/);
  expect((await figureOf('how much higher in percent was US GDP in 2023 than in 2021')).value).toBeCloseTo(
    100 * (later / earlier - 1),
    3,
  );
});

test.each([
  ['unemployment averaged 6.2% in 2021', 'is below, and rounds to, 6.2%'],
  ['unemployment averaged 3% in 2021', 'is above 3%'],
  ['unemployment averaged 9% in 2021', 'is below 9%'],
  ['did Tesla rise more than 50% since 2021', 'is below 50%'],
])('"%s" gets a verdict', async (question, verdict) => {
  expect((await ask(question)).message).toContain(verdict);
});

test.each([
  ['US GDP annual growth rate from 2021 to 2023', { kind: 'cagr' }],
  ['annual growth rates of US GDP from 2021 to 2023', { kind: 'value' }],
  ['track unemployment through 2021', { date: '2021', start: '2021-01' }],
  ['how much has M2 grown this year', { kind: 'percent_change', start: '2024-12' }],
  ['rebase Tesla to 100 at January 2021', { value: 120 }],
])('"%s" is %j', async (question, figure) => {
  expect(await figureOf(question)).toMatchObject(figure);
});

test('what was released in a month is the vintage of its last day', async () => {
  await ask('nonfarm payrolls as released in May 2024');
  expect(JSON.stringify(product.sources.log)).toContain('2024-05-31');
});

test('"which G7 country" ranks the group', async () => {
  expect((await found('which G7 country had the highest inflation in 2022')).figures).toHaveLength(7);
});

describe('arithmetic on two series', () => {
  const unemployment = { 2021: 4 + 17.5 / 8, 2022: 4 + 29.5 / 8 };
  const fedFunds = async (year) => (await figureOf(`fed funds rate in ${year}`)).value;

  test.each([
    'gold plus silver',
    'inflation + unemployment',
    'CPI plus the unemployment rate',
    'give me inflation, plus the unemployment rate',
  ])('"%s" is a list', async (query) => {
    expect((await found(query)).figures.map(({ id }) => id)).toEqual([expect.any(String), expect.any(String)]);
  });

  test.each([
    'unemployment plus the fed funds rate in 2021',
    'sum of unemployment and the fed funds rate in 2021',
    'unemployment and the fed funds rate combined in 2021',
  ])('"%s" is a sum', async (question) => {
    const value = expect.closeTo(unemployment[2021] + (await fedFunds(2021)), 3);
    expect(await figureOf(question)).toMatchObject({ id: 'computed', value });
  });

  test.each([
    ['core inflation minus unemployment', 1],
    ['unemployment minus core inflation', -1],
  ])('a rise in "%s" is of the one\'s growth and the other\'s level', async (words, sign) => {
    const inflation = async (year) => (await figureOf(`core inflation in ${year}`)).value;
    const rise = (await inflation(2022)) - (await inflation(2021)) - (unemployment[2022] - unemployment[2021]);
    expect((await figureOf(`how much did ${words} rise from 2021 to 2022`)).value).toBeCloseTo(sign * rise, 1);
  });

  test('percentage points are those of inflation, and send no request to another source', async () => {
    const { series } = await found('by how many percentage points did inflation exceed core inflation in June 2022');
    expect(series.map(({ id }) => id)).toEqual(['CPIAUCSL', 'CPILFESL']);
  });
});
