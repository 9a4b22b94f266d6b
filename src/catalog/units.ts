// The units that entries share, and the means to write the others.
import { SCALES, type ScaleWord } from '../series/scales.js';
import {
  COUNT,
  INDEX,
  inScale,
  LOCAL,
  money,
  NUMBER,
  PERCENT,
  PPP,
  per,
  remade,
  type Unit,
  unitNamed,
} from '../series/unit.js';
import { unitAfter } from '../series/unit-after.js';

export {
  COUNT,
  exchangeRate,
  INDEX,
  indexAt,
  inScale,
  PERCENT,
  PERCENTAGE_POINTS,
  PPP,
  per,
  RATIO,
} from '../series/unit.js';

export const count = (things: string): Unit => unitNamed('count', things);
export const quantity = (measure: string): Unit => unitNamed('quantity', measure);
/** "million ton-km" */
export const inBulk = (word: ScaleWord, measure: string): Unit =>
  remade(quantity(measure), { scale: SCALES[word] }, { scale: `${word} ` });
export const percentOf = (whole: string): Unit => remade(PERCENT, { of: whole }, { rest: ` of ${whole}` });

/** How many in each "1,000 live births". */
export const ratePer = (group: string): Unit => per(remade(COUNT, {}, { name: '' }), group);

export const withRemark = (unit: Unit, remark: string): Unit =>
  remade(unit, {}, { rest: `${unit.words.rest ?? ''} (${remark})` });
export const asBalance = (unit: Unit): Unit =>
  remade(withRemark(unit, 'a deficit is negative'), {}, { turned: unit.words.rest ?? '' });
export const asPrice = (unit: Unit): Unit => ({ ...unit, kind: 'price' });
export const atAnnualRate = (unit: Unit): Unit => remade(unit, { annualRate: true }, { tail: ', annual rate' });

const current = (unit: Unit): Unit => remade(unit, {}, { prices: 'current ' });

/** Money that is adjusted for inflation, to the prices of `period`. */
export const real = (unit: Unit, priceBase: NonNullable<Unit['priceBase']>): Unit =>
  remade(unit, { priceBase }, { prices: `${[priceBase.method ?? [], priceBase.period ?? []].flat().join(' ')} ` });

export const PERCENT_OF_GDP = percentOf('GDP');
export const PERCENT_OF_GNI = percentOf('GNI');
export const PERCENT_OF_POPULATION = percentOf('population');

export const CENTRED_INDEX = { ...INDEX, centred: true as const };
export const YEARLY_CHANGE = unitAfter(INDEX, 'yoy');
export const MONTHLY_CHANGE = unitAfter(INDEX, 'pct_change', { frequency: 'monthly' });
export const QUARTERLY_CHANGE = unitAfter(INDEX, 'pct_change', { frequency: 'quarterly' });
export const ANNUALIZED_CHANGE = remade(
  YEARLY_CHANGE,
  { applied: 'annualized', annualRate: true },
  { rest: '', tail: ' at an annual rate' },
);

export const DOLLARS = money('USD', 'dollars');
export const MILLION_DOLLARS = inScale('million', DOLLARS);
export const BILLION_DOLLARS = inScale('billion', DOLLARS);
export const MILLION_DOLLARS_A_YEAR = atAnnualRate(MILLION_DOLLARS);
export const BILLION_DOLLARS_A_YEAR = atAnnualRate(BILLION_DOLLARS);
export const PRICE_IN_DOLLARS = asPrice(DOLLARS);
export const CHAINED_DOLLARS = real(DOLLARS, { method: 'chained', period: '2017' });
export const BILLION_REAL_DOLLARS_A_YEAR = atAnnualRate(inScale('billion', CHAINED_DOLLARS));
export const DOLLARS_OF_1982_84 = real(DOLLARS, { period: '1982-84' });
/** Their base year moves with each release. */
export const ADJUSTED_DOLLARS = withRemark(
  remade(DOLLARS, { priceBase: {} }, { prices: 'inflation-adjusted ' }),
  'constant prices',
);

export const US_DOLLARS = current(money('USD', 'US dollars'));
export const REAL_US_DOLLARS = real(US_DOLLARS, { method: 'constant', period: '2015' });
export const DOLLARS_AT_CONSTANT_RATES: Unit = {
  ...money('USD', 'US dollars at constant exchange rates'),
  priceBase: {},
};
export const DOLLARS_AT_CONSTANT_PPP: Unit = { ...money(PPP, 'US dollars at constant PPP'), priceBase: {} };
export const PPP_DOLLARS = withRemark(current(money(PPP, 'international dollars')), 'PPP');
export const REAL_PPP_DOLLARS = real(PPP_DOLLARS, { method: 'constant', period: '2021' });
export const EUROS = money('EUR', 'euros');
export const LOCAL_CURRENCY = current(money(LOCAL));
export const REAL_LOCAL_CURRENCY = real(LOCAL_CURRENCY, { method: 'constant' });
export const LOCAL_PER_DOLLAR: Unit = { ...per(money(LOCAL), 'US dollar', 'USD'), kind: 'ratio' };
export const LOCAL_PER_PPP_DOLLAR: Unit = { ...per(money(LOCAL), 'international dollar', PPP), kind: 'ratio' };

export const THOUSANDS = inScale('thousand', COUNT);
export const PERSONS = remade(COUNT, {}, { name: 'persons' });
export const POPULATION_DENSITY = per(remade(COUNT, {}, { name: 'people' }), 'square km');
export const THOUSAND_PERSONS = inScale('thousand', PERSONS);
export const THOUSAND_UNITS = inScale('thousand', count('units'));
export const THOUSAND_UNITS_A_YEAR = atAnnualRate(THOUSAND_UNITS);
export const YEARS = quantity('years');
export const IN_RECESSION: Unit = { ...quantity('1 in a recession, else 0'), measure: NUMBER, indicator: true };
