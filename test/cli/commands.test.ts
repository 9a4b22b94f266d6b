import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { screenOf } from '../../src/cli/screen/screen.js';
import { view } from '../../src/cli/screen/view.js';
import { CLI, run, temporaryFolder, useProduct } from '../support/product.js';
import { edited, status } from '../support/sources.js';

const product = useProduct({ realClock: true });
const ESCAPE = '\x1b';

test.each([
  [['unicorn population'], 1],
  [['interest rates'], 1],
  [['cpi', '--no-such-flag'], 2],
  [['cpi', '--start', 'soon'], 2],
  [['cpi', '--plot', 'out.gif'], 2],
  [['cpi', '--plot', 'no/such/folder.svg'], 2],
  [['Kenya population'], 3],
])('%j exits with %i, and says why on stderr alone', async (args, code) => {
  product.sources.spoil(/country.KE/, status(403));
  expect(await product.cli(args)).toEqual({ code, stdout: '', stderr: expect.stringMatching(/\w/) });
});

test("a refusal's command runs and answers", async () => {
  const { stderr } = await product.cli(['silver price in 2024', '--tool', 'economic_series']);
  const { code, stdout } = await product.cli(split(/^ {2}plainseries (.*)/m.exec(stderr)[1]));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Silver futures.*\$25.*\n2024-01-02 +25\n/s)]);
  expect(stdout).not.toContain(ESCAPE);
});

test('find reads several requests with no network, and a refusal is an answer', async () => {
  const { code, stdout } = await product.cli([
    'find',
    'core inflation',
    'interest rates',
    'unicorn population',
    '--json',
  ]);
  expect([code, ...JSON.parse(stdout).map((result) => result.status)]).toEqual([0, 'ok', 'ambiguous', 'not_found']);
  expect(product.sources.log).toEqual([]);
});

test("the tools' arguments are flags", async () => {
  const { stdout } = await product.cli([
    'population',
    '--countries',
    'Japan',
    'Kenya',
    '--end',
    '2021',
    '--last',
    '1',
    '--json',
  ]);
  expect(JSON.parse(stdout).series.map(({ values }) => values)).toEqual([[11], [41]]);
  expect(
    (await product.cli(['compare', 'gold', 'silver', '--operation', 'ratio', '--end', '2020-01-01'])).stdout,
  ).toContain('80 on January 1, 2020');
});

test("a source's text is no formula in CSV and no escape in a terminal", async () => {
  product.sources.spoil(/\/data\//, edited('Trade Balance', `=SUM(1,2)${ESCAPE}[2J`));
  const { stdout, stderr } = await product.cli(['trade balance in January 2020', '--csv']);
  expect(parse(stdout, { bom: true, columns: true })).toMatchObject([
    { date: '2020-01', value: '-1000', title: "'=SUM(1,2) [2J" },
  ]);
  expect(stderr).not.toContain(ESCAPE);
});

test.each([
  ['svg', '<svg'],
  ['PNG', 'PNG'],
  ['html', '<!doctype'],
])('--plot writes %s', async (ending, mark) => {
  const file = join(temporaryFolder(), `out.${ending}`);
  expect((await product.cli(['cpi', '--plot', file])).code).toBe(0);
  expect(readFileSync(file, 'latin1').slice(0, 10)).toContain(mark);
});

test('cache shows and clears the store', async () => {
  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  await product.cli(['Japan population'], env);
  expect((await product.cli(['cache'], env)).stdout).toMatch(/^1 reply/);
  await product.cli(['cache', 'clear'], env);
  expect((await product.cli(['cache'], env)).stdout).toMatch(/^0 replies/);
});

test('a closed pipe is quiet', async () => {
  const { stdout, stderr } = await run(
    'sh',
    ['-c', '"$0" "$1" gold since 2020 --csv | head -c 7', process.execPath, CLI],
    { env: product.sources.env },
  );
  expect([stdout, stderr]).toEqual(['\ufeffdate', expect.not.stringContaining('EPIPE')]);
});

test('a terminal gets a chart and the latest rows, in colour unless NO_COLOR is set', async () => {
  const result = await product.call('economic_series', { series: 'cpi' });
  const shown = (env) => view(result, screenOf({ isTTY: true, columns: 80 }, env));
  expect(shown({})).toContain(ESCAPE);
  expect(shown({ NO_COLOR: '1' })).not.toContain(ESCAPE);
  expect(shown({ NO_COLOR: '1' })).toMatch(/Read as: subject "cpi".*┤.*The latest 12 of 24/s);
});
