import { expect, test, vi } from 'vitest';
import { reusingAnswers } from '../../src/mcp/http/recent.js';
import { useProduct } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useProduct();
const CPI = ['economic_series', { series: 'cpi' }];

test('an answer is reused only for the very same call, and only for a moment', async () => {
  const runner = reusingAnswers(product.runner());
  const first = await runner.result(...CPI);
  expect(await runner.result(...CPI, { signal: new AbortController().signal })).toBe(first);
  expect(await runner.result(...CPI, { wholeWindow: true })).not.toBe(first);
  expect(await runner.result('economic_series', { series: 'cpi', last: 1 })).not.toBe(first);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 6000);
  await new Promise((resolve) => setTimeout(resolve, 5));
  const later = await runner.result(...CPI).finally(() => clock.mockRestore());
  expect(later).not.toBe(first);
});

test('a failure is not reused', async () => {
  const runner = reusingAnswers(product.runner());
  const ask = async () => (await runner.result('world_economy', { indicator: 'Japan population' })).status;
  product.sources.spoil(/./, status(403));
  expect(await ask()).toBe('unavailable');
  product.sources.heal();
  expect(await ask()).toBe('ok');
});
