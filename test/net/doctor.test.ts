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
  expect(findings.map(({ source, verdict }) => `${source} ${verdict}`)).toEqual([
    'FRED failed',
    'World Bank failed',
    'OECD ok',
    'ECB off',
    'Yahoo Finance off',
  ]);
  expect(findings[0].detail).toContain('FRED_API_KEY');
  expect(findings[1].detail).toContain('format may have changed');
});

test.each([
  ['PLAINSERIES_TIMEOUT_MS', 'soon'],
  ['PLAINSERIES_DISABLE', 'bloomberg'],
  ['PLAINSERIES_PERSIST', 'some'],
  ['PLAINSERIES_GATEWAY', 'localhost'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
});
