import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decideExposure } from '../../src/web/exposure.js';
import { overHttp } from '../support/clients.js';
import { useProduct } from '../support/product.js';
import { startReplica } from '../support/replica.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';
const PING = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' });
const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const CPI = { name: 'economic_series', arguments: { series: 'cpi in 2020' } };

async function start(flags = [], env = {}) {
  const replica = await startReplica({ ...product.sources.env, ...env }, flags);
  onTestFinished(replica.stop);
  return replica;
}

async function post(url, headers = {}, body = PING) {
  const sent = request(url, {
    method: 'POST',
    headers: { ...HEADERS, ...headers },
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
  expect(await post(url, { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' })).toBe(403);
  expect(await post(url, {}, PING.slice(1))).toBe(400);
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

test('each message of a batch counts against the rate limit', async () => {
  const { url } = await start(['--rate-limit', '5']);
  const batch = JSON.stringify([1, 2, 3].map((id) => ({ jsonrpc: '2.0', id, method: 'ping' })));
  expect([await post(url, {}, batch), await post(url, {}, batch)]).toEqual([200, 429]);
});

const preloading = (script) => ({ NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(script)}` });

test.each([{}, { progressToken: 1 }])(
  'a hang-up cancels a 2025 call with %j, even after a collection',
  async (_meta) => {
    const collecting = `import v8 from 'node:v8'; import vm from 'node:vm';
    v8.setFlagsFromString('--expose-gc');
    process.on('SIGUSR2', () => { vm.runInNewContext('gc')(); console.error('"collected"'); });`;
    const { url, logs, pid } = await start([], preloading(collecting));
    const upstream = new Promise((resolve) => product.sources.spoil(/fredgraph/, resolve));
    const sent = request(url, { method: 'POST', headers: HEADERS }).on('error', () => {});
    sent.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { ...CPI, _meta } }));
    const closed = once(await upstream, 'close');
    process.kill(pid, 'SIGUSR2');
    await vi.waitUntil(() => logs.includes('"collected"'), 20_000);
    sent.destroy();
    await closed;
    await vi.waitUntil(() => logs.some((line) => JSON.parse(line).status === 'cancelled'), 10_000);
  },
);

test('sockets that are idle, or stuck in a request, do not hold up shutdown', async () => {
  const { url, logs, stop } = await start();
  const stuck = 'POST /mcp HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{';
  for (const text of ['', 'POST /m', stuck])
    connect(Number(new URL(url).port), '127.0.0.1')
      .on('error', () => {})
      .write(text);
  await post(url);
  expect(await stop()).toBe(0);
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ event: 'stopped' }));
}, 20_000);

test('a warning is a line of JSON', async () => {
  const { logs, pid } = await start([], preloading("process.on('SIGUSR2', () => process.emitWarning('Made up'))"));
  process.kill(pid, 'SIGUSR2');
  await vi.waitUntil(() => logs.length > 1, 20_000);
  expect(JSON.parse(logs[1])).toMatchObject({ level: 'warn', message: 'Made up' });
});

test('/ask stands behind the same guards, and its words stay out of the log', async () => {
  const { url, logs, stop } = await start(['--rate-limit', '2'], { PLAINSERIES_TOKEN: TOKEN });
  const ask = async (headers) => (await fetch(url.replace('/mcp', '/ask?q=cpi+in+2020'), { headers })).status;
  const authorization = `Bearer ${TOKEN}`;
  expect(await ask({ authorization, origin: 'https://other.example' })).toBe(403);
  expect([await ask({}), await ask({ authorization }), await ask({ authorization })]).toEqual([401, 200, 429]);
  await stop();
  expect(logs.join()).toContain('"path":"/ask"');
  expect(logs.join()).not.toContain('cpi');
});

test("faulty headers get the protocol's errors", async () => {
  const { url } = await start();
  const statusWith = (headers) =>
    post(url, headers, JSON.stringify({ ...JSON.parse(PING), method: 'tools/call', params: CPI }));
  expect(await statusWith({ accept: 'text/html' })).toBe(406);
  expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415);
  expect(await statusWith({ 'mcp-protocol-version': '1999-01-01' })).toBe(400);
});
