import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decideExposure } from '../../src/mcp/http/exposure.js';
import { overHttp } from '../support/clients.js';
import { useProduct } from '../support/product.js';
import { startReplica } from '../support/replica.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';
const PING = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' });
const CPI = { name: 'economic_series', arguments: { series: 'cpi in 2020' } };

async function start(flags = [], env = {}) {
  const replica = await startReplica({ ...product.sources.env, ...env }, flags);
  onTestFinished(replica.stop);
  return replica;
}

async function post(url, headers = {}, body = PING) {
  const sent = request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
  });
  const [response] = await once(sent.end(body), 'response');
  return response.resume().statusCode;
}

test('binding beyond loopback needs a token, and switches Yahoo off', () => {
  const options = { host: '0.0.0.0', port: 0, rateLimit: 0 };
  expect(() => decideExposure(options, {})).toThrow('PLAINSERIES_TOKEN');
  expect(() => decideExposure(options, { PLAINSERIES_TOKEN: 'short' })).toThrow('at least 16');
  expect(decideExposure(options, { PLAINSERIES_TOKEN: TOKEN }).env.PLAINSERIES_DISABLE).toBe('yahoo');
  expect(decideExposure({ ...options, allowYahoo: true }, { PLAINSERIES_TOKEN: TOKEN }).env.PLAINSERIES_DISABLE).toBe(
    '',
  );
});

test('a foreign Host or Origin, a large body and another path are refused', async () => {
  const { url } = await start();
  expect(await post(url, { host: 'other.example' })).toBe(403);
  expect(await post(url, { origin: 'https://other.example' })).toBe(403);
  expect(await post(url, {}, PING.padEnd(300_000))).toBe(413);
  expect(await post(url.replace('/mcp', '/other'))).toBe(404);
  expect(await post(url)).toBe(200);
});

test('the token and the rate limit hold for /mcp, and not for /healthz', async () => {
  const { url } = await start(['--rate-limit', '3'], { PLAINSERIES_TOKEN: TOKEN });
  const as = (token) => post(url, { authorization: `Bearer ${token}` });
  expect([await post(url), await as('wrong'), await as(TOKEN), await as(TOKEN)]).toEqual([401, 401, 200, 429]);
  expect((await fetch(url.replace('/mcp', '/healthz'))).status).toBe(200);
});

test("a call in flight finishes before shutdown, and the logs are JSON without the user's words", async () => {
  const held = [];
  product.sources.spoil(/fredgraph/, (response, { body }) => held.push(() => response.end(body)));
  const { url, logs, stop } = await start();
  const calling = (await overHttp(url)).callTool(CPI);
  await vi.waitUntil(() => held.length > 0, 20_000);
  const stopping = stop();
  await vi.waitUntil(() => logs.some((line) => line.includes('stopping')), 20_000);
  held[0]();
  expect((await calling).structuredContent.series[0].values[0]).toBe(100);
  expect(await stopping).toBe(0);
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ event: 'call', tool: 'economic_series', status: 'ok' }),
  );
  expect(logs.join()).not.toContain('cpi');
});
