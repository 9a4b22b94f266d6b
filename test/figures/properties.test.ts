import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainFigures } from '../../src/figures/arguments.js';
import { FIGURES } from '../../src/figures/index.js';
import { laggedGrowth, movingAverage } from '../../src/series/windows.js';
import { closes, fromTo, inPeriod, sampleOf } from '../support/samples.js';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 11, numRuns: 100 });
const figure = (kind, sample, period = {}, more = {}) => FIGURES[kind].compute(sample, { period, ...more }).value;

const number = fc.integer({ min: 1, max: 9999 });
/** Five whole years of months, from 2020. */
const months = fc.array(number, { minLength: 60, maxLength: 60 });
const aggregate = fc.constantFrom('average', 'sum', 'end');
const sample = fc.tuple(months, aggregate).map(([values, how]) => sampleOf('2020-01', values, { aggregate: how }));
const year = fc.constantFrom('2021', '2022', '2023');
const gapped = fc.array(fc.option(number, { freq: 10 }), { minLength: 20, maxLength: 40 });

test('the mean and the median lie between the extremes', () => {
  holds(sample, year, fc.constantFrom('mean', 'median'), (one, name, kind) => {
    const [low, middle, high] = ['min', kind, 'max'].map((each) => figure(each, one, inPeriod(name)));
    expect(low <= middle && middle <= high).toBe(true);
  });
});

test("the years' changes chain into the change from the first to the last", () => {
  holds(months, fc.constantFrom('sum', 'end'), (values, how) => {
    const one = sampleOf('2020-01', values, { aggregate: how });
    const yearly = (kind) => ['2021', '2022', '2023'].map((name) => figure(kind, one, inPeriod(name)));
    const whole = (kind) => figure(kind, one, fromTo('2020', '2023'));
    const factor = yearly('percent_change').reduce((product, percent) => product * (1 + percent / 100), 1);
    expect(yearly('change').reduce((a, b) => a + b)).toBe(whole('change'));
    expect(1 + whole('percent_change') / 100).toBeCloseTo(factor, 6);
    expect((1 + whole('cagr') / 100) ** 3).toBeCloseTo(factor, 6);
  });
});

test('an amount carried there and back is itself', () => {
  holds(sample, year, number, (one, name, amount) => {
    const carry = (sum, from, to) => figure('amount', one, {}, { amount: sum, carried: { from, to } });
    expect(carry(carry(amount, inPeriod(name), {}), {}, inPeriod(name))).toBeCloseTo(amount, 6);
  });
});

test("nothing is read from after a period's end", () => {
  holds(months, fc.constantFrom('value', ...plainFigures()), fc.boolean(), (values, kind, isRange) => {
    const period = isRange ? fromTo('2020', '2022') : inPeriod('2022');
    const [whole, cut] = [values, values.slice(0, 36)].map((some) => sampleOf('2020-01', some, { aggregate: 'sum' }));
    expect(FIGURES[kind].compute(whole, { period })).toEqual(FIGURES[kind].compute(cut, { period }));
  });
});

test('each value is above a level or not, and no run is longer than the count', () => {
  holds(sample, (one) => {
    const value = figure('min', one);
    const [over, under] = [
      { side: 'above', value, inclusive: false },
      { side: 'below', value, inclusive: true },
    ];
    expect(figure('count', one, {}, { threshold: over }) + figure('count', one, {}, { threshold: under })).toBe(60);
    expect(figure('streak', one, {}, { threshold: under })).toBeLessThanOrEqual(
      figure('count', one, {}, { threshold: under }),
    );
  });
});

test('a drawdown is the worst return between any two closes', () => {
  holds(months, (values) => {
    const returns = values.flatMap((from, at) => values.slice(at).map((to) => 100 * (to / from - 1)));
    expect(figure('drawdown', closes(values))).toBeCloseTo(Math.min(...returns), 9);
  });
});

test('a correlation is the same both ways, and in any units', () => {
  holds(months, months, (a, b) => {
    const of = (one, other) => figure('correlation', closes(one), {}, { other: closes(other) });
    expect(Math.abs(of(a, b))).toBeLessThanOrEqual(1);
    expect(
      of(
        b,
        a.map((value) => value * 7),
      ),
    ).toBeCloseTo(of(a, b), 9);
  });
});

test('a moving average is the mean of each whole run, and so within its range', () => {
  holds(gapped, fc.integer({ min: 1, max: 6 }), (cells, count) => {
    const means = cells.map((_, at) => {
      const run = cells.slice(Math.max(0, at + 1 - count), at + 1);
      return run.length < count || run.includes(null) ? null : run.reduce((a, b) => a + b) / count;
    });
    expect(movingAverage(sampleOf('2020-01', cells).observations, 'monthly', count)).toEqual(
      sampleOf('2020-01', means).observations,
    );
  });
});

test('growth over several months goes by the calendar', () => {
  holds(gapped, fc.constantFrom(3, 6), (cells, count) => {
    const rates = cells.map((now, at) =>
      now && cells[at - count] ? 100 * ((now / cells[at - count]) ** (12 / count) - 1) : null,
    );
    const { observations } = sampleOf('2020-01', cells);
    expect(laggedGrowth(observations, 'monthly', count, 'monthly', 'annualized')).toEqual(
      sampleOf('2020-01', rates).observations,
    );
  });
});
