import { expect, test } from 'vitest';
import { ifApplied } from '../../src/match/applied/index.js';
import { parse } from '../../src/match/parse.js';
import { isRefusal } from '../../src/match/refusal.js';
import { readRequest } from '../../src/request/request.js';
import { baseVocabulary } from '../../src/request/vocabulary.js';
import { offered, refusal, resolved, TODAY } from './helpers.js';

test.each([
  ['price_history', 'Tesla drawdown in points', '"in points"', 'TSLA'],
  ['economic_series', 'lowest streak of unemployment above 5%', '"lowest"', 'UNRATE'],
  ['economic_series', 'cumulative unemployment rate median', '"cumulative"', 'UNRATE'],
])('%s "%s" names %s as left over, and offers the rest', (tool, words, left, id) => {
  const result = refusal(tool, words);
  expect(result.message).toContain(`${left} cannot be applied`);
  expect(offered(result)).toContain(id);
});

/** The plain series' resolution, as a step would leave it that ignored part of what was asked. */
function refusesIgnoring(words, { fact, ...others } = {}) {
  const plain = resolved('economic_series', 'unemployment rate');
  const request = readRequest(words, TODAY);
  const spans = [...request.spans, ...(fact ? [{ from: 0, to: 1, role: 'transform', facts: fact }] : [])];
  const call = { ...plain.call, arguments: { series: words, ...others } };
  return isRefusal(ifApplied([parse(request, spans, baseVocabulary())], { ...plain, call }));
}

test.each([
  'average unemployment rate',
  'highest unemployment rate',
  'unemployment rate in 2020',
  'unemployment rate year over year',
  'quarterly unemployment rate',
  'unemployment rate in basis points',
  '3 month moving average of the unemployment rate',
  'unemployment rate as published on 2020-05-08',
])('a step that ignored part of "%s" would refuse it', (words) => {
  expect(refusesIgnoring(words)).toBe(true);
});

test.each([
  { start: '2020' },
  { last: 3 },
  { transform: 'log' },
  { figure: 'mean' },
  { argumentWithoutCheck: 1 },
  { fact: { factWithoutCheck: true } },
])('a step that ignored %j would refuse it', (more) => {
  expect(refusesIgnoring('unemployment rate', more)).toBe(true);
});

test('with nothing ignored, the resolution stands', () => {
  expect(refusesIgnoring('unemployment rate')).toBe(false);
});
