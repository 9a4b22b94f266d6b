import { beforeEach, describe, expect, test } from 'vitest';
import { FRED_ENTRIES, publications } from '../../src/catalog/fred/index.js';
import { usOfferings } from '../../src/catalog/fred/offerings.js';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited, silence, status } from '../support/sources.js';
import { US_PUBLISHERS } from '../support/us-publishers.js';

const product = useProduct({ hosts: US_PUBLISHERS });
const ask = (series, more = {}) =>
  product.call('economic_series', { series, ...more }, { PLAINSERIES_TIMEOUT_MS: '2000' });
const replying = (body) => (response) => response.end(JSON.stringify(body));
const SPENT = { status: 'REQUEST_NOT_PROCESSED', message: ['the daily threshold has been reached'], Results: {} };

test('no publisher is asked while FRED answers', async () => {
  expect((await ask('unemployment rate')).series[0].source).toBe('FRED');
  expect(product.sources.count(/bls/)).toBe(0);
});

test('only the first call waits for a silent FRED', async () => {
  product.sources.spoil(/stlouisfed/, silence);
  const runner = product.runner();
  const sourceOf = async (series) => (await runner.result('economic_series', { series })).series[0].source;
  expect(await sourceOf('payrolls')).toBe('BLS');
  expect(noted(await runner.result('economic_series', { series: 'DGS10' }), 'other_source')).toContain('a moment ago');
});

test("every twin has its catalog entry's frequency", () => {
  const twins = FRED_ENTRIES.flatMap(publications).flatMap((entry) => usOfferings(entry.id, entry).slice(1));
  const has = { bls: ['monthly', 'quarterly'], treasury: ['daily'], nyfed: ['daily', 'monthly'] };
  expect(twins.length).toBeGreaterThan(100);
  expect(twins.filter(({ source, frequency }) => !has[source].includes(frequency))).toEqual([]);
});

describe('when FRED refuses', () => {
  beforeEach(() => product.sources.spoil(/stlouisfed/, status(403)));

  test.each([
    ['a vintage', 'DGS10', { as_of: '2024-06-10' }],
    ['a series without a twin', 'M2SL', {}],
    ['an id that only looks like a twin', 'LNS99999999', {}],
    ['all history', 'UNRATE', { start: '1700' }],
    ["years before the publisher's first", 'DGS10', { start: '1980', end: '1985' }],
  ])('nothing stands in for %s', async (_, series, more) => {
    expect(await ask(series, more)).toMatchObject({
      status: 'unavailable',
      message: expect.stringContaining('PLAINSERIES_CONTACT'),
    });
    expect(product.sources.count(/bls|treasury/)).toBe(0);
  });

  test.each([
    ['UNRATE', /bls/, replying(SPENT), "today's are spent"],
    ['UNRATE', /bls/, edited('LNS14000000', 'LNS14000001'), 'another series'],
    ['UNRATE', /bls/, edited('"message":[]', '"message":["Year range has been reduced"]'), 'fewer years'],
    ['DGS10', /treasury/, edited('/2025', '/2024'), 'another year'],
    ['DGS10', /treasury/, (response, { body }) => response.end(body.slice(0, -1)), 'cut short'],
    ['DGS10', /treasury/, (response, { body }) => response.end(body.split('\n').slice(0, 9).join('\n')), 'cut short'],
    ['DGS10', /treasury/, edited('10 Yr', '11 Yr'), 'lacks values of "10 yr"'],
    ['SOFR', /newyorkfed/, edited('SOFR', 'BGCR'), 'another rate'],
  ])('a bad reply for %s is not served (%#)', async (series, host, spoil, cause) => {
    product.sources.spoil(host, spoil);
    expect(await ask(series)).toMatchObject({ status: 'unavailable', message: expect.stringContaining(cause) });
  });

  test.each([
    ['UNRATE', 'BLS', '2024-12', 125.2, 'BLS.gov cannot vouch'],
    ['DGS10', 'US Treasury', '2024-12-31', 4.3, 'HTTP 403'],
    ['T10Y2Y', 'US Treasury', '2024-12-31', 1.2, 'HTTP 403'],
    ['T10YIE', 'US Treasury', '2024-12-31', 2.4, 'HTTP 403'],
    ['DFF', 'New York Fed', '2024-04-07', 7, 'publication of the EFFR by plainseries'],
    ['FEDFUNDS', 'New York Fed', '2024-04', 4.3, 'Terms of Use'],
    ['DFEDTARU', 'New York Fed', '2024-04-06', 4.25, 'after the decision'],
    ['SOFR', 'New York Fed', '2024-04-05', 7, 'DTCC Solutions'],
  ])('%s comes from %s', async (id, source, date, value, notice) => {
    const result = await ask(id, { start: '2024', end: '2024' });
    expect(valuesOf(result)[date]).toBe(value);
    expect(result.series[0]).toMatchObject({ id, source, url: expect.not.stringContaining('stlouisfed') });
    expect(noted(result, 'other_source')).toContain(notice);
    expect(noted(result, 'units_unconfirmed')).toBe('');
  });

  test('a month that is unfinished has no mean', async () => {
    expect(Object.keys(valuesOf(await ask('FEDFUNDS', { start: '2025-04' })))).toEqual(['2025-04', '2025-05']);
  });

  test('only the years needed are fetched, with the year before for growth', async () => {
    await ask('DGS10', { start: '2022-03', end: '2023-02' });
    expect(product.sources.count(/treasury/)).toBe(2);
    const result = await ask('CPIAUCSL', { start: '2016', end: '2016', transform: 'yoy' });
    expect(valuesOf(result)['2016-01']).toBeCloseTo(100 / 115.1, 4);
    expect(product.sources.count(/bls/)).toBe(2);
  });

  test("several of BLS's series cost one request, and are then cached alone", async () => {
    const runner = product.runner();
    const { series } = await runner.result('compare_series', {
      series: ['UNRATE', 'PAYEMS', 'CPIAUCSL'],
      start: '2024',
    });
    expect(series.map(({ source }) => source)).toEqual(['BLS', 'BLS', 'BLS']);
    expect((await runner.result('economic_series', { series: 'PAYEMS' })).status).toBe('ok');
    expect(product.sources.count(/bls/)).toBe(1);
  });

  test('a period that the publisher cannot cover is an outage, and a shorter one is offered', async () => {
    const { status, message, next } = await ask('DGS10', { start: '1995' });
    expect([status, message]).toEqual(['unavailable', expect.stringContaining('at most 12 years')]);
    expect(product.sources.count(/treasury/)).toBe(0);
    expect((await product.call(next[0].tool, next[0].arguments)).status).toBe('ok');
    product.sources.spoil(/startyear=2006/, replying(SPENT));
    expect(await ask('UNRATE', { start: '1995' })).toMatchObject({
      status: 'unavailable',
      message: expect.stringContaining('spent'),
    });
  });

  test('a series that begins with the publisher is whole', async () => {
    expect((await ask('SOFR', { start: '2010' })).status).toBe('ok');
    expect((await ask('DFF', { start: '1990' })).status).toBe('unavailable');
  });

  test("BLS's preliminary values are said to be", async () => {
    product.sources.spoil(
      /bls/,
      edited('"year":"2025","period":"M05"', '"footnotes":[{"code":"P"}],"year":"2025","period":"M05"'),
    );
    expect(noted(await ask('PAYEMS'), 'provisional')).toContain('2025-05');
    expect(noted(await ask('PAYEMS', { start: '2024', end: '2024' }), 'provisional')).toBe('');
  });
});

describe('the daily debt', () => {
  test('answers for a day, without FRED', async () => {
    const result = await ask('national debt on 3 January 2025');
    expect(result.series[0]).toMatchObject({
      source: 'US Treasury',
      units: 'dollars',
      values: [expect.closeTo(3e13 + 1, -1)],
    });
    expect(product.sources.count(/stlouisfed/)).toBe(0);
  });

  test('offers the quarterly series for older days', async () => {
    const result = await ask('DEBTPENNY', { start: '1985-01-03', end: '1985-01-03' });
    expect([result.status, result.next[0].arguments.series]).toEqual(['no_data', 'GFDEBTN']);
  });

  test('has no vintages', async () => {
    expect((await ask('DEBTPENNY', { as_of: '2025-03-03' })).status).toBe('invalid');
  });
});
