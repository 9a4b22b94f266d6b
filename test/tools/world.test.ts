import { describe, expect, test, vi } from 'vitest';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited } from '../support/sources.js';

const product = useProduct();
const world = (indicator, more = {}) => product.call('world_economy', { indicator, ...more });
const outlook = (measure, countries) => product.call('economic_outlook', { measures: [measure], countries });

describe('world_economy', () => {
  test('an error that arrives as HTTP 200 is no answer', async () => {
    expect((await world('XX.NO.SUCH', { countries: ['Japan'] })).status).toBe('not_found');
  });

  test("another country's rows are not served", async () => {
    product.sources.spoil(/worldbank/, edited('"JP"', '"JM"'));
    expect((await world('Japan population')).status).toBe('unavailable');
  });

  test('several countries come from every page, oldest first, without the missing years', async () => {
    const result = await world('population', { countries: ['Japan', 'DE', 'KEN', 'France'], start: 2023 });
    expect(result.series.map(({ area }) => area)).toEqual(['JPN', 'DEU', 'KEN']);
    expect([0, 1, 2].map((at) => valuesOf(result, at))).toEqual([{ 2023: 13, 2024: 14 }, { 2023: 23 }, { 2023: 43 }]);
    expect(noted(result, 'missing_area')).toContain('France');
    expect(product.sources.count(/page=3/)).toBe(1);
  });

  test('an empty reply does not replace a good copy', async () => {
    const runner = product.runner();
    const ask = () => runner.result('world_economy', { indicator: 'Kenya population in 2021' });
    await ask();
    vi.setSystemTime(Date.now() + 2 * 86_400_000);
    product.sources.spoil(/worldbank/, (response) => response.end('[{"page":0,"pages":0,"total":0},null]'));
    expect(valuesOf(await ask())).toEqual({ 2021: 41 });
  });

  test('a year far ahead is not the latest', async () => {
    product.sources.spoil(/worldbank/, edited('"2024"', '"2062"'), 1);
    expect((await world('Japan population')).series[0].latest.date).toBe('2024');
  });

  test('three-letter codes are sent, which the firewall lets through', async () => {
    await world('population', { countries: ['Lesotho', 'Kenya'] });
    expect(product.sources.log[0].url).toContain('/KEN;LSO/');
  });

  test('growth reads the year before the window', async () => {
    expect(valuesOf(await world('Japan population in 2021', { transform: 'yoy' }))).toEqual({ 2021: 10 });
  });

  test('a ranking takes one common year, leaves aggregates out and counts what is missing', async () => {
    const result = await world('top 3 countries by GDP per capita');
    expect(result.series.map(({ area, latest }) => `${area} ${latest.date}`)).toEqual([
      'KOR 2023',
      'KEN 2023',
      'USA 2023',
    ]);
    expect(noted(result, 'missing_area')).toMatch(/212 of 217/);
  });

  test('current inflation comes from the CPI flow that has not stopped', async () => {
    const { series } = await world('latest Japan inflation');
    expect(series[0]).toMatchObject({ source: 'OECD', frequency: 'monthly', latest: { date: '2025-04', value: 3 } });
  });

  test('a national CPI beside a harmonised one is flagged', async () => {
    expect(noted(await world('monthly inflation', { countries: ['Japan', 'Germany'] }), 'not_comparable')).toContain(
      'HICP',
    );
  });
});

describe('economic_outlook', () => {
  test('a reply without its edition is not served', async () => {
    product.sources.spoil(/DF_EO/, edited('Economic Outlook 117', 'Outlook'));
    expect((await outlook('inflation', ['Japan'])).status).toBe('unavailable');
  });

  test('a reply that was cut between rows is not served', async () => {
    product.sources.spoil(/DF_EO/, edited(/.*,2026,.*\n/g, ''));
    expect((await outlook('inflation', ['Japan'])).status).toBe('unavailable');
  });

  test("a measure's code is not read as a country's", async () => {
    const { series } = await outlook('IRL', ['Japan']);
    expect(series.map(({ id, area }) => `${id} ${area}`)).toEqual(['IRL JPN']);
  });

  test('a projection is never the latest actual', async () => {
    const { series, message } = await outlook('inflation', ['Japan']);
    expect(series[0]).toMatchObject({
      edition: 'Economic Outlook 117',
      forecast_from: '2025',
      latest: { date: '2024', value: 4 },
    });
    expect(message).toContain('projected at 5% in 2025');
  });

  test('inflation is the harmonised one where that is what exists', async () => {
    const result = await outlook('inflation', ['Japan', 'Germany']);
    expect(result.series.map(({ id }) => id)).toEqual(['CPI_YTYPCT', 'CPIH_YTYPCT']);
    expect(noted(result, 'assumed')).toContain('Germany');
  });
});

describe('a move of something that is published as a growth rate', () => {
  const figure = async (question) => (await product.call('ask', { question })).figures[0];

  test('is of the thing itself, unless the words name the rate', async () => {
    expect((await figure('how much did consumer prices rise in Japan in 2021')).value).toBeCloseTo(11);
    expect((await figure('how much did inflation rise in Japan in 2021')).value).toBe(1);
    expect((await figure("change in Nigeria's GDP in 2027")).value).toBeCloseTo(27);
  });

  test('between months it is read from the index', async () => {
    const { id, value } = await figure('cumulative inflation in Kenya from January 2023 to January 2025');
    expect([id, value]).toEqual(['CPI', 24]);
  });
});

test('the years of a flow add up, and those of a stock or an amount per head do not', async () => {
  const figure = async (subject) =>
    (await world(`total ${subject} from 2020 to 2022`, { countries: ['Japan'] })).figures[0];
  expect(await figure('GDP in local currency')).toMatchObject({ kind: 'sum', value: 33 });
  expect((await figure('population')).kind).toBe('value');
  expect((await figure('GDP per capita')).kind).toBe('value');
});
