import { expect, test } from 'vitest';
import { readSettings } from '../../src/net/settings.js';
import { examine } from '../../src/tools/doctor.js';
import { useProduct } from '../support/product.js';
import { edited, status } from '../support/sources.js';

const product = useProduct();

test('the doctor tells a blocked source, a changed number, a working source and one that is off', async () => {
  product.sources.spoil(/stlouisfed/, status(403));
  product.sources.spoil(/oecd/, edited(',2024,4', ',2024,2.3'));
  const findings = await examine(readSettings({ ...product.sources.env, PLAINSERIES_DISABLE: 'yahoo ecb' }));
  const verdicts = Object.fromEntries(findings.map(({ source, verdict }) => [source, verdict]));
  expect(verdicts).toMatchObject({
    FRED: 'failed',
    'World Bank': 'failed',
    OECD: 'ok',
    ECB: 'off',
    'Yahoo Finance': 'off',
    'BLS calendar': 'off',
  });
  expect(findings[0].detail).toContain('FRED_API_KEY');
  expect(findings[1].detail).toContain('format may have changed');
});

test('a source does not pass because another stood in for it', async () => {
  product.sources.spoil(/ec\.europa/, status(403));
  product.sources.spoil(/HICP/, edited('2023-01,2.5', '2022-10,10.6'));
  const findings = await examine(readSettings(product.sources.env));
  expect(findings.find(({ source }) => source === 'Eurostat').verdict).toBe('failed');
});

test.each([
  ['PLAINSERIES_TIMEOUT_MS', 'soon'],
  ['PLAINSERIES_DISABLE', 'bloomberg'],
  ['PLAINSERIES_PERSIST', 'some'],
  ['PLAINSERIES_GATEWAY', 'localhost'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
});
