import { MONTH, monthOf } from '../dates/parts.js';
import { months, years } from '../dates/period.js';
import { type Recogniser, rule } from './rule.js';

const YEARS = '(?:19|20)\\d\\d(?: -\\d{2,4})?';

/** "Chained 2017 dollars" and "2017 = 100" name a base year, not a period. The answer's units give its own. */
export const BASE_YEARS: Recogniser[] = [
  rule(
    'unit',
    `(?<=(?:chained|constant|chn) )${YEARS}|(?:base )?(?:${MONTH} (?:\\d\\d? )?)?${YEARS}(?: q [1-4])? 100|base (?:year )?${YEARS}`,
    {},
  ),
  rule(
    'unit',
    `(?:in (?:${MONTH} )?)?((?:19|20)\\d\\d)(?: -\\d{2,4})?(?= (?:us )?dollar|(?<=in \\d{4}) usd)`,
    ([name, year]) => {
      const { start, end } = name ? months(Number(year), monthOf(name), 1, 'monthly') : years(Number(year));
      return { constantPrices: true, pricesOf: { start, end } };
    },
  ),
  rule('unit', '(?:in )?today(?= dollar| money)', { constantPrices: true, pricesOf: {} }),
];
