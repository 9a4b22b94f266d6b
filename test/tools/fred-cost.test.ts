import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SEVERAL_SERIES } from '../../src/sources/fred/batch.js';
import { daysAndValues } from '../../src/sources/fred/table.js';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited } from '../support/sources.js';

const product = useProduct();
const ask = (series, more = {}) => product.call('economic_series', { series, ...more });
const appended = (rows) => (response, reply) => response.end(reply.body + rows);

const MONTHLY = 'observation_date,UNRATE,CPIAUCSL\n2025-03-01,,100\n2025-04-01,4.5,\n2025-05-01,4.6,102\n';
const DAILY = 'observation_date,DGS10\n2025-05-30,4.25\n2025-06-02,4.5\n';
const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test.each(['unemployment rate', 'inflation', 'real gdp growth'])(
  '%s costs one request, and is not in doubt',
  async (words) => {
    const result = await ask(words);
    expect([result.status, noted(result, 'units_unconfirmed'), product.sources.log.length]).toEqual(['ok', '', 1]);
  },
);

test("a level has FRED's own units, which may have changed", async () => {
  product.sources.spoil(/\/data\//, edited('Billions', 'Millions'));
  expect((await ask('m2')).series[0].units).toBe('Millions of Dollars');
});

test('a wide table is split without its padding, and with its holes', () => {
  expect(Object.fromEntries(SEVERAL_SERIES.split(strToU8(MONTHLY)))).toEqual({
    UNRATE: 'observation_date,UNRATE\n2025-04-01,4.5\n2025-05-01,4.6\n',
    CPIAUCSL: 'observation_date,CPIAUCSL\n2025-03-01,100\n2025-04-01,\n2025-05-01,102\n',
  });
});

test.each([
  ['a table that was cut', strToU8(MONTHLY.slice(0, -2))],
  ['an archive that was cut', zipped({ 'monthly.csv': MONTHLY }).slice(0, 60)],
  ['an archive that swells', zipped({ 'monthly.csv': MONTHLY + '\n'.repeat(5e6) })],
])('%s is rejected', (_, bytes) => {
  expect(() => SEVERAL_SERIES.split(bytes)).toThrow(/./);
});

test.each(['2025-02-30,1', '2025-02-03', '2025-02-03,1,2', '2025-02-03,1x', 'x2025-02-03,1', '2025-02-03,1e999'])(
  'the row %s is rejected',
  (row) => expect(() => daysAndValues(`2025-01-02,1\n${row}\n2025-03-03,1\n`)).toThrow(/not|unequal/),
);

test('rows that are not plain are read too', () => {
  const [, values] = daysAndValues('2024-02-27,0\n2024-02-28,\n\n2024-02-29,-.5\n2024-03-01,.\n2024-03-31,2e3\n');
  expect(values).toEqual([0, undefined, -0.5, undefined, 2000]);
});

test.each([0, 6])('no flipped bit of an archive packed at level %i changes a value', (level) => {
  const archive = zipSync({ 'monthly.csv': strToU8(MONTHLY), 'daily.csv': strToU8(DAILY) }, { level });
  const sound = SEVERAL_SERIES.split(archive);
  const tablesOf = (bytes) => {
    try {
      return Array.from(SEVERAL_SERIES.split(bytes));
    } catch {
      return [];
    }
  };
  const flipped = Array.from({ length: archive.length * 8 }, (_, bit) =>
    archive.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)),
  );
  expect(sound.size).toBe(3);
  expect(flipped.flatMap(tablesOf).filter(([id, table]) => table !== sound.get(id))).toEqual([]);
});

test('series of several frequencies share a request, and each is then cached alone', async () => {
  const archive = zipped({ 'README.txt': 'Made up.', 'monthly.csv': MONTHLY, 'daily.csv': DAILY });
  product.sources.spoil(/id=\w+,/, (response) => response.end(archive));
  const runner = product.runner();
  await runner.result('compare_series', { series: ['UNRATE', 'DGS10'] });
  expect(valuesOf(await runner.result('economic_series', { series: 'DGS10' }))).toEqual({
    '2025-05-30': 4.25,
    '2025-06-02': 4.5,
  });
  expect(product.sources.log).toHaveLength(1);
});

test('the id that spoils a batch is the one that is named', async () => {
  const result = await product.call('compare_series', { series: ['UNRATE', 'NOSUCH123', 'DGS10'] });
  expect(result).toMatchObject({ status: 'not_found', message: expect.stringContaining('no series NOSUCH123') });
});

test('holidays do not make a weekly series daily', async () => {
  const days = ['2024-11-14', '2024-11-21', '2024-11-27', '2024-12-02'];
  const body = `observation_date,MORTGAGE30US\n${days.map((day) => `${day},7\n`).join('')}`;
  product.sources.spoil(/fredgraph/, (response) => response.end(body));
  expect((await ask('mortgage rate')).series[0]).toMatchObject({ frequency: 'weekly', dates: days });
});

test.each([
  ['DGS10', '2062-01-03', '2025-06-13'],
  ['UNRATE', '2062-01-01', '2025-05'],
  ['MADEUP1', '2062-01-01', '2025-05'],
])('a row of %s dated %s is left out', async (id, day, newest) => {
  product.sources.spoil(/fredgraph/, appended(`${day},9.99\n`));
  const result = await ask(id);
  expect(result.series[0].dates.at(-1)).toBe(newest);
  expect(noted(result, 'suspect_value')).toContain('2062');
});

test('projections that run on from the present are kept', async () => {
  product.sources.spoil(/fredgraph/, appended('2025-06-01,1\n2025-07-01,2\n2025-08-01,3\n'));
  const [series] = (await ask('MADEUP1')).series;
  expect([series.dates.at(-1), series.forecast_from, series.latest.date]).toEqual(['2025-08', '2025-06', '2025-05']);
});

test("a spread's series has FRED's own units, and its figure ours", async () => {
  product.sources.spoil(/T10Y2Y/, (response) =>
    response.end('observation_date,T10Y2Y\n2025-06-12,0.5\n2025-06-13,0.25\n'),
  );
  const { series, figures } = await ask('T10Y2Y');
  expect([series[0].units, figures[0].units, product.sources.log.length]).toEqual(['Percent', 'percentage points', 1]);
});
