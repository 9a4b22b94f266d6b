import { expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';
import { seeded } from '../support/random.js';
import { runsOf } from '../support/sweep.js';

const product = useFigures();

const QUESTIONS = ['unemployment rate', 'CPI', 'nonfarm payrolls', 'Tesla', 'US GDP', 'Japan inflation'];
const PERIODS = ['from 2021 to 2023', 'since 2021', 'between January 2021 and March 2023'];

/** Each asks for something that none of the questions does. */
const WORDS = `
  average; median; highest; lowest; sum of; change in; percent change in; CAGR of; drawdown of; volatility of;
  3 month average of; log of; in basis points; in trillions; in euros; per capita; per gram; real;
  not seasonally adjusted; in Texas; in Brazil; weekly; forecast; dividends; volume; total return;
  in 2020 dollars; as a share of GDP; among women; excluding food; by country
`
  .trim()
  .split(/;\s+/);
const ARGUMENTS = [
  { figure: 'mean' },
  { figure: 'min' },
  { figure: 'change' },
  { transform: 'log' },
  { transform: 'pct_change' },
  { frequency: 'annual' },
  { last: 2 },
  { end: '2022-06' },
];

/** What a reader takes away. A refusal has nothing. */
const given = ({ status, message, series, figures, notes }) =>
  status === 'ok' ? JSON.stringify([message, figures, notes, series.map(({ id, values }) => [id, values])]) : undefined;

test('a meaningful word changes the answer, or is refused', async () => {
  const pick = seeded(9);
  const unheeded = [];
  for (const words of WORDS) {
    for (const subject of Array.from({ length: runsOf(3) }, () => pick(QUESTIONS))) {
      const question = `${subject} ${pick(PERIODS)}`;
      const longer = /^(?:in|per|as|among|excluding|by) /.test(words) ? `${question} ${words}` : `${words} ${question}`;
      const before = given(await product.ask(question));
      expect(before, question).toBeDefined();
      if (given(await product.ask(longer)) === before) unheeded.push(longer);
    }
  }
  expect(unheeded).toEqual([]);
}, 60_000);

test.each([
  ['economic_series', { series: 'unemployment rate', start: '2021' }],
  ['economic_series', { series: 'CPI', start: '2021' }],
  ['price_history', { symbol: 'Tesla', start: '2021' }],
])('an argument of %s %j changes the answer, or is refused', async (tool, args) => {
  const before = given(await product.call(tool, args));
  expect(before).toBeDefined();
  for (const more of ARGUMENTS)
    expect(given(await product.call(tool, { ...args, ...more })), JSON.stringify(more)).not.toBe(before);
});
