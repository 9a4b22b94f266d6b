import { expect, test } from 'vitest';
import { FRED_ENTRIES, publications } from '../../src/catalog/fred/index.js';
import { publisherOf } from '../../src/catalog/fred/publishers.js';
import { idOf, outcome, refusal, resolved } from './helpers.js';

const TOOL = 'economic_series';

test('an annual twin is not the unadjusted form of a monthly series', () => {
  expect(refusal(TOOL, 'consumer spending not seasonally adjusted').message).toMatch(/only seasonally adjusted/);
});

test.each(['core sticky CPI 6 month annualized', 'sticky CPI quarter over quarter', 'sticky CPI 6 month change'])(
  '"%s" is not one month’s change',
  (words) => expect(outcome(TOOL, words)).not.toHaveProperty('target'),
);

test.each([
  ['real GDP growth', 'GDPC1'],
  ['gross federal debt', 'GFDEBTN'],
  ['median CPI', 'MEDCPIM159SFRBCLE'],
  ['weekly 10 year treasury yield', 'DGS10'],
  ['median CPI month over month', 'MEDCPIM157SFRBCLE'],
  ['median CPI monthly change annualized', 'MEDCPIM158SFRBCLE'],
  ['GDP not seasonally adjusted', 'NA000334Q'],
  ['weekly demand deposits', 'WDDNS'],
  ['OMB debt', 'FYGFD'],
])('%s is %s', (words, id) => expect(idOf(resolved(TOOL, words))).toBe(id));

test('an unadjusted flow is summed, and grows on the year', () => {
  const twin = FRED_ENTRIES.flatMap(publications).find(({ id }) => id === 'ND000334Q');
  expect(twin).toMatchObject({ aggregate: 'sum', growth: 'yoy', unit: { annualRate: false } });
});

test('a twin has its entry’s publisher, whatever its id looks like', () => {
  expect(publisherOf('RIFLGFCY10NA')).toBe('Federal Reserve Board');
});
