import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noted, temporaryFolder, useProduct } from './support/product.js';

const product = useProduct();
const SAMPLE = { PLAINSERIES_SAMPLE: '1' };
const calculate = (formula) => product.call('calculate', { formula }, SAMPLE);

test.each([
  ['economic_series', { series: 'unemployment rate' }, 'no_data'],
  ['economic_series', { series: 'MADEUP1' }, 'no_data'],
  ['economic_series', { series: 'payrolls', start: '2021' }, 'no_data'],
  ['economic_series', { series: 'payrolls', as_of: '2010-06-30' }, 'no_data'],
  ['price_history', { symbol: 'gold' }, 'no_data'],
  ['calculate', { formula: '"Japan GDP" / PAYEMS' }, 'no_data'],
  ['ask', { question: 'when is the next jobs report' }, 'unavailable'],
])('%s %j is not in the sample, and no source is asked', async (tool, args, status) => {
  const result = await product.call(tool, args, { ...SAMPLE, PLAINSERIES_CONTACT: 'me@example.org' });
  expect(result.status).toBe(status);
  expect(`${result.message} ${noted(result, 'other_source')}`).toContain('built-in sample');
  expect(product.sources.log).toEqual([]);
});

test('without the setting it is never used, even when every source is off or it is named', async () => {
  const off = { PLAINSERIES_DISABLE: 'fred bls' };
  for (const formula of ['PAYEMS[2009]', 'series("PAYEMS", source="sample")[2009]'])
    expect((await product.call('calculate', { formula }, off)).status).toBe('unavailable');
});

test('an answer names the sample and its date', async () => {
  const result = await calculate('change(PAYEMS[2009])');
  expect(result.figures[0].value).toBe(129_781 - 134_842);
  expect(result.series).toMatchObject([{ id: 'PAYEMS', source: 'Built-in sample' }]);
  expect(noted(result, 'other_source')).toMatch(/built-in sample.*2018-11-11/);
});

test.each([
  'PAYEMS - USPRIV - USGOVT',
  'PAYEMS - USGOOD - SRVPRD',
  'USGOOD - USMINE - USCONS - MANEMP',
  'MANEMP - DMANEMP - NDMANEMP',
  'USTPU - USWTRADE - USTRADE - CES4300000001 - CES4422000001',
  'CES0800000001 - USTPU - USINFO - USFIRE - USPBS - USEHS - USLAH - USSERV',
])('the sectors add up under their ids: %s', async (rest) => {
  const { figures, message } = await calculate(`max(abs(${rest})[2006:2015])`);
  expect(figures?.[0].value, message).toBeLessThan(1);
});

test('the built command answers and draws from it, with the flag before a command or after it', async () => {
  const chart = join(temporaryFolder(), 'jobs.svg');
  const runs = await Promise.all([
    product.cli(['--sample', 'How many jobs were lost in 2009?']),
    product.cli(['--sample', 'calc', 'change(PAYEMS[2009])']),
    product.cli(['calc', 'yoy(MANEMP)[2007:2015]', '--sample', '--plot', chart]),
    product.cli(['doctor', '--sample']),
  ]);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  for (const { stdout } of runs.slice(0, 2)) expect(stdout).toContain('5.06 million');
  expect(readFileSync(chart, 'utf8')).toContain('Built-in sample');
  expect(product.sources.log).toEqual([]);
});
