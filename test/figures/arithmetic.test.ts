import { describe, expect, test } from 'vitest';
import { FIGURES } from '../../src/figures/index.js';
import { Impossible, Lacking } from '../../src/figures/types.js';
import { inWholeYears } from '../../src/figures/years.js';
import { closes, counting, fromTo, inPeriod, sampleOf } from '../support/samples.js';

const figure = (kind, sample, period = {}, more = {}) => FIGURES[kind].compute(sample, { period, ...more });
const near = (value) => expect.closeTo(value, 9);

/** 1 in January 2020, to 30 in June 2022. */
const level = sampleOf('2020-01', counting(30));
const flow = { ...level, kind: 'money', aggregate: 'sum' };
const price = { ...level, kind: 'price', aggregate: 'end' };
const rate = sampleOf('2020-01', [2, 5, 6, 3, 5, 6, 7, 4, 1, 4], { kind: 'rate' });
const growthOf = (of, transform) => ({ ...of, kind: 'change', aggregate: 'average', growth: { transform, of } });
const [above, below, reach] = ['above', 'below', 'reach'].map((side) => (value, more) => ({
  threshold: { side, value, inclusive: side === 'reach', ...more },
}));

describe('rejections', () => {
  test.each([
    ['a sum of levels', 'sum', level, {}],
    [
      "a year's sum with a month missing",
      'value',
      sampleOf('2020-01', [1, null, ...counting(10)], { aggregate: 'sum' }),
      inPeriod('2020'),
    ],
    ["half a year's sum against a whole one", 'change', flow, fromTo('2020', '2022')],
    ['a percent of a negative base', 'percent_change', sampleOf('2020', [-5, 5]), fromTo('2020', '2021')],
    ['a percent of zero', 'percent_change', sampleOf('2020', [0, 5]), fromTo('2020', '2021')],
    ['compounding a rate', 'cagr', rate, {}],
    ['compounding to below zero', 'cagr', sampleOf('2020', [5, 1, -5]), fromTo('2020', '2022')],
    ["a rate's drawdown", 'drawdown', rate, {}],
    ['volatility through zero', 'volatility', closes([3, 2, -1, 2]), {}],
    ['volatility of one return', 'volatility', closes([3, 2]), {}],
  ])('%s is impossible', (_, kind, sample, period) => {
    expect(() => figure(kind, sample, period)).toThrow(Impossible);
  });

  test('a constant correlates with nothing', () => {
    const other = sampleOf('2020-01', Array(10).fill(3), { kind: 'rate' });
    expect(() => figure('correlation', rate, {}, { other })).toThrow(Impossible);
  });

  test.each([
    ['a period before the series', 'mean', level, inPeriod('2019')],
    ['a change from before the series', 'change', level, fromTo('2019', '2021')],
    ['a change in one value', 'change', sampleOf('2020', [5]), inPeriod('2020')],
    ['a day long after the last close', 'value', closes([1, 2]), inPeriod('2024-01-20')],
    [
      'growth on part of a year',
      'value',
      growthOf(sampleOf('2020-07', counting(18), { aggregate: 'sum' }), 'yoy'),
      inPeriod('2021'),
    ],
    ['a level never passed', 'first_time', rate, {}, above(7)],
    ['a run that never began', 'streak', rate, {}, below(1)],
  ])('%s has no figure', (_, kind, sample, period, more) => {
    expect(() => figure(kind, sample, period, more)).toThrow(Lacking);
  });
});

test.each([
  ['the newest', level, {}, { value: 30, date: '2022-06' }],
  ["a level's mean", level, inPeriod('2021'), { value: 18.5, date: '2021', start: '2021-01', end: '2021-12' }],
  ["a flow's sum", flow, inPeriod('2020-Q2'), { value: 4 + 5 + 6 }],
  ["a price's last close", price, inPeriod('2021'), { value: 24, date: '2021-12' }],
  ['the last of a range', level, fromTo('2020', '2021'), { value: 24 }],
  ["a period's first", level, { ...inPeriod('2021'), edge: 'start' }, { value: 13 }],
  ["Friday's on a Sunday", closes(counting(10)), inPeriod('2024-01-07'), { value: 5, date: '2024-01-05' }],
  ['marked when unfinished', level, inPeriod('2022'), { value: 27.5, unfinished: true }],
  ['marked when it starts late', sampleOf('2020-11', [1, 3]), inPeriod('2020'), { value: 2, late: true }],
  ['growth of the mean', growthOf(level, 'yoy'), inPeriod('2021'), { value: near(100 * (18.5 / 6.5 - 1)) }],
  ['growth on the same months', growthOf(level, 'yoy'), inPeriod('2022'), { value: near(100 * (27.5 / 15.5 - 1)) }],
  [
    'growth at an annual rate',
    growthOf(level, 'annualized'),
    inPeriod('2021-Q2'),
    { value: near(100 * ((17 / 14) ** 4 - 1)) },
  ],
])('a value is %s', (_, sample, period, expected) => {
  expect(figure('value', sample, period)).toMatchObject(expected);
});

test.each([
  ['mean', rate, { value: near(4.3) }],
  ['median', rate, { value: 4.5 }],
  ['sum', flow, { value: (30 * 31) / 2 }],
  ['max', rate, { value: 7, date: '2020-07' }],
  ['min', rate, { value: 1, date: '2020-09' }],
  ['max', sampleOf('2020', [1, 9, 9]), { date: '2021' }],
  [
    'drawdown',
    closes([100, 80, 200, 150, 170, 120, 300]),
    { value: near(-40), start: '2024-01-03', end: '2024-01-08' },
  ],
  ['drawdown', closes([1, 2, 3]), { value: 0 }],
])('%s of a whole series', (kind, sample, expected) => {
  expect(figure(kind, sample)).toMatchObject(expected);
});

test.each([
  ['in a period: the last value before it', level, inPeriod('2021'), 12, 24],
  ['over the last months: the same', level, { start: '2022-04-16', trailing: true }, 27, 30],
  ['over the last values: the same', level, { last: 3 }, 27, 30],
  ['since a period: its first value', level, { start: '2021-01-01' }, 13, 30],
  ["between two years: each one's mean", level, fromTo('2020', '2021'), 6.5, 18.5],
  ["between two years of a price: each one's last close", price, fromTo('2020', '2021'), 12, 24],
  ['than in a year: its mean', level, { ...fromTo('2020', '2022'), end: undefined }, 6.5, 30],
  ["between a flow's year and one month: the year's mean", flow, fromTo('2020', '2021-06'), 6.5, 18],
  ['in a flow, than in a year: the same', flow, { ...fromTo('2020', '2022'), end: undefined }, 6.5, 30],
  ["in a flow's year: the year before", flow, inPeriod('2021'), 78, 222],
  ["in a flow's unfinished year: the same months", flow, inPeriod('2022'), 93, 165],
  ['than a year ago', level, { ago: { count: 1, unit: 'annual' } }, 18, 30],
  ['from the peak', { ...rate, kind: 'price' }, { fromExtreme: { sign: 1 } }, 7, 4],
  ['with no period: the value before', level, {}, 29, 30],
])('a change %s', (_, sample, period, from, to) => {
  expect(figure('change', sample, period).value).toBeCloseTo(to - from, 9);
  expect(figure('percent_change', sample, period).value).toBeCloseTo((100 * (to - from)) / from, 9);
});

test.each([
  [
    'years',
    sampleOf(
      '1990',
      counting(31, 0).map((at) => 1.05 ** at),
    ),
    fromTo('1990', '2020'),
    9,
  ],
  [
    'all history',
    sampleOf(
      '1990-Q1',
      counting(50, 0).map((at) => 1.05 ** (at / 4)),
    ),
    {},
    9,
  ],
  [
    "years' means",
    sampleOf(
      '2000-01',
      counting(72, 0).map((at) => 1.05 ** (at / 12)),
    ),
    fromTo('2000', '2005'),
    9,
  ],
  [
    'an unfinished year',
    sampleOf(
      '2000-01',
      counting(27, 0).map((at) => 1.05 ** (at / 12)),
    ),
    fromTo('2000', '2002'),
    1,
  ],
  [
    'days',
    sampleOf(
      '2020-01-01',
      counting(900, 0).map((at) => 1.05 ** (at / 365.25)),
      { aggregate: 'end' },
    ),
    {},
    9,
  ],
])('steady growth of 5%% compounds to 5%% over %s', (_, sample, period, digits) => {
  expect(figure('cagr', sample, period).value).toBeCloseTo(5, digits);
});

test.each([
  ['first_time', above(5), { date: '2020-03', value: 6 }],
  ['first_time', reach(5), { date: '2020-02' }],
  ['first_time', below(2), { date: '2020-09' }],
  ['last_time', above(5), { date: '2020-07', ongoing: false }],
  ['last_time', above(3), { date: '2020-10', ongoing: true }],
  ['last_time', reach(3), { date: '2020-09' }],
  ['last_time', above(undefined, { inclusive: true }), { date: '2020-08' }],
  ['count', above(5), { value: 3 }],
  ['count', above(5, { inclusive: true }), { value: 5 }],
  ['count', above(4, { spells: true }), { value: 2 }],
  ['first_time', above(5, { vague: true }), { date: '2020-06', again: true }],
  ['count', above(9), { value: 0 }],
  ['streak', above(3), { value: 4, start: '2020-05', end: '2020-08', ongoing: false }],
  ['streak', above(3, { present: true }), { value: 1, start: '2020-10', ongoing: true }],
])('%s of %j', (kind, query, expected) => {
  expect(figure(kind, rate, {}, query)).toMatchObject(expected);
});

test('a run passes over one missing value, and ends at a longer gap', () => {
  const sample = sampleOf('2000', [1, 1, null, 1, null, null, 1, 1]);
  expect(figure('streak', sample, {}, above(0))).toMatchObject({ value: 3, start: '2000', end: '2003' });
});

test('volatility is annualised by the days on which the thing trades', () => {
  const values = [100, 110, 100, 110, 100, 110, 100];
  const deviation = 100 * Math.log(1.1) * Math.sqrt(6 / 5);
  expect(figure('volatility', closes(values)).value).toBeCloseTo(deviation * Math.sqrt(252), 9);
  expect(figure('volatility', sampleOf('2024-01-01', values)).value).toBeCloseTo(deviation * Math.sqrt(365), 9);
  expect(figure('volatility', sampleOf('2024-01', values)).value).toBeCloseTo(deviation * Math.sqrt(12), 9);
});

test('rates correlate by level, on the dates that both have', () => {
  const [one, other] = [
    [1, 2, 3, 9, 4],
    [1, 3, 2, null, 4],
  ].map((cells) => sampleOf('2020', cells, { kind: 'rate' }));
  expect(figure('correlation', one, {}, { other }).value).toBeCloseTo(0.8, 9);
});

test('prices that both rise can correlate negatively, by their returns', () => {
  const [one, other] = [closes([100, 110, 110, 121, 121]), closes([100, 100, 110, 110, 121])];
  expect(figure('correlation', one, {}, { other }).value).toBeCloseTo(-1, 9);
});

test('an amount is priced, or carried either way', () => {
  expect(figure('amount', price, inPeriod('2021'), { amount: 10 }).value).toBe(240);
  const carried = (from, to) => figure('amount', level, {}, { amount: 130, carried: { from, to } });
  expect(carried(inPeriod('2020'), {})).toMatchObject({ value: 600, start: '2020-01', end: '2022-06' });
  expect(carried({}, inPeriod('2020'))).toMatchObject({
    value: near((130 * 6.5) / 30),
    start: '2020-01',
    end: '2022-06',
  });
});

test.each([
  ['2022-10-01', '2023-09-30', '2023-01-01', '2023-12-31'],
  ['2023-04-01', '2024-03-31', '2023-01-01', '2023-12-31'],
  ['2023-01-01', '2024-12-31', '2023-01-01', '2024-12-31'],
  ['2023-10-01', '2023-10-31', '2023-10-01', '2023-10-31'],
])('an annual series reads %s to %s as %s to %s', (start, end, from, to) => {
  expect(inWholeYears({ start, end })).toEqual({ start: from, end: to });
});

test('payments that come now and then cover whatever their calendar does', () => {
  const observations = { dates: ['2020-02-20', '2020-11-20', '2021-02-10', '2021-11-10'], values: [1, 1, 2, 2] };
  const paid = (days) => ({
    ...flow,
    observations,
    frequency: 'daily',
    calendar: sampleOf('2020-01-01', counting(days)).observations,
  });
  expect(figure('change', paid(731), inPeriod('2021'))).toMatchObject({ value: 2, unfinished: false });
  expect(figure('value', paid(700), inPeriod('2021'))).toMatchObject({ value: 4, late: false, unfinished: true });
});
