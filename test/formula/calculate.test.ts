// Formulas through the tool, on the made-up sources.
import { expect, test } from 'vitest';
import { budget } from '../../src/answer/turns.js';
import { useProduct } from '../support/product.js';
import { seeded } from '../support/random.js';
import { runsOf } from '../support/sweep.js';
import { resultOf } from './engine.js';
import { formulasFrom } from './random.js';

const product = useProduct();
const calculate = (formula, others) => product.call('calculate', { formula, ...others });
const RUNS = Number(process.env.RUNS ?? runsOf(300));

test.each([
  ['meen(UNRATE[2021])', /character 1: .*no function meen/, 'mean(UNRATE[2021])'],
  ['rolling(UNRATE, 3, avg)', /takes one of mean, median/, 'rolling(UNRATE, 3, mean)'],
  ['mean(UNRATE, 2021)', /Write mean\(x\)\./, 'mean(UNRATE[2021])'],
  ['cagr(PAYEMS, 2021, 2023)', /`from` of cagr/, 'cagr(PAYEMS[2021:2023])'],
  ['mean(DGS2[2023], DGS10[2023])', /Write mean/, '(DGS2[2023] + DGS10[2023]) / 2'],
  ['max(DGS2, DGS10, 4)', /Write max/, 'max(max(DGS2, DGS10), 4)'],
  ['percentile(UNRATE, 90)', /Write percentile/, 'quantile(UNRATE, 90)'],
  ['count(UNRATE = 5)', /Write count/, 'count(UNRATE == 5)'],
  ['round(UNRATE[2021], 1)', /no function round/, 'UNRATE[2021]'],
  ['count(5 < UNRATE < 6)', /`and`/, 'count(5 < UNRATE and UNRATE < 6)'],
  ['$1.5m / rolling(PAYEMS, "6m")[2021..2022]', /character 1/, '1.5mn / rolling(PAYEMS, "6m")[2021:2022]'],
  ['UNRATE[2021].mean()', /methods/, 'mean(UNRATE[2021])'],
  ['mean(UNRATE[2021]', /found the end/, 'mean(UNRATE[2021])'],
  ['mean(where(DGS10, UNRATE))', /no condition/, 'mean(where(DGS10, UNRATE > 0))'],
  ['rate = UNRATE; last(Rate)', /No step/, 'rate = UNRATE; last(rate)'],
  ['UNRATE[2023:2021]', /starts after it ends/, 'UNRATE[2021:2023]'],
  ['quantile(UNRATE, 0.9)', /from 1 to 100/, 'quantile(UNRATE, 90)'],
  ['max("unemployment rate in 2021")', /all that quotes take/, 'max(UNRATE[2021])'],
  ['mean("unemplyment rate"[2021])', /unemplyment/, 'mean("unemployment rate"[2021])'],
  ['count(diff(PAYEMS) > 50)', /Thousands/, 'count(diff(PAYEMS) > 50k)'],
  ['TOTRESNS / 1000 - M2SL', /true quantities/, 'TOTRESNS - M2SL'],
  ['M2SL * 2%', /digits/, 'M2SL * 0.02'],
  ['M2SL * (1 + 5%) ^ 10', /digits/, 'M2SL * (1 + 0.05) ^ 10'],
  ['count(convert(diff(DGS10), "bp") > 10)', /basis points/, 'count(convert(diff(DGS10), "bp") > 10bp)'],
  ['yoy("inflation")', /already a growth rate/, 'diff(yoy(CPIAUCSL), "1y")'],
  ['sum(GDPC1[2021])', /annual rate/, 'mean(GDPC1[2021])'],
  ['rolling(GDPC1, 4, sum)', /annual rate/, 'rolling(GDPC1, 4, mean)'],
  ['by(GDPC1, "year", summary=sum)[2021]', /annual rate/, 'by(GDPC1, "year", summary=mean)[2021]'],
  ['cumsum(GDPC1)', /annual rate/, 'cumsum(resample(GDPC1, "annual"))'],
  ['sum("inflation"[2022:2023])', /does not add up/, 'percent_change(CPIAUCSL[2022:2023], from="before")'],
  ['by(pct(CPIAUCSL), "year", sum)', /does not add up/, 'by(CPIAUCSL, "year", percent_change)'],
  ['sum(UNRATE[2021])', /does not add up/, 'mean(UNRATE[2021])'],
  ['sum(CPIAUCSL[2021])', /does not add up/, 'mean(CPIAUCSL[2021])'],
  ['sum(PAYEMS[2021])', /does not add up/, 'mean(PAYEMS[2021])'],
  ['by(PAYEMS, "year", sum)', /does not add up/, 'by(PAYEMS, "year", mean)'],
  ['compound(UNRATE[2021])', /own growth/, 'compound(UNRATE[2021] / 12)'],
  ['compound(DGS10[2023])', /own growth/, 'compound(by(DGS10[2023], "month", mean) / 12)'],
  ['percent_change(BOPGSTB[2021:2023])', /not above zero/, 'change(BOPGSTB[2021:2023])'],
])('%s is refused, with a mend that runs', async (formula, message, mended) => {
  const { status, next, ...result } = await calculate(formula);
  expect(status).not.toBe('ok');
  expect([result.message, next[0]?.arguments.formula]).toEqual([expect.stringMatching(message), mended]);
  expect((await calculate(mended)).status).toBe('ok');
});

test.each([
  ['M2SL + UNRATE', /units differ/],
  ['M2SL - GDPC1', /units differ/],
  ['CPIAUCSL > rebase(CPILFESL, 2021)', /units differ/],
  ['mean(3)', /needs a series/],
  ['UNRATE / 0', /zero/],
  ['UNRATE and DGS10', /no condition/],
  ['last(UNRATE > 5) - first(UNRATE > 5)', /gives a date/],
  ['by(UNRATE > 5, "year", first)', /gives a date/],
  ['cumsum(GDPC1)', /annual rate/],
  ['sum("population of Japan"[2020:2022])', /does not add up/],
  ['compound(UNRATE)', /own growth/],
  ['real(GDPC1 / PAYEMS)', /already adjusted/],
  ['by(GDPC1, "month", mean)', /too coarse/],
  ['constructor(UNRATE)', /no function/],
])('%s is refused before any request', async (formula, message) => {
  expect(await calculate(formula)).toMatchObject({ status: 'invalid', message: expect.stringMatching(message) });
  expect(product.sources.log).toEqual([]);
});

test("a stock's changes add up, by the step or by the group", async () => {
  const whole = 'change(PAYEMS[2021]); sum(diff(PAYEMS)[2021]); sum(by(PAYEMS, "quarter", change)[2021])';
  const [change, ...sums] = (await calculate(whole)).figures.map(({ value }) => value);
  expect(sums).toEqual([change, change]);
});

test('the series behind numbers are cited without their values', async () => {
  const { figures, series } = await calculate('mean(UNRATE[2020]); last("payrolls"); max(DGS10)');
  expect(figures.map(({ value }) => value)).toEqual([4.6875, 156_400, 5]);
  expect(series.map(({ id, values }) => [id, values])).toEqual(
    [['UNRATE'], ['PAYEMS'], ['DGS10']].map(([id]) => [id, undefined]),
  );
});

test('`start` and `end` are a window for what has none', async () => {
  const { figures } = await calculate('count(UNRATE); count(UNRATE[2020])', { start: '2021', end: '2022-06' });
  expect(figures.map(({ value }) => value)).toEqual([18, 12]);
});

test.each([
  ['max(by(UNRATE[2021:2022], "calendar_month", mean))', /^The highest of .* by calendar month: December: 7.63%/],
  ['rank(by(UNRATE[2021:2022], "calendar_month", mean), "november")', /^November ranked 2nd \(7.5%\) of 12/],
  ['count("population by country"[2024] > 0)', /numbered 1 of 1\b/],
  ['sum("population by country"[2024])', /^The total of population/],
  [
    'count(DGS10[2023] > DGS2[2023])',
    /^US 10-year Treasury yield was above US 2-year Treasury yield in 260 trading days in 2023/,
  ],
  ['across("population by country", count)[2021:2024]', /over the places was 5 in 2023/],
  ['last(spells(UNRATE > 11))', /^The latest run in which US unemployment rate was above 11% was 8 months/],
  ['max(CPIAUCSL[2023])', /no value for 2023-10/],
])('%s says what it is', async (formula, message) => {
  expect((await calculate(formula)).message).toMatch(message);
});

test('`as_of` reaches the prices that `real` deflates by', async () => {
  const { series } = await calculate('as_of(real(M2SL, 2021), 2022-06-15)[2022-01]');
  expect(series.map(({ id, vintage }) => `${id} ${vintage}`)).toEqual(['M2SL 2022-06-15', 'CPIAUCSL 2022-06-15']);
});

test('no formula gives a fault or a broken sentence, and its echo gives the same figures', async () => {
  const words = [
    '"inflation"',
    '"payrolls"',
    '"gold"',
    '"Apple"',
    'series("population", places=["JPN", "DEU", "KEN"])',
  ];
  const next = formulasFrom(seeded(5), ['UNRATE', 'GDPC1', 'DGS10', 'MORTGAGE30US', 'BOPGSTB', ...words]);
  const [runner, wrong] = [product.runner(), []];
  let answered = 0;
  for (let run = 0; run < RUNS; run++) {
    const formula = next();
    const result = await runner.answer('calculate', { formula }).catch((error) => error);
    const said = [result.message, ...result.notes.map(({ text }) => text)].join(' ');
    if (result.trace || /undefined|NaN|Infinity|\[object|\{2\}/.test(said)) wrong.push([formula, result.trace ?? said]);
    if (result.status !== 'ok') continue;
    answered += 1;
    const echo = await runner.result('calculate', { formula: result.formula });
    if (JSON.stringify(echo.figures) !== JSON.stringify(result.figures)) wrong.push([formula, result.formula]);
  }
  expect(wrong).toEqual([]);
  expect(answered).toBeGreaterThan(RUNS / 3);
});

const HEAVY = 'rolling(STOCK, 500, volatility)';

test('a formula that takes too much work is stopped', async () => {
  const spend = budget();
  await spend(399_900_000);
  await expect(resultOf(HEAVY, { spend })).rejects.toThrow('too much work');
});

test('a heavy formula offers its turn often, and a light call gets in before it ends', async () => {
  const [spent, order] = [[], []];
  await resultOf(HEAVY, { spend: (work) => void spent.push(work) });
  expect(spent.length).toBeGreaterThan(10);
  expect(Math.max(...spent)).toBeLessThan(100_000);
  const heavy = resultOf([500, 501, 502, 503].map((days) => HEAVY.replace('500', days)).join(' + '), {
    spend: budget(),
  });
  const light = new Promise(setImmediate).then(() => resultOf('last(RATE)'));
  await Promise.all([heavy.then(() => order.push('heavy')), light.then(() => order.push('light'))]);
  expect(order).toEqual(['light', 'heavy']);
});

// In 2020 Japan has 10 of everything, Germany 20, the US 30, Kenya 40 and Korea 50. Each year adds one.
test.each([
  ['slope(2 * "population by country"[2020], "GDP per capita by country"[2021])', [2]],
  ['top(percent_change("population by country"[2021]), 2)', [10, 5]],
  ['last(compound(where(pct(PAYEMS), month(PAYEMS) == 1)[2021:2022]))', [100.1319]],
  ['count(UNRATE >= min(top(UNRATE, 3)))', [3]],
  ['resample(DGS2, "month")[2021-03]; by(DGS2, "monthly", mean)[2021-03]', [3, 3]],
])('%s is %j', async (formula, values) => {
  const { figures, message } = await calculate(formula);
  expect(figures?.map(({ value }) => value) ?? message).toEqual(values);
});

test.each([
  ['worth(10k, "Apple", 2021, 2022, "EUR")', /in USD. Convert/],
  ['"Germany current account balance" / "Germany GDP"', /percent of GDP already/],
])('%s is refused', async (formula, reason) => {
  expect(await calculate(formula)).toMatchObject({ status: 'invalid', message: expect.stringMatching(reason) });
});

test('nothing is compounded across a missing month', async () => {
  expect((await calculate('last(compound(pct(CPIAUCSL)[2023]))')).message).toContain('cannot be compounded');
});

test("a country's CPI is its index, and find_series says so without fetching", async () => {
  const { formula } = await product.call('find_series', { query: 'yoy("Japan CPI")[2021]' });
  expect([formula, product.sources.log]).toEqual(['yoy(series("FP.CPI.TOTL", places=["JPN"]))[2021]', []]);
});

test('a change over a stated length does not claim that a value is missing', async () => {
  const { message } = await calculate('change(UNRATE[2023-04], over="1y")');
  expect(message).toMatch(/from April 2022 .* to April 2023/);
  expect(message).not.toContain('missing');
});

test('a period without values is named as it was asked', async () => {
  expect((await calculate('UNRATE[1900-Q2]')).message).toContain('no value of US unemployment rate in Q2 1900');
});
