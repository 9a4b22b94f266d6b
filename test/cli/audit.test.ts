import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, run, temporaryFolder } from '../support/product.js';

const BUGGY = ['--tool', 'lookup', '--argument', 'query', '--', process.execPath, 'examples/half-words-server.mjs'];
const OURS = ['--tool', 'find_series', '--argument', 'query', '--', process.execPath, CLI];
// No source may be searched for the probes.
const audit = (file, ...args) =>
  run(process.execPath, [CLI, 'audit', '--requests', file, ...args], {
    env: { PLAINSERIES_OFFLINE: '1', PLAINSERIES_CACHE: 'memory' },
  });

function fileOf(content) {
  const file = join(temporaryFolder(), 'requests.txt');
  writeFileSync(file, content);
  return file;
}

test('the audit catches silver price → CPI', async () => {
  const { code, stdout } = await audit('examples/requests.txt', '--id', 'id', ...BUGGY);
  expect([code, stdout]).toEqual([1, expect.stringContaining('silver price → CPI')]);
});

test('it finds every kind of fault without being told the field, past the echo and the time', async () => {
  const { findings } = JSON.parse((await audit('examples/requests.txt', '--json', ...BUGGY)).stdout);
  expect(new Set(findings.map(({ kind }) => kind))).toEqual(
    new Set(['nonsense', 'swap', 'place', 'negation', 'number']),
  );
});

test.each([[[]], [['--id', 'series.id,series.area']]])('it finds nothing in plainseries, with %j', async (flags) => {
  const { code, stdout } = await audit('examples/requests.txt', '--json', ...flags, ...OURS);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { requests: 3, findings: [], skipped: [] }]);
});

test.each([
  ['a byte order mark and CRLF', '\ufeffconsumer price\r\n\r\n  unemployment rate \r\n'],
  ['UTF-16', Buffer.from('\ufeffconsumer price\r\nunemployment rate', 'utf16le')],
])('a file with %s is read', async (_, content) => {
  const { findings } = JSON.parse((await audit(fileOf(content), '--json', ...BUGGY)).stdout);
  expect(new Set(findings.map(({ request }) => request))).toEqual(new Set(['consumer price', 'unemployment rate']));
});

test.each([
  ['', BUGGY, 2, /0 requests/],
  ['zzz', BUGGY, 2, /No request could be audited/],
  ['cpi', BUGGY.with(1, 'look'), 2, /no tool look. It has: lookup/],
  ['cpi', BUGGY.with(3, 'q'), 2, /no argument q/],
  ['cpi', BUGGY.with(-1, '--version'), 3, /did not start/],
])('an audit that cannot run does not pass (%#)', async (content, args, code, cause) => {
  expect(await audit(fileOf(content), ...args)).toMatchObject({ code, stderr: expect.stringMatching(cause) });
});
