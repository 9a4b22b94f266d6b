import { expect, test } from 'vitest';
import { useProduct } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useProduct();
const KEY = { FRED_API_KEY: 'made-up-key' };

test('several hits are offered, and none is answered', async () => {
  const { status: outcome, next } = await product.call('world_economy', { indicator: 'Japan gadgets' });
  expect(outcome).toBe('not_found');
  expect(next.map((call) => call.arguments.indicator)).toEqual(['XX.GAD.RURL Japan', 'XX.GAD.URBN Japan']);
});

test("a search's hit that lacks a word is not answered", async () => {
  expect((await product.call('price_history', { symbol: 'gizmoco' })).status).toBe('not_found');
  expect((await product.call('economic_series', { series: 'widget exports' }, KEY)).status).toBe('not_found');
});

test('if the search fails, the refusal stands and says so', async () => {
  product.sources.spoil(/search/, status(503));
  expect(await product.call('price_history', { symbol: 'widgetco' })).toMatchObject({
    status: 'not_found',
    message: expect.stringContaining('could not be searched'),
  });
});

test('a redirect, and FRED without a key, search nothing', async () => {
  await product.call('economic_series', { series: 'silver price' }, KEY);
  await product.call('economic_series', { series: 'widget shipments' });
  expect(product.sources.log).toEqual([]);
});

test.each([
  ['world_economy', { indicator: 'Japan widget output' }, 'XX.WID.OUTP'],
  ['price_history', { symbol: 'widgetco stock' }, 'WDGT'],
  ['economic_series', { series: 'widget shipments' }, 'MADEUP1'],
])('%s answers the single hit that matches both ways', async (tool, args, id) => {
  expect((await product.call(tool, args, KEY)).series?.[0].id).toBe(id);
});

test("the World Bank's list is fetched once", async () => {
  const runner = product.runner();
  for (const indicator of ['Japan gadgets', 'Kenya gizmos']) await runner.result('world_economy', { indicator });
  expect(product.sources.count(/source=2/)).toBe(1);
});
