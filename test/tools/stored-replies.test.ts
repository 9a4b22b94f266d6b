// A cache outlives the release that filled it, so these calls must go on finding what is stored.
import { beforeEach, describe, expect, test } from 'vitest';
import { noted, temporaryFolder, useProduct, valuesOf } from '../support/product.js';

const product = useProduct();
let cache = {};
beforeEach(() => {
  cache = { PLAINSERIES_CACHE: temporaryFolder(), PLAINSERIES_PERSIST: 'all' };
});
const online = (tool, args) => product.call(tool, args, cache);
const offline = (tool, args) => product.call(tool, args, { ...cache, PLAINSERIES_OFFLINE: '1' });

describe('offline', () => {
  test('stored years answer for the latest value, and say why', async () => {
    await online('world_economy', { indicator: 'Kenya inflation' });
    const result = await offline('world_economy', { indicator: 'latest Kenya inflation' });
    expect(result.series[0]).toMatchObject({ source: 'World Bank', frequency: 'annual' });
    expect(noted(result, 'other_source')).toContain('PLAINSERIES_OFFLINE');
  });

  test('the interbank rate is offered for the policy rate, and never given for it', async () => {
    const result = await offline('world_economy', { indicator: 'policy rate', countries: ['Japan'] });
    expect(result.status).toBe('unavailable');
    expect(result.next.at(-1).arguments).toMatchObject({ indicator: 'Overnight interbank rate', countries: ['JPN'] });
  });

  test('a replaced series is offered for its successor', async () => {
    const result = await offline('economic_series', { series: 'student loans' });
    expect(result.next).toEqual([{ tool: 'economic_series', arguments: { series: 'SLOAS' } }]);
  });

  test("a year's prices give its change from the close before it", async () => {
    await online('price_history', { symbol: 'gold', start: '2024-01-03', end: '2024-12-31' });
    const question = { symbol: 'gold performance in 2024' };
    const stored = await offline('price_history', question);
    expect(stored.figures[0]).toEqual((await product.call('price_history', question)).figures[0]);
    expect(stored.figures[0].start).toBe('2023-12-29');
  });

  test("a year's prices make no average that starts before it", async () => {
    await online('price_history', { symbol: 'gold', start: '2024-01-03', end: '2024-12-31' });
    const result = await offline('price_history', { symbol: 'gold 200 day moving average in January 2024' });
    expect(result.status).toBe('unavailable');
  });

  test("a year's rates answer for one of its first days", async () => {
    await online('price_history', { symbol: 'EURUSD=X', start: '2025-01-02' });
    expect(valuesOf(await offline('price_history', { symbol: 'EURUSD=X on 2025-01-02' }))).toEqual({
      '2025-01-02': 1.25,
    });
  });
});

describe('an address names the whole call', () => {
  test('at the OECD, with a place that it lacks for the measure', async () => {
    await online('economic_outlook', { measures: ['unemployment'], countries: ['China', 'Japan'] });
    expect(product.sources.count(/DF_EO,\/CHN\+JPN\.UNR\.A/)).toBe(1);
  });

  test('at the World Bank, with a place that another source serves', async () => {
    await online('world_economy', { indicator: 'monthly unemployment', countries: ['Kenya', 'Japan'] });
    expect(product.sources.count(/country\/JPN;KEN\//)).toBe(1);
  });
});
