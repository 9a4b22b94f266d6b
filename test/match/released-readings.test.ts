// Programs rely on these readings.
import { expect, test } from 'vitest';
import { Ambiguous, NotFound } from '../../src/result/errors.js';
import { idOf, offered, refusal, resolved } from './helpers.js';

test.each([
  ['world_economy', 'Japan monthly cpi', 'FP.CPI.TOTL.ZG'],
  ['world_economy', 'Japan cpi in March 2024', 'FP.CPI.TOTL'],
  ['world_economy', 'highest military spending countries', 'MS.MIL.XPND.GD.ZS'],
  ['world_economy', 'which countries spent the most on their military', 'MS.MIL.XPND.CD'],
  ['world_economy', 'did people in the US live longer in 2019 or 2021', 'SP.DYN.LE00.IN'],
  ['economic_outlook', 'CPI', 'CPI_YTYPCT'],
  ['economic_outlook', 'IRL', 'IRL'],
  ['economic_outlook', 'Japan gdp ppp', 'GDPVD'],
  ['price_history', 'ON Semiconductor', 'ON'],
])('%s reads "%s" as %s', (tool, words, id) => {
  expect(idOf(resolved(tool, words))).toBe(id);
});

test('semiconductors in general are no one company', () => {
  expect(refusal('price_history', 'data on semiconductor stocks')).toBeInstanceOf(NotFound);
});

test("the dollar's own rate is served only beside others", () => {
  expect(resolved('world_economy', 'exchange rate', { countries: ['US', 'Japan'] }).target.areas).toEqual([
    'USA',
    'JPN',
  ]);
  expect(refusal('world_economy', 'US exchange rate')).toBeInstanceOf(NotFound);
});

test('"interest rate" offers the rates that the place has', () => {
  const error = refusal('world_economy', 'Japan interest rate');
  expect(error).toBeInstanceOf(Ambiguous);
  expect(offered(error)).toEqual(expect.arrayContaining(['WS_CBPOL', 'IRLT', 'IR3TIB']));
});
