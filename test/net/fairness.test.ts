import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { diskLedger } from '../../src/net/cache/disk-ledger.js';
import { memoryLedger } from '../../src/net/cache/ledger.js';
import { createNetwork } from '../../src/net/network.js';
import { readSettings } from '../../src/net/settings.js';
import { temporaryFolder, useProduct } from '../support/product.js';
import { silence, status } from '../support/sources.js';

const product = useProduct({ realClock: true, hosts: { 'example.org': () => 'made up' } });
const SOURCE = {
  name: 'fred',
  label: 'Made-up',
  headers: {},
  open: false,
  concurrency: 1,
  spacingMs: 0,
  advice: 'Get a key.',
};

const network = (env = {}) => createNetwork(readSettings({ ...product.sources.env, PLAINSERIES_PACING: 'on', ...env }));
const asked = () => product.sources.log.map(({ url }) => url.split('=')[1]);
const many = (name, count) => Array.from({ length: count }, (_, at) => `${name}${at}`);
/** Gives `ok`, or why not. */
const get = (call, id, source = SOURCE, watch = {}) =>
  call.get({ source, url: `https://example.org/?id=${id}`, read: () => 'ok', lifetimeMs: () => 60_000 }, watch).then(
    ({ value }) => value,
    ({ message }) => message,
  );
const getAll = (call, ids, source = SOURCE) => Promise.all(ids.map((id) => get(call, id, source)));

test('a small call does not wait for big ones, and those take turns', async () => {
  const net = network();
  const first = new Promise((resolve) => product.sources.spoil(/./, resolve, 1));
  const big = ['a', 'b'].map((name) => getAll(net.begin(), many(name, 3)));
  const held = await first;
  const small = get(net.begin(), 'small');
  await new Promise(setImmediate);
  held.end();
  await Promise.all([small, ...big]);
  expect(asked()).toEqual(['a0', 'b0', 'small', 'a1', 'b1', 'a2', 'b2']);
});

test('time that runs out in the queue is not blamed on the source, unless the source is silent', async () => {
  const source = { ...SOURCE, spacingMs: 5000 };
  const net = network({ PLAINSERIES_TIMEOUT_MS: '2000' });
  expect((await getAll(net.begin(), ['a', 'b'], source))[1]).toMatch(/too many were ahead of this one.*shortly\.$/);
  product.sources.spoil(/./, silence);
  expect(await getAll(net.begin(), ['c', 'd', 'e'])).toEqual(
    Array(3).fill('Made-up did not answer in time. Get a key.'),
  );
});

test('a spent budget is refused without waiting for a turn', async () => {
  const source = { ...SOURCE, budget: { requests: 1, perMs: 3_600_000 } };
  const [net, sent] = [network(), new Promise((resolve) => product.sources.spoil(/./, resolve))];
  const first = get(net.begin(), 'a', source);
  const held = await sent;
  expect(await get(net.begin(), 'b', source)).toMatch(/which are spent, and has more in 60 minutes\.$/);
  held.end();
  expect(await first).toBe('ok');
});

test('a Retry-After stops the requests that were already queued', async () => {
  product.sources.spoil(/./, status(429, { 'retry-after': '1800' }));
  await getAll(network().begin(), many('a', 4));
  expect(asked()).toEqual(['a0']);
});

test('what a call leaves behind is not sent', async () => {
  const [net, sent] = [network(), new Promise((resolve) => product.sources.spoil(/./, resolve, 1))];
  const call = net.begin();
  const left = getAll(call, many('a', 3));
  await sent;
  call.end();
  await Promise.all([left, get(net.begin(), 'b')]);
  expect(asked()).toEqual(['a0', 'b']);
});

test.each([
  ['one call', 503, 1],
  ['many calls', 500, 6],
])('bad ids in %s do not shut the source for others', async (_, code, calls) => {
  const net = network();
  product.sources.spoil(/bad/, status(code));
  await Promise.all(many('bad', calls).map((name) => getAll(net.begin(), many(name, 6 / calls))));
  expect(await get(net.begin(), 'good')).toBe('ok');
});

test('spacing, a budget, a Retry-After and silence outlive the process', async () => {
  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  const anew = (id, source, watch = {}) => get(network(env).begin(), id, source, watch);
  const source = { ...SOURCE, name: 'bls', spacingMs: 700, budget: { requests: 2, perMs: 3_600_000 } };
  const began = Date.now();
  expect([await anew('a', source), await anew('b', source)]).toEqual(['ok', 'ok']);
  expect(product.sources.log[1].at - began).toBeGreaterThanOrEqual(700);
  expect(await anew('c', source)).toContain('spent');

  product.sources.spoil(/id=d/, status(429, { 'retry-after': '1800' }));
  for (const id of 'de') expect(await anew(id, { ...SOURCE, name: 'oecd' })).toContain('30 minutes');

  product.sources.spoil(/id=f/, silence);
  const [hangs, stop, onSilence] = [{ ...SOURCE, silentAfterMs: 500 }, new AbortController(), vi.fn()];
  await anew('f', hangs, { signal: stop.signal, onSilence: () => stop.abort() });
  product.sources.spoil(/id=g/, (response) => onSilence.mockImplementation(() => response.end()));
  await anew('g', hangs, { onSilence });
  expect(onSilence).toHaveBeenCalledWith('Made-up did not answer a moment ago');
  expect(asked()).toEqual(['a', 'b', 'd', 'f', 'g']);
});

test("processes that spend at once keep to the budget, and others' files are left alone", async () => {
  const root = temporaryFolder();
  mkdirSync(join(root, 'ledger'));
  writeFileSync(join(root, 'ledger', 'mine.txt'), '');
  const spend = (scope) => diskLedger(root, scope, memoryLedger()).spend('bls', 3, 60_000);
  const waits = await Promise.all(Array.from({ length: 12 }, () => spend('')));
  expect(waits.filter((ms) => ms === 0)).toHaveLength(3);
  expect(await spend('a mirror')).toBe(0);
  expect(readdirSync(join(root, 'ledger'))).toContain('mine.txt');
});
