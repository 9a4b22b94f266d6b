// The language's rules, as equations that hold for any series.
import { expect, test } from 'vitest';
import { Failure } from '../../src/formula/check.js';
import { FormulaError, Impossible } from '../../src/formula/errors.js';
import { seeded } from '../support/random.js';
import { compute, resultOf, SERIES } from './engine.js';
import { formulasFrom } from './random.js';

const IDS = Object.keys(SERIES);
const RUNS = Number(process.env.RUNS ?? 600);

const rounded = (value) => Number(value.toPrecision(8)) + 0;
const numbersOf = ({ figures, points = {} }, newest = 0) => ({
  figures: figures.map(({ value, date, label }) => [label, date, rounded(value)]),
  points: Object.entries(points)
    .slice(-newest)
    .map(([date, value]) => [date, rounded(value)]),
});

async function expectSame(...formulas) {
  const [first, second] = await compute(formulas.join('; '));
  expect(numbersOf(first), formulas.join(' = ')).toEqual(numbersOf(second));
}

test.each([
  'yoy(#)',
  'diff(#)',
  'pct(#, 2)',
  'annualized(#)',
  'lag(#, "6m")',
  'lead(#)',
  'rolling(#, 4, max)',
  'log(#)',
])('a cut limits the output of %s, and not its input', async (form) => {
  for (const id of IDS)
    for (const cut of ['[2020:]', '[2019-05:2021-02]', '[2021]'])
      await expectSame(form.replace('#', id + cut), form.replace('#', id) + cut);
});

test('own figures pass through arithmetic', async () => {
  const pick = seeded(2);
  for (let run = 0; run < 150; run++) {
    const [a, b, sign, period] = [pick(IDS), pick(IDS), pick(['*', '/']), pick(['2019', '2021-Q3', '2022'])];
    const [whole, left, right] = await compute(`(${a} ${sign} ${b})[${period}]; ${a}[${period}]; ${b}[${period}]`);
    const [x, y, result] = [left, right, whole].map(({ value, type }) => value * type.unit.scale);
    expect(result / (sign === '*' ? x * y : x / y), `(${a} ${sign} ${b})[${period}]`).toBeCloseTo(1, 9);
  }
});

test.each(IDS)("a year's growth of %s sets its own figure against the year before's", async (id) => {
  const [growth, byHand] = await compute(`yoy(${id})[2022]; (${id}[2022] / ${id}[2021] - 1) * 100`);
  expect(growth.value).toBeCloseTo(byHand.value, 9);
});

test.each(['RATE', 'JOBS', 'STOCK', 'LOANS'])("the years' changes in %s leave no gap", async (id) => {
  const [parts, whole] = await compute(
    `sum(by(${id}, "year", change)[2019:2022]); last(${id}[2022]) - last(${id}[2018])`,
  );
  expect(parts.value).toBeCloseTo(whole.value, 9);
});

function refused(error) {
  if (error instanceof Failure || error instanceof FormulaError || error instanceof Impossible) return undefined;
  throw error;
}

test('pushing windows down to the leaves changes nothing', async () => {
  const next = formulasFrom(seeded(3), IDS);
  const differing = [];
  let answered = 0;
  for (let run = 0; run < RUNS; run++) {
    const formula = next();
    const whole = await resultOf(formula).catch(refused);
    if (!whole) continue;
    answered += 1;
    const pushed = await resultOf(formula, { pushed: true }).catch(refused);
    // With no start, only the newest values are listed.
    const newest = whole.points && !Number.isFinite(whole.inputs[0].type.window.start) ? 12 : 0;
    if (JSON.stringify(pushed && numbersOf(pushed, newest)) !== JSON.stringify(numbersOf(whole, newest)))
      differing.push(formula);
  }
  expect(differing.sort((a, b) => a.length - b.length)).toEqual([]);
  expect(answered).toBeGreaterThan(RUNS / 2);
});
