import { expect, test } from 'vitest';
import { bestOf } from '../src/plan/fit.js';
import { needsOf } from '../src/plan/needs.js';
import { resolved, rows, TODAY } from './match/helpers.js';

const needs = (tool, words) => needsOf(resolved(tool, words).target);
const sourcesOf = ({ offerings }) => offerings.map(({ source }) => source).join(' ');

test.each(
  rows(`
    Japan population = worldbank imf
    Taiwan GDP = imf
    IMF Japan population = imf
    Japan inflation in March 2024 = oecd imf bis worldbank imf
    Kenya inflation now = imf worldbank imf
    monthly euro area inflation = eurostat ecb oecd oecd worldbank imf
    monthly German unemployment = eurostat oecd worldbank imf
    Germany policy rate in 1990 = bis
    Croatia policy rate in 2020 = bis
    Croatia policy rate in 2024 = ecb bis bis bis
  `),
)('%s is sought in %s', (words, sources) => {
  expect(needs('world_economy', words).map(sourcesOf)).toEqual([sources]);
});

test.each(
  rows(`
    Korea growth in 2027 = oecd imf
    Korea growth in 2028 = imf oecd
    Nigeria growth = imf
    China unemployment = imf
    advanced economies inflation = imf
  `),
)('the forecast of %s is sought in %s', (words, sources) => {
  expect(needs('economic_outlook', words).map(sourcesOf)).toEqual([sources]);
});

test.each([
  ['world_economy', 'top 5 countries by GDP', 'worldbank'],
  ['world_economy', 'which country has the highest policy rate', 'bis'],
  ['world_economy', 'countries with the highest inflation in March 2024', 'imf'],
  ['economic_outlook', 'top 5 countries by growth in 2027', 'imf'],
])('a ranking has one source and no regions: %s, %s', (tool, words, source) => {
  const all = needs(tool, words);
  expect(new Set(all.map(sourcesOf))).toEqual(new Set([source]));
  expect(all.map(({ place }) => place)).not.toContain('WLD');
});

test('a series that covers the window beats a short one that runs later, unless only the latest is asked for', () => {
  const monthly = { frequency: 'monthly', dates: ['2025-04', '2026-04'], values: [1, 1] };
  const quarterly = { frequency: 'quarterly', dates: ['2000-Q1', '2025-Q3', '2026-Q1'], values: [2, 2, 2] };
  const best = (window) => bestOf([monthly, quarterly], { window, today: TODAY }, window);
  expect(best({ start: '2015-01-01' })).toBe(quarterly);
  expect(best({ start: '2025-04-01' })).toBe(monthly);
  expect(best({})).toBe(monthly);
});

test('a series that has stopped loses to a current one, unless that covers little of the window', () => {
  const stopped = { frequency: 'monthly', dates: ['2019-01', '2022-06', '2025-06'], values: [1, 1, 1] };
  const from = (first) => ({ frequency: 'monthly', dates: [first, '2026-05'], values: [2, 2] });
  const window = { start: '2019-01-01' };
  const best = (other) => bestOf([stopped, other], { window, today: TODAY }, window);
  expect(best(from('2026-02'))).toBe(stopped);
  expect(best(from('2021-01'))).not.toBe(stopped);
});
