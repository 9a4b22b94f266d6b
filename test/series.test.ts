import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align, readOn } from '../src/series/align.js';
import { addDays, firstDay, lastDay, periodOf } from '../src/series/calendar.js';
import { derive, deriveNewest } from '../src/series/derive.js';
import { daysBetween, opening, periodHolding, shift } from '../src/series/periods.js';
import { resample } from '../src/series/resample.js';
import { newest, within } from '../src/series/select.js';
import { growthOf } from '../src/series/transform.js';
import { FREQUENCIES } from '../src/series/types.js';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 200 });
const day = fc.integer({ min: -20_000, max: 25_000 }).map((days) => addDays('1970-01-01', days));
const frequency = fc.constantFrom(...FREQUENCIES);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A series from some day on. A null leaves its period out. */
function seriesOf(start, every, cells) {
  const rows = cells.flatMap((value, at) =>
    value === null ? [] : [[shift(periodOf(start, every), every, at), value]],
  );
  return { frequency: every, dates: rows.map(([date]) => date), values: rows.map(([, value]) => value) };
}
const cells = (length) =>
  fc.array(fc.option(fc.integer({ min: 1, max: 999 }), { freq: 8 }), { minLength: length, maxLength: 2 * length });

test('periods tile the calendar', () => {
  holds(day, frequency, (date, every) => {
    const period = periodHolding(date, every);
    expect(opening(period, every) <= date && date <= lastDay(period)).toBe(true);
    expect(opening(shift(period, every, 1), every)).toBe(addDays(lastDay(period), 1));
  });
});

test('a shift can be undone', () => {
  holds(day, frequency, fc.integer({ min: -99, max: 99 }), (date, every, count) => {
    expect(shift(shift(periodOf(date, every), every, count), every, -count)).toBe(periodOf(date, every));
  });
});

test('summing days loses and repeats nothing', () => {
  holds(day, frequency, cells(100), (start, every, values) => {
    const series = seriesOf(start, 'daily', values);
    expect(sum(resample(series, 'daily', every, 'sum').values)).toBe(sum(series.values));
  });
});

test("a quarter's sum needs all three of its months", () => {
  holds(day, cells(12), (start, values) => {
    const series = seriesOf(start, 'monthly', values);
    const monthsOf = (quarter) => within(series, 'monthly', { start: firstDay(quarter), end: lastDay(quarter) }).values;
    const whole = [...new Set(series.dates.map((month) => periodOf(firstDay(month), 'quarterly')))].filter(
      (quarter) => monthsOf(quarter).length === 3,
    );
    expect(derive(series, { frequency: 'quarterly', aggregate: 'sum' }, {})).toEqual({
      dates: whole,
      values: whole.map((quarter) => sum(monthsOf(quarter))),
    });
  });
});

test('the change on the year is against the same month, or is left out', () => {
  holds(day, cells(20), (start, values) => {
    const expected = values.map((value, at) => (value && values[at - 12] ? value - values[at - 12] : null));
    expect(growthOf(seriesOf(start, 'monthly', values), 'yoy_change', 'monthly')).toEqual({
      ...seriesOf(start, 'monthly', expected),
      frequency: undefined,
    });
  });
});

test('a window, or the newest few, is a part of the whole', () => {
  const growth = fc.constantFrom(undefined, 'change', 'yoy');
  holds(day, frequency, growth, cells(500), fc.nat(900), fc.nat(200), (first, every, how, values, offset, length) => {
    const [series, recipe] = [
      seriesOf(first, 'daily', values),
      { frequency: every, aggregate: 'average', growth: how },
    ];
    const window = {
      start: addDays(first, offset),
      end: lastDay(periodHolding(addDays(first, offset + length), every)),
    };
    const whole = derive(series, recipe, {});
    expect(derive(series, recipe, window)).toEqual(within(whole, every, window));
    expect(deriveNewest(series, recipe, 3)).toEqual(newest(whole, 3));
  });
});

test('aligning keeps just the shared periods, each with its own value', () => {
  holds(day, cells(10), cells(10), (start, a, b) => {
    const shared = (own, other) => ({
      ...seriesOf(
        start,
        'monthly',
        own.map((value, at) => (other[at] ? value : null)),
      ),
      frequency: undefined,
    });
    expect(align([seriesOf(start, 'monthly', a), seriesOf(start, 'monthly', b)])).toEqual([shared(a, b), shared(b, a)]);
  });
});

test("a week's reading is the newest value in it, and never a later one", () => {
  holds(day, cells(30), (start, values) => {
    const series = seriesOf(
      start,
      'daily',
      values.map((value, at) => value && at + 1),
    );
    const read = readOn(
      series,
      [7, 14, 21].map((days) => addDays(start, days)),
    );
    expect(read.values).toEqual(
      read.dates.map((week) => series.values.findLast((value) => value - 1 <= daysBetween(start, week))),
    );
    expect(read.dates.length).toBeGreaterThan(0);
  });
});
