import { describe, expect, test } from 'vitest';
import { NotFound } from '../../src/result/errors.js';
import { idOf, refusal, resolved, rows } from './helpers.js';

const TOOL = 'economic_outlook';

describe('rejections', () => {
  test.each([
    'house prices',
    'youth unemployment',
    'food inflation',
    'silver price',
    'Cuba inflation',
    'Kenya wage rate',
    'World Bank forecast of growth',
    'OECD forecast of Kenya inflation',
    'inflation as of 2020-06-30',
    'monthly inflation',
  ])('%s is refused', (words) => {
    expect(refusal(TOOL, words)).toBeInstanceOf(NotFound);
  });

  test('one unknown measure refuses the call', () => {
    expect(refusal(TOOL, ['inflation', 'happiness']).message).toContain('happiness');
  });
});

describe('answers', () => {
  test.each(
    rows(`
      exchange rate = EXCHUD
      growth = GDPV_ANNPCT
      gdp growth = GDPV_ANNPCT
      inflation = CPI_YTYPCT
      core inflation = PCORE_YTYPCT
      jobless rate = UNR
      government debt = GGFLQ
      budget deficit = NLGQ
      current account = CBGDPR
      output gap = GAP
      long-term interest rate = IRL
      outlook = GDPV_ANNPCT,CPI_YTYPCT,UNR
      NLGXQA = NLGXQA
    `),
  )('%s is %s', (words, id) => {
    expect(idOf(resolved(TOOL, words, { countries: ['Japan'] }))).toBe(id);
  });

  test('a country that it lacks is named beside the others', () => {
    const { target, notes } = resolved(TOOL, 'inflation', { countries: ['Japan', 'Cuba'] });
    expect(target.areas).toEqual(['JPN']);
    expect(notes).toContainEqual({ code: 'missing_area', text: expect.stringContaining('Cuba') });
  });
});
