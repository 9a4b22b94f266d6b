import { describe, expect, test } from 'vitest';
import { pickCall } from '../../src/resolve/pick.js';
import { resolve } from '../../src/resolve/resolve.js';
import { NotFound } from '../../src/result/errors.js';
import { offered, refusal, resolved, TODAY } from './helpers.js';

describe('rejections', () => {
  test.each(['gdp growth forecast by country', 'inflation forecast for all countries'])(
    '%s is not the US alone',
    (words) => {
      const [call] = refusal('economic_outlook', words).next;
      expect(resolve(call, TODAY).target.areas).toContain('JPN');
    },
  );

  test.each([
    'highest unemployment rate since 2000',
    'lowest inflation from 2010 to 2020',
    'highest inflation in the last 10 years',
    'highest inflation ever',
    'when was inflation highest',
    'which year had the lowest inflation',
    'highest inflation in history',
    '历史最高通胀',
    'highest inflation before 2000',
    'peak inflation in 2022',
  ])('%s is not a ranking of countries', (words) => {
    expect(refusal('world_economy', words)).toBeInstanceOf(NotFound);
  });

  test.each([
    'which countries had the fastest gdp growth since 2000',
    'top countries by gdp growth from 2010 to 2020',
    'which country had the highest gdp growth ever',
  ])('%s is not answered with one year of the period', (words) => {
    const error = refusal('world_economy', words);
    expect(error.message).toContain('one year');
    expect(error.next).toHaveLength(1);
    expect(resolve(error.next[0], TODAY).target).toMatchObject({ id: 'NY.GDP.MKTP.KD.ZG', ranking: { count: 10 } });
  });

  test.each([
    ['economic_series', 'lowest gold price in 2020', 'GC=F'],
    ['price_history', 'highest unemployment rate since 2000', 'UNRATE'],
    ['economic_series', 'peak Japan inflation since 2020', 'FP.CPI.TOTL.ZG'],
    ['world_economy', 'highest Japan inflation in 2022', 'FP.CPI.TOTL.ZG'],
  ])('%s leads from %s to %s', (tool, words, id) => {
    expect(offered(refusal(tool, words))).toEqual([id]);
  });
});

test.each(['peak fed funds rate', 'highest fed funds rate on record', 'all-time high fed funds rate'])(
  '%s leads to the whole history',
  (words) => {
    const [call] = refusal('economic_series', words).next;
    expect(resolve(call, TODAY).window.start < '1950').toBe(true);
  },
);

test.each(['peak inflation since 2020', 'highest unemployment rate since 2000'])('%s is about the US', (words) => {
  expect(pickCall(words, TODAY).tool).toBe('economic_series');
});

test.each(['highest inflation', 'highest inflation in 2022', 'top 5 countries by gdp last year'])(
  '%s is a ranking',
  (words) => {
    expect(resolved('world_economy', words).target.ranking.order).toBe('highest');
  },
);
