// What holds of any values.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compute, resultOf, sampleOf } from './engine.js';

const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 11, numRuns: 40 });
const numbers = async (formula, given) => (await compute(formula, { given })).map(({ value }) => value);

const number = fc.integer({ min: 1, max: 9999 });
/** Five whole years of months, from 2020. */
const months = fc.array(number, { minLength: 60, maxLength: 60 });
const sample = (...aggregates) =>
  fc
    .tuple(months, fc.constantFrom(...aggregates))
    .map(([values, aggregate]) => sampleOf('2020-01', values, { aggregate }));
const any = sample('average', 'sum', 'end');
const gapped = fc.array(fc.option(number, { freq: 10 }), { minLength: 20, maxLength: 40 });
const pointsOf = ({ dates, values }) =>
  Object.fromEntries(dates.map((date, at) => [date, expect.closeTo(values[at], 2)]));

test('the mean and the median lie between the extremes', () =>
  holds(any, async (XX) => {
    const [low, mean, median, high] = await numbers('x = XX[2021]; min(x); mean(x); median(x); max(x)', { XX });
    expect([mean, median].every((middle) => low <= middle && middle <= high)).toBe(true);
  }));

test("the years' changes chain into the change from the first to the last", () =>
  holds(sample('sum', 'end'), async (XX) => {
    const yearly = (called) => numbers([2021, 2022, 2023].map((year) => `${called}(XX[${year}])`).join(';'), { XX });
    const [change, percent, cagr] = await numbers('x = XX[2020:2023]; change(x); percent_change(x); cagr(x)', { XX });
    const factor = (await yearly('percent_change')).reduce((product, one) => product * (1 + one / 100), 1);
    expect((await yearly('change')).reduce((a, b) => a + b)).toBe(change);
    expect(1 + percent / 100).toBeCloseTo(factor, 6);
    expect((1 + cagr / 100) ** 3).toBeCloseTo(factor, 6);
  }));

test('an amount carried there and back is itself', () =>
  holds(sample('average'), async (XX) => {
    const [there, back] = await numbers('worth(1, XX, 2021, 2023); worth(1, XX, 2023, 2021)', { XX });
    expect(there * back).toBeCloseTo(1, 9);
  }));

test("nothing is read from after a period's end", () => {
  const summaries = 'value mean median sum min max change percent_change cagr drawdown volatility'.split(' ');
  const formula = summaries.flatMap((one) => [`${one}(XX[2022])`, `${one}(XX[2020:2022])`]).join(';');
  return holds(months, async (values) => {
    const of = (some) => numbers(formula, { XX: sampleOf('2020-01', some, { aggregate: 'sum' }) });
    expect(await of(values)).toEqual(await of(values.slice(0, 36)));
  });
});

test('each value is above a level or not, and no run is longer than the count', () =>
  holds(any, async (XX) => {
    const [over, under, run] = await numbers('m = median(XX); count(XX > m); count(XX <= m); streak(XX <= m)', { XX });
    expect(over + under).toBe(60);
    expect(run).toBeLessThanOrEqual(under);
  }));

test('a drawdown is the worst return between any two values', () =>
  holds(any, async (XX) => {
    const returns = XX.values.flatMap((from, at) => XX.values.slice(at).map((to) => 100 * (to / from - 1)));
    expect((await numbers('drawdown(XX)', { XX }))[0]).toBeCloseTo(Math.min(...returns), 9);
  }));

test('a correlation is the same both ways, and in any units', () =>
  holds(any, any, async (XX, YY) => {
    const [one, other] = await numbers('corr(XX, YY); corr(YY, XX * 7)', { XX, YY });
    expect(Math.abs(one)).toBeLessThanOrEqual(1);
    expect(other).toBeCloseTo(one, 9);
  }));

test('a rolling sum is that of each whole run', () =>
  holds(gapped, fc.integer({ min: 2, max: 3 }), async (cells, count) => {
    const sums = cells.map((_, at) => {
      const run = cells.slice(Math.max(0, at + 1 - count), at + 1);
      return run.length < count || run.includes(null) ? null : run.reduce((a, b) => a + b);
    });
    const { points } = await resultOf(`rolling(XX, ${count}, sum)`, { given: { XX: sampleOf('2020-01', cells) } });
    expect(points).toEqual(pointsOf(sampleOf('2020-01', sums)));
  }));

test('growth over several months goes by the calendar', () =>
  holds(gapped, fc.constantFrom(3, 6), async (cells, count) => {
    const rates = cells.map((now, at) => (now && cells[at - count] ? 100 * (now / cells[at - count] - 1) : null));
    const { points } = await resultOf(`pct(XX, ${count})`, { given: { XX: sampleOf('2020-01', cells) } });
    expect(points).toEqual(pointsOf(sampleOf('2020-01', rates)));
  }));
