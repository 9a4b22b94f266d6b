import { expect, test, vi } from 'vitest';
import { diskLedger } from '../../src/net/cache/disk-ledger.js';
import { memoryLedger } from '../../src/net/cache/ledger.js';
import { withFallback } from '../../src/net/fallback.js';
import { createNetwork } from '../../src/net/network.js';
import { readSettings } from '../../src/net/settings.js';
import { temporaryFolder, useProduct } from '../support/product.js';
import { silence, startSources, status } from '../support/sources.js';

const product = useProduct({ hosts: { 'example.org': () => 'made up' } });
const SOURCE = { name: 'fred', label: 'Made-up', headers: {}, open: false, concurrency: 1, spacingMs: 0 };
const HOUR = 3_600_000;

const network = (env = {}) => createNetwork(readSettings({ ...product.sources.env, PLAINSERIES_PACING: 'on', ...env }));
const get = async (call, id, policy) => {
  const download = { source: policy, url: `https://example.org/?id=${id}`, read: () => 'own', lifetimeMs: () => HOUR };
  return (await call.get(download)).value;
};
const messageOf = (work) => work.catch(({ message }) => message);

test('a silent host is given up long before the deadline, also by those in its queue', async () => {
  product.sources.spoil(/./, silence);
  const [call, source] = [network().begin(), { ...SOURCE, silentAfterMs: 50 }];
  const messages = await Promise.all(['a', 'b', 'c'].map((id) => messageOf(get(call, id, source))));
  expect(messages).toEqual(Array(3).fill('Made-up did not answer for 1 s.'));
});

test('a request that hangs is sent again, and the first may still answer', async () => {
  const source = { ...SOURCE, silentAfterMs: 250 };
  product.sources.spoil(/id=a/, silence, 1);
  const open = [];
  product.sources.spoil(/id=b/, (response) => open.push(response) === 2 && open[0].end());
  expect(await Promise.all(['a', 'b'].map((id) => get(network().begin(), id, source)))).toEqual(['own', 'own']);
});

test('a host that is back beats a stand-in that is at hand', async () => {
  const net = network();
  const ask = (id, silentAfterMs) =>
    withFallback(
      net.begin(),
      (call) => get(call, id, { ...SOURCE, silentAfterMs }),
      async () => 'other',
    );
  product.sources.spoil(/id=a/, silence);
  expect((await ask('a', 50)).value).toBe('other');
  expect((await ask('b', 20_000)).value).toBe('own');
});

test("a stand-in's old copy is only the last resort", async () => {
  const ask = (id, fallback) =>
    withFallback(
      network().begin(),
      (call) => get(call, id, { ...SOURCE, silentAfterMs: 200 }),
      fallback,
      () => true,
    );
  const slow = new Promise((resolve) => product.sources.spoil(/id=a/, resolve));
  const old = async () => {
    (await slow).end();
    return 'old';
  };
  expect((await ask('a', old)).value).toBe('own');
  product.sources.spoil(/id=b/, (response) => response.writeHead(501).end());
  expect((await ask('b', async () => 'old')).value).toBe('old');
});

test('only requests that the service may have had spend its budget', async () => {
  const source = { ...SOURCE, budget: { requests: 1, perMs: HOUR, scarce: true } };
  const gone = await startSources();
  await gone.close();
  const unreached = network({ PLAINSERIES_GATEWAY: gone.env.PLAINSERIES_GATEWAY });
  for (const id of 'ab') expect(await messageOf(get(unreached.begin(), id, source))).toContain('could not be reached');

  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  const anew = (id) => messageOf(get(network(env).begin(), id, source));
  product.sources.spoil(/id=a/, status(503));
  expect([await anew('a'), await anew('b')]).toEqual([expect.stringContaining('503'), 'own']);
  expect(await anew('c')).toContain('spent');
});

test.each(['memory', 'disk'])('a clock that is put back neither revives nor stretches a hold in %s', async (where) => {
  const [folder, memory] = [temporaryFolder(), memoryLedger()];
  const ledger = () => (where === 'disk' ? diskLedger(folder, '', memoryLedger()) : memory);
  const move = (ms) => vi.setSystemTime(Date.now() + ms);
  await ledger().hold('seen', 60_000);
  move(HOUR);
  expect(await ledger().heldFor('seen')).toBe(0);
  await ledger().hold('unseen', 60_000);
  move(-5 * HOUR);
  expect(await ledger().heldFor('seen')).toBe(0);
  expect(await ledger().heldFor('unseen')).toBeLessThanOrEqual(60_000);
});
