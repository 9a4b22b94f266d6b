// Sheets and charts of a formula's results, whose inputs are cited without their values.
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { screenOf } from '../src/cli/screen/screen.js';
import { view } from '../src/cli/screen/view.js';
import { readSettings } from '../src/net/settings.js';
import { chartOf } from '../src/render/chart/chart.js';
import { notesOf } from '../src/render/chart/notes.js';
import { dotsOf, linesOf } from '../src/render/chart/types.js';
import { renderCsv } from '../src/render/csv.js';
import { namedFigures } from '../src/render/figures.js';
import { withHistory } from '../src/tools/history.js';
import { createRunner } from '../src/tools/run.js';
import { useProduct } from './support/product.js';

const product = useProduct();

async function calculated(formula, charted = false) {
  const runner = createRunner(readSettings(product.sources.env));
  onTestFinished(() => runner.close());
  const result = await runner.answer('calculate', { formula }, { wholeWindow: true, charted });
  return charted ? withHistory(result, runner) : result;
}

const sheetOf = async (formula, wide = false) =>
  parse(renderCsv(await calculated(formula), wide), { bom: true, columns: true });
const drawn = async (formula) => chartOf(await calculated(formula, true));
const marksOf = (chart) => linesOf(chart).map(({ marks }) => marks.map(({ label }) => label));

test('a number is not marked on, or named as, a series that it is not of', async () => {
  const index = await calculated('yoy(CPIAUCSL)[2024]; yoy(CPIAUCSL)[2023:2024]; mean(CPIAUCSL[2024])', true);
  expect(namedFigures(index).at(-1).name).toBe('mean(CPIAUCSL[2024])');
  expect(String(marksOf(chartOf(index)))).not.toContain('Mean');
  const spreads = await drawn('(UNRATE - DGS2)[2023:2024]; mean((UNRATE - DGS10)[2023:2024])');
  expect(String(marksOf(spreads))).not.toContain('Mean');
});

test('a picture of one number has that number, and not its input', async () => {
  const [line] = linesOf(chartOf(await calculated('UNRATE[2024-12] * 2')));
  expect(dotsOf(line)[0][1]).toBe(22.75);
  const chart = await drawn('UNRATE[2024-12] * 2');
  expect([chart.form, dotsOf(linesOf(chart)[0])[0][1]]).toEqual(['number', 22.75]);
});

test('a history that does not hold the value is not drawn', async () => {
  const runner = createRunner(readSettings(product.sources.env));
  onTestFinished(() => runner.close());
  const result = await runner.answer('ask', { question: 'unemployment rate in December 2024' });
  const revised = { ...result, series: [{ ...result.series[0], values: [1] }] };
  expect(await withHistory(revised, runner)).toBe(revised);
  expect((await withHistory(result, runner)).series[0].dates[0]).toBe('2020-01');
});

test.each(['UNRATE[2024-12]', 'last(UNRATE)', '(UNRATE - DGS2)[2024-12]', '"Japan population"[2023]'])(
  '%s is marked on its history',
  async (formula) => {
    const chart = await drawn(formula);
    expect([chart.form, marksOf(chart).flat().length]).toEqual(['lines', 1]);
  },
);

test('two numbers of one series share its line', async () => {
  expect(marksOf(await drawn('mean(UNRATE[2021]); max(UNRATE[2024])'))).toEqual([
    [expect.stringMatching(/^Mean/), 'High 11.38 (2024-12)'],
  ]);
});

test('a list is bars, named by place or label, and unlike numbers are written out', async () => {
  const places = await drawn('"Japan and Kenya population"[2023]');
  expect([places.form, linesOf(places).map(({ name }) => name), places.citations.length]).toEqual([
    'bars',
    ['Japan', 'Kenya'],
    1,
  ]);
  expect(linesOf(await drawn('top(UNRATE[2024], 2)')).map(({ name }) => name)).toEqual(['2024-12', '2024-11']);
  const fit = await drawn('regress(UNRATE, CPIAUCSL)');
  expect([
    fit.form,
    linesOf(fit)
      .map(({ name }) => name)
      .sort(),
  ]).toEqual(['number', ['intercept', 'r2', 'slope']]);
});

test('a sheet of numbers has a row for each, with its sources', async () => {
  expect(await sheetOf('max(UNRATE[2024]); last((UNRATE - DGS2)[2024]); 1 + 2')).toMatchObject([
    { value: '11.375', date: '2024-12', kind: 'max', url: 'https://fred.stlouisfed.org/series/UNRATE' },
    { title: 'last((UNRATE - DGS2)[2024])', url: expect.stringMatching(/UNRATE.*DGS2/) },
    { value: '3' },
  ]);
  expect((await sheetOf('(UNRATE - DGS2)[2023:2024]'))[0]).toMatchObject({
    source: 'computed',
    url: expect.stringContaining('DGS2'),
  });
});

test('a wide sheet sets lists side by side, and loses no number', async () => {
  const [january] = await sheetOf(
    'by(UNRATE[2024], "calendar_month", max); by(CPIAUCSL[2024], "calendar_month", max)',
    true,
  );
  expect(Object.values(january).slice(0, 4)).toEqual(['January', '2024-01', '10', expect.stringMatching(/^\d/)]);
  const rows = await sheetOf('quantile(UNRATE[2024], 0); quantile(UNRATE[2024], 100)', true);
  expect(rows.map((row) => Object.values(row)[2])).toEqual(['10', '11.375']);
});

test('a terminal has a list as bars on either side of zero, and a pipe has its numbers', async () => {
  const result = await calculated('by(UNRATE[2024] - 11, "calendar_month", max)');
  const lines = view(result, screenOf({ isTTY: true, columns: 60 }, { NO_COLOR: '1' })).split('\n');
  const [first, last] = ['January', 'December'].map((month) => lines.find((line) => line.startsWith(month)));
  expect([first.length, last.length <= 60]).toEqual([last.indexOf('█'), true]);
  expect(view(result, screenOf({}))).toMatch(/^December +2024-12 +0\.375$/m);
});

test('lists of one set of groups share their rows, whatever the dates of their figures', async () => {
  const rows = await sheetOf(
    'u = UNRATE[2021:2024]; by(u, "calendar_month", mean); by(u, "calendar_month", max)',
    true,
  );
  expect(rows.map((row) => Object.values(row).slice(2, 4).filter(Boolean).length)).toEqual(Array(12).fill(2));
});

test("a step's name is a title, with no backticks", async () => {
  const chart = await drawn('u = rolling(UNRATE, 3, mean); sahm = u - lag(rolling(u, 12, min)); sahm[2024:]');
  expect([chart.title, linesOf(chart)[0].name]).toEqual([expect.stringMatching(/^sahm was/), 'sahm']);
});

test("a question's runs are shaded on the series that was tested", async () => {
  const chart = chartOf(await product.call('ask', { question: 'when was unemployment above 11%' }));
  expect(linesOf(chart)[0].marks.map(({ shape }) => shape)).toEqual(['band']);
});

test('a note on dates names an input, and a notice is left as its publisher wrote it', () => {
  const series = [{ id: 'EFFR', title: 'Effective federal funds rate', source: 'FRED' }];
  const notes = ['outdated', 'other_source'].map((code) => ({ code, text: 'A value of EFFR here.' }));
  expect(notesOf(notes, series)).toEqual(['A value of Effective federal funds rate here.', 'A value of EFFR here.']);
});
