import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { memoryLedger } from '../../src/net/cache/ledger.js';
import { connectRedis } from '../../src/net/cache/redis.js';
import { overHttp } from '../support/clients.js';
import { useProduct } from '../support/product.js';
import { startReplica } from '../support/replica.js';
import { status } from '../support/sources.js';

const product = useProduct({ realClock: true });

async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface(child.stdout)) if (/ready to accept/i.test(line)) break;
  return { url: `redis://127.0.0.1:${port}`, child };
}

/** Two servers on one Redis, each as a function from a country to its population. */
async function twoReplicas(url) {
  const start = async () => {
    const replica = await startReplica({ ...product.sources.env, PLAINSERIES_CACHE: url });
    const client = await overHttp(replica.url);
    onTestFinished(replica.stop);
    return async (country) =>
      (await client.callTool({ name: 'world_economy', arguments: { indicator: `${country} population in 2020` } }))
        .structuredContent;
  };
  return [await start(), await start()];
}

test('two replicas asked at once make one upstream request', async () => {
  const { url } = await startRedis();
  product.sources.spoil(/./, (response, { body }) => setTimeout(() => response.end(body), 1500));
  const results = await Promise.all((await twoReplicas(url)).flatMap((ask) => [ask('Japan'), ask('Japan')]));
  expect(results.map(({ series }) => series[0].values)).toEqual(Array(4).fill([10]));
  expect(product.sources.log).toHaveLength(1);
  expect((await product.cli(['cache', 'clear'], { PLAINSERIES_CACHE: url })).stdout).toMatch(/^Removed 1 reply/);
});

test("one replica's Retry-After holds for the other", async () => {
  const [one, other] = await twoReplicas((await startRedis()).url);
  product.sources.spoil(/./, status(429, { 'retry-after': '1800' }), 1);
  await one('Japan');
  expect((await other('Kenya')).message).toContain('asked not to be called');
  expect(product.sources.log).toHaveLength(1);
});

test('replicas share a budget', async () => {
  const { url } = await startRedis();
  const [one, other] = [await connectRedis(url, memoryLedger()), await connectRedis(url, memoryLedger())];
  expect([await one.spend('oecd', 2, 60_000), await other.spend('oecd', 2, 60_000)]).toEqual([0, 0]);
  expect(await other.spend('oecd', 2, 60_000)).toBeGreaterThan(0);
  await one.refund('oecd', 60_000);
  expect(await other.spend('oecd', 2, 60_000)).toBe(0);
  await Promise.all([one.close(), other.close()]);
});

test.each(['SIGKILL', 'SIGSTOP'])('after Redis gets %s, replicas carry on from memory', async (signal) => {
  const { url, child } = await startRedis();
  const [one, other] = await twoReplicas(url);
  await one('Japan');
  child.kill(signal);
  expect([await one('Japan'), await other('Kenya')].map(({ series }) => series[0].values)).toEqual([[10], [40]]);
  expect(product.sources.log).toHaveLength(2);
});

test('a dead Redis is logged once, and the doctor sees it', async () => {
  const { url, child } = await startRedis();
  const env = { ...product.sources.env, PLAINSERIES_CACHE: url };
  const verdict = async () => JSON.parse((await product.cli(['doctor', '--json'], env)).stdout).at(-1);
  expect(await verdict()).toMatchObject({ source: 'Cache', verdict: 'ok' });
  const replica = await startReplica(env);
  onTestFinished(replica.stop);
  const client = await overHttp(replica.url);
  const ask = (country) =>
    client.callTool({ name: 'world_economy', arguments: { indicator: `${country} population` } });
  await ask('Japan');
  child.kill('SIGKILL');
  await once(child, 'exit');
  for (const country of ['Kenya', 'Germany']) await ask(country);
  expect(await verdict()).toMatchObject({ verdict: 'failed', detail: expect.stringContaining('ECONNREFUSED') });
  expect(replica.logs.filter((line) => JSON.parse(line).event === 'cache down')).toHaveLength(1);
});
