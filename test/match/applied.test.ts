import { expect, test } from 'vitest';
import { formulaOf } from './helpers.js';

function refusalOf(tool, words) {
  try {
    return formulaOf(tool, words);
  } catch (error) {
    return error;
  }
}

test.each([
  ['price_history', 'Tesla drawdown in points', '"in points"', 'drawdown("$TSLA")'],
  ['economic_series', 'lowest streak of unemployment above 5%', '"lowest"', 'streak(UNRATE > 5)'],
  ['economic_series', 'cumulative unemployment rate median', '"cumulative"', 'median(UNRATE)'],
])('%s "%s" names %s as left over, and offers the rest', (tool, words, left, formula) => {
  expect(refusalOf(tool, words)).toMatchObject({
    message: expect.stringContaining(`${left} cannot be applied`),
    next: [{ tool: 'calculate', arguments: { formula } }],
  });
});

test.each([
  ['unemployment rate', 'UNRATE'],
  ['average unemployment rate in 2020', 'mean(UNRATE[2020])'],
  ['highest unemployment rate', 'max(UNRATE)'],
  ['unemployment rate in 2020', 'UNRATE[2020]'],
  ['unemployment rate year over year', 'diff(UNRATE, "1y")'],
  ['quarterly unemployment rate', 'resample(UNRATE, "quarterly")'],
  ['unemployment rate in basis points', 'convert(UNRATE, "bp")'],
  ['3 month moving average of the unemployment rate', 'rolling(UNRATE, 3)'],
  ['unemployment rate as published on 2020-05-08', 'as_of(UNRATE, 2020-05-08)'],
])('all of "%s" is in its formula', (words, formula) => {
  expect(formulaOf('economic_series', words)).toBe(formula);
});

test.each([
  [{ start: '2020' }, 'UNRATE[2020:]'],
  [{ last: 3 }, 'UNRATE[-3:]'],
  [{ transform: 'log' }, 'log(UNRATE)'],
  [{ figure: 'mean' }, 'mean(UNRATE)'],
])('the argument %j is in the formula', (others, formula) => {
  expect(formulaOf('economic_series', 'unemployment rate', others)).toBe(formula);
});
