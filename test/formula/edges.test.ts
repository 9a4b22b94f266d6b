// Short made-up series, whose figures can be worked out by eye.
import { expect, test } from 'vitest';
import { Impossible, Lacking } from '../../src/formula/errors.js';
import { resultOf, sampleOf } from './engine.js';

const counting = (length, from = 1) => Array.from({ length }, (_, at) => from + at);
const near = (value) => expect.closeTo(value, 9);
const growing = (length, perYear) => counting(length, 0).map((at) => 1.05 ** (at / perYear));
const [FLOW, PRICE, RATE] = [{ aggregate: 'sum' }, { aggregate: 'end', traded: true }, { units: 'Percent' }];
const SWINGS = [100, 110, 100, 110, 100, 110, 100];

const given = {
  // 1 in January 2020, to 30 in June 2022.
  LEVEL: sampleOf('2020-01', counting(30)),
  FLOW: sampleOf('2020-01', counting(30), FLOW),
  PRICE: sampleOf('2020-01', counting(30), PRICE),
  RATE: sampleOf('2020-01', [2, 5, 6, 3, 5, 6, 7, 4, 1, 4], RATE),
  FLAT: sampleOf('2020-01', Array(10).fill(3), RATE),
  LATE: sampleOf('2020-07', counting(18), FLOW),
  NO_FEBRUARY: sampleOf('2020-01', [1, null, ...counting(12)], FLOW),
  NO_DECEMBER: sampleOf('2020-01', [...counting(11), null, 1], FLOW),
  NO_SPRING: sampleOf('2020-01-01', [...counting(60), ...Array(90).fill(null), ...counting(300)], FLOW),
  CROSSING: sampleOf('2020', [-5, 0, 5, 1, -5]),
  PEAKS: sampleOf('2020', [1, 9, 9]),
  GAPPED: sampleOf('2000', [1, 1, null, 1, null, null, 1, 1]),
  CLOSES: sampleOf('2024-01-01', [100, 80, 200, 150, 170, null, null, 120, 300], PRICE),
  COIN: sampleOf('2024-01-01', SWINGS, PRICE),
  SWINGS: sampleOf('2024-01', SWINGS, PRICE),
  YEARS: sampleOf('1990', growing(31, 1)),
  QUARTERS: sampleOf('1990-Q1', growing(50, 4)),
  MONTHS: sampleOf('2000-01', growing(72, 12)),
  DAYS: sampleOf('2020-01-01', growing(900, 365.25), PRICE),
  PAID: {
    ...sampleOf('2020-01-01', [], { ...FLOW, sparse: true }),
    dates: ['2020-02-20', '2020-11-20', '2021-02-10', '2021-11-10', '2022-02-10'],
    values: [1, 1, 2, 2, 3],
    calendar: sampleOf('2020-01-01', counting(800)),
  },
};
const faultOf = (formula) => resultOf(formula, { given }).catch((error) => error.reason ?? error);

test.each([
  ['NO_FEBRUARY[2020]', /no value for 2020-02/],
  ['NO_DECEMBER[2020]', /no value for 2020-12/],
  ['sum(NO_DECEMBER[2020-06:2020-12])', /no value for 2020-12/],
  ['NO_SPRING[2020]', /no value for 2020-03-01/],
  ['sum(NO_SPRING[2020-Q2])', /no value for 2020-03-01/],
  ['change(FLOW[2020:2022])', /only part of 2022/],
  ['percent_change(CROSSING[2020:2022])', /not above zero/],
  ['percent_change(CROSSING[2021:2022])', /not above zero/],
  ['cagr(RATE)', /does not compound/],
  ['cagr(CROSSING[2022:2024])', /no compound growth/],
  ['drawdown(RATE)', /no drawdown/],
  ['volatility(CROSSING)', /no volatility/],
  ['volatility(PEAKS[2020:2021])', /too few/],
  ['corr(RATE, FLAT)', /./],
  ['corr(mean(PLACES), RATE)', /cannot be paired/],
  ['corr(top(RATE, 5), top(JOBS, 5))', /cannot be paired/],
])('%s is impossible', async (formula, message) => {
  const fault = await faultOf(formula);
  expect(fault).toBeInstanceOf(Impossible);
  expect(fault.message).toMatch(message);
});

test.each([
  'mean(LEVEL[2019])',
  'change(LEVEL[2019:2021])',
  'change(PEAKS[2020])',
  'CLOSES[2024-01-20]',
  'first(RATE > 7)',
  'streak(RATE < 1)',
])('%s has no figure', async (formula) => {
  expect(await faultOf(formula)).toBeInstanceOf(Lacking);
});

test('a month with a hole in it has no sum, and its neighbours do', async () => {
  const { points } = await resultOf('resample(NO_SPRING, "monthly")[2020-01:2020-07]', { given });
  expect(Object.keys(points)).toEqual(['2020-01', '2020-02', '2020-06', '2020-07']);
});

test.each([
  ['LEVEL', { value: 30, date: '2022-06' }],
  ['LEVEL[2021]', { value: 18.5, date: '2021', start: '2021-01', end: '2021-12' }],
  ['PRICE[2021]', { value: 24, date: '2021-12' }],
  ['LEVEL[2020:2021]', { value: 24 }],
  ['CLOSES[2024-01-07]', { value: 170, date: '2024-01-05' }],
  ['LEVEL[2022]', { value: 27.5, unfinished: true }],
  ['LATE[2020]', { value: 21, late: true }],
  ['yoy(LATE)[2021]', { value: near(100 * (93 / 21 - 1)), late: true }],
  ['yoy(LEVEL)[2022]', { value: near(100 * (27.5 / 15.5 - 1)) }],
  ['annualized(LEVEL)[2021-Q2]', { value: near(100 * ((17 / 14) ** 4 - 1)) }],
  ['max(PEAKS)', { date: '2021' }],
  ['drawdown(CLOSES)', { value: near(-40), start: '2024-01-03', end: '2024-01-08' }],
  ['drawdown(PRICE)', { value: 0 }],
  ['first(RATE > 5)', { date: '2020-03', value: 6 }],
  ['first(reaches(RATE, 5))', { date: '2020-02' }],
  ['last(beyond(RATE, 2))', { date: '2020-09', value: 1 }],
  ['last(beyond(RATE, 6))', { date: '2020-07', value: 7 }],
  ['last(RATE > 5)', { date: '2020-07', ongoing: false }],
  ['last(RATE > 3)', { date: '2020-10', ongoing: true }],
  ['count(RATE >= 5)', { value: 5 }],
  ['count(RATE > 9)', { value: 0 }],
  ['count(spells(RATE > 4))', { value: 2 }],
  ['streak(RATE > 3)', { value: 4, start: '2020-05', end: '2020-08', ongoing: false }],
  ['streak(GAPPED > 0)', { value: 3, start: '2000', end: '2003' }],
  ['volatility(COIN)', { value: near(100 * Math.log(1.1) * Math.sqrt((6 / 5) * 365)) }],
  ['volatility(SWINGS)', { value: near(100 * Math.log(1.1) * Math.sqrt((6 / 5) * 12)) }],
  ['worth(10, PRICE[2021])', { value: 240 }],
  ['change(PAID[2021])', { value: 2, unfinished: false }],
  ['PAID[2022]', { value: 3, late: false, unfinished: true }],
])('%s', async (formula, expected) => {
  expect(await resultOf(formula, { given })).toMatchObject(expected);
});

test.each([
  ['LEVEL[2021]', 12, 24],
  ['LEVEL[2020:2021]', 6.5, 18.5],
  ['LEVEL[2020:]', 6.5, 30],
  ['LEVEL[:2021]', 1, 18.5],
  ['PRICE[2020:2021], "own"', 12, 24],
  ['FLOW[2020:2021-06]', 6.5, 18],
  ['FLOW[2021]', 78, 222],
  ['FLOW[2022]', 93, 165],
  ['LEVEL, over="1y"', 18, 30],
  ['CLOSES[:2024-01-08], "max"', 200, 120],
])('a change in %s runs from %d to %d', async (operands, from, to) => {
  expect((await resultOf(`change(${operands})`, { given })).value).toBeCloseTo(to - from, 9);
  expect((await resultOf(`percent_change(${operands})`, { given })).value).toBeCloseTo(100 * (to / from - 1), 9);
});

test.each(['YEARS[1990:2020]', 'QUARTERS', 'MONTHS[2000:2005]', 'DAYS'])(
  '%s compounds to its steady 5%',
  async (cut) => {
    expect((await resultOf(`cagr(${cut})`, { given })).value).toBeCloseTo(5, 9);
  },
);
