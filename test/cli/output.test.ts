import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { asTyped } from '../../src/cli/as-typed.js';
import { commandLine } from '../../src/cli/command-line.js';
import { screenOf } from '../../src/cli/screen/screen.js';
import { view } from '../../src/cli/screen/view.js';
import { renderCsv } from '../../src/render/csv.js';
import { CLI, run, temporaryFolder, useProduct } from '../support/product.js';
import { answer, madeUp, RESULTS } from '../support/results.js';

const product = useProduct({ realClock: true });
const rowsOf = (text) => parse(text, { bom: true });
const AUTUMN = ['compare', 'cpi', 'unemployment rate', '--start', '2023-09', '--end', '2023-11'];

test('--wide has a column for each series and every date, where --csv has the common dates', async () => {
  const { stdout, stderr } = await product.cli([...AUTUMN, '--wide']);
  expect(rowsOf(stdout)).toEqual([
    ['date', expect.stringMatching(/\(Index 1982-1984=100\)$/), 'Unemployment rate (percent)', 'notes'],
    ['2023-09', '144', '9.5', '[gap] CPIAUCSL: No value for 2023-10.'],
    ['2023-10', '', '9.625', '[gap]'],
    ['2023-11', '146', '9.75', '[gap]'],
  ]);
  expect(stderr).toContain('https://fred.stlouisfed.org/series/UNRATE');
  expect((await product.cli([...AUTUMN, '--csv'])).stdout).not.toContain('\n2023-10');
});

test('a wide sheet marks projections, and no heading is a formula', () => {
  expect(rowsOf(renderCsv(RESULTS.outlook, true)).slice(6, 8)).toEqual([
    ['2024', '0.1', '-0.5', 'false'],
    ['2025', '1.3', '0.3', 'true'],
  ]);
  expect(rowsOf(renderCsv(answer('', [madeUp('=A1', '2020', 'annual', [1])]), true))[0][1]).toBe("'=A1 (Percent)");
});

test('release dates are listed, on a terminal and as CSV', () => {
  const releases = [
    { name: 'Made up', date: '2027-01-08', time: '08:30 ET', source: 'BLS', url: 'https://example.org' },
  ];
  const result = answer('One release.', [], { releases });
  expect(view(result, screenOf({}))).toBe(
    'One release.\n\n2027-01-08  08:30 ET  Made up\nSource: BLS https://example.org\n',
  );
  expect(rowsOf(renderCsv(result))[1]).toEqual(['2027-01-08', '08:30 ET', 'Made up', 'BLS', 'https://example.org']);
});

test('--title and --recessions reach the picture', async () => {
  const file = join(temporaryFolder(), 'out.svg');
  await product.cli(['unemployment rate since 2020', '--plot', file, '--title', 'Out of work', '--recessions']);
  expect(readFileSync(file, 'utf8')).toMatch(/>Out of work<.*Grey: US recessions/s);
});

test.each([
  [['--title', 'Prices'], '--title goes with --plot'],
  [['--wide', '--json'], 'cannot be used with'],
  [['--plot', 'out.png', '--title', '物价'], 'font has no "物价"'],
  [['--plot', 'out.svg', '--title', 'a'.repeat(301)], 'at most 300'],
])('%j is refused before anything is fetched', async (flags, reason) => {
  const outcome = await product.cli(['cpi', ...flags], {}, temporaryFolder());
  expect([outcome, product.sources.log]).toEqual([
    { code: 2, stdout: '', stderr: expect.stringContaining(reason) },
    [],
  ]);
});

test('a picture that does not fit leaves no half behind', async () => {
  const file = join(temporaryFolder(), 'out.png');
  const script = ['-c', 'ulimit -f 2; exec "$0" "$1" cpi --plot "$2"', process.execPath, CLI, file];
  const { code, stderr } = await run('sh', script, { env: product.sources.env });
  expect([code, stderr, existsSync(file)]).toEqual([2, expect.stringContaining('EFBIG'), false]);
});

const call = (tool, args) => ({ tool, arguments: args });
const compare = (...series) => call('compare_series', { series });

test.each([
  [call('economic_series', { series: 'core inflation', start: '2020' }), '"core inflation" --start 2020'],
  [call('world_economy', { indicator: 'population', countries: ['JPN'] }), '"population in Japan"'],
  [call('economic_series', { series: 'S&P 500' }), '"S&P 500" --tool economic_series'],
  [call('ask', { question: '$100 in 1990' }), "'$100 in 1990'"],
  [
    compare(call('economic_series', { series: 'M2', transform: 'yoy', start: '2020' }), 'gold'),
    'compare "M2 year over year" gold --start 2020',
  ],
  [compare(call('economic_series', { series: 'WTI' }), 'gold'), 'compare DCOILWTICO gold'],
  [compare(call('price_history', { symbol: 'AAPL', ohlc: true })), expect.stringContaining('"ohlc":true')],
])('%j is suggested as %s', async (given, command) => {
  const [typed] = await asTyped([given]);
  expect(commandLine(typed, {}).replace('plainseries ', '')).toEqual(command);
});

test('a choice within a comparison is offered in words, and runs', async () => {
  const { stderr } = await product.cli(['compare', 'interest rates', 'gold', '--start', '2024']);
  expect(stderr).not.toContain('{');
  const { code, stdout } = await product.cli([...split(/^ {2}plainseries (.*10-year.*)/m.exec(stderr)[1]), '--json']);
  expect([code, JSON.parse(stdout).series.map(({ id }) => id)]).toEqual([0, ['DGS10', 'GC=F']]);
});
