import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { useProduct } from '../support/product.js';
import { SPOILS, silence, startSources, status } from '../support/sources.js';

const product = useProduct({ realClock: true });
const JAPAN = ['world_economy', { indicator: 'Japan population' }];
const CALLS = [
  [/fredgraph/, 'economic_series', { series: 'cpi' }],
  [/worldbank/, ...JAPAN],
  [/oecd/, 'economic_outlook', { measures: ['inflation'] }],
  [/ecb/, 'price_history', { symbol: 'eur/usd in 2024' }],
  [/yahoo/, 'price_history', { symbol: 'silver in 2024' }],
];

describe.each(Object.entries(SPOILS))('%s', (_, spoil) => {
  test('from every source, for good, is an honest failure', async () => {
    product.sources.spoil(/./, spoil);
    for (const result of await Promise.all(
      CALLS.map(([, tool, args]) => product.call(tool, args, { PLAINSERIES_TIMEOUT_MS: '800' })),
    )) {
      expect(result).toMatchObject({ status: 'unavailable', message: expect.stringContaining('The request means') });
    }
  });

  test('from every source, once, is tried again', async () => {
    const all = async () =>
      (await Promise.all(CALLS.map(([, tool, args]) => product.call(tool, args)))).map(
        ({ series }) => series[0].values,
      );
    const clean = await all();
    for (const [pattern] of CALLS) product.sources.spoil(pattern, spoil, 1);
    expect(await all()).toEqual(clean);
  });
});

test.each([
  ['silence', silence],
  ['a body that never ends', (response) => response.write('[')],
])('the deadline ends %s', async (_, spoil) => {
  product.sources.spoil(/./, spoil);
  expect((await product.call(...JAPAN, { PLAINSERIES_TIMEOUT_MS: '300' })).message).toContain('did not answer in time');
});

test('with nothing listening, the failure names the series and its link', async () => {
  const gone = await startSources();
  await gone.close();
  expect((await product.call(...JAPAN, gone.env)).message).toMatch(
    /could not be reached.*SP\.POP\.TOTL.*data\.worldbank\.org/,
  );
});

test('a short Retry-After is obeyed', async () => {
  product.sources.spoil(/./, status(429, { 'retry-after': '1' }), 1);
  expect((await product.call(...JAPAN)).status).toBe('ok');
  const [first, second] = product.sources.log;
  expect(second.at - first.at).toBeGreaterThanOrEqual(990);
});

test('a long Retry-After is reported, and holds for later calls', async () => {
  product.sources.spoil(/./, status(429, { 'retry-after': '1800' }), 1);
  const runner = product.runner();
  for (const indicator of ['Japan population', 'Kenya population']) {
    expect((await runner.result('world_economy', { indicator })).message).toContain('30 minutes');
  }
  expect(product.sources.log).toHaveLength(1);
});

test('a source that keeps failing is rested, and the others go on', async () => {
  product.sources.spoil(/worldbank/, status(503));
  const runner = product.runner();
  await Promise.all(
    ['JP', 'DE', 'US', 'KE', 'KR'].map((country) =>
      runner.result('world_economy', { indicator: 'population', countries: [country] }),
    ),
  );
  const asked = product.sources.log.length;
  expect((await runner.result(...JAPAN)).message).toContain('left alone');
  expect(product.sources.log).toHaveLength(asked);
  expect((await runner.result('economic_series', { series: 'cpi' })).status).toBe('ok');
});

test('requests to one source are spaced, and carry its headers', async () => {
  await product.call('world_economy', { indicator: 'latest Japan inflation' }, { PLAINSERIES_PACING: 'on' });
  const [first, second] = product.sources.log;
  expect(second.at - first.at).toBeGreaterThan(500);
  expect(first.headers).toMatchObject({
    'accept-language': 'en',
    'user-agent': expect.stringMatching(/^plainseries\//),
  });
});

test('identical requests share one fetch, which outlives the first to cancel', async () => {
  const held = [];
  product.sources.spoil(/./, (response, { body }) => held.push(() => response.end(body)));
  const [runner, cancel] = [product.runner(), new AbortController()];
  const cancelled = runner.result(...JAPAN, { signal: cancel.signal });
  const others = Array.from({ length: 5 }, () => runner.result(...JAPAN));
  await vi.waitUntil(() => held.length > 0, 10_000);
  cancel.abort();
  await expect(cancelled).rejects.toThrow(/abort/);
  held[0]();
  expect((await Promise.all(others)).map((result) => result.status)).toEqual(Array(5).fill('ok'));
  expect(product.sources.log).toHaveLength(1);
});

test('cancelling the only call closes its connection', async () => {
  const cancel = new AbortController();
  const closed = new Promise((resolve) => {
    product.sources.spoil(/./, (response) => {
      response.on('close', resolve);
      cancel.abort();
    });
  });
  await expect(product.runner().result(...JAPAN, { signal: cancel.signal })).rejects.toThrow(/abort/);
  await closed;
});

test('a reply is capped after decompression', async () => {
  const packed = gzipSync(Buffer.alloc(40 * 2 ** 20, ' '));
  product.sources.spoil(/./, (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed));
  expect((await product.call(...JAPAN)).message).toContain('over 8 MB');
});

test('a redirect to another host is not followed', async () => {
  const other = await startSources();
  onTestFinished(() => other.close());
  product.sources.spoil(
    /./,
    status(302, { location: `${other.env.PLAINSERIES_GATEWAY}/api.worldbank.org/v2/indicator` }),
  );
  expect((await product.call(...JAPAN)).message).toContain('another host');
  expect(other.log).toEqual([]);
});

test('proxy variables are honoured', async () => {
  const { port } = new URL(product.sources.env.PLAINSERIES_GATEWAY);
  const tunnels = [];
  const proxy = createServer().on('connect', (_, socket) => {
    tunnels.push(socket);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(Number(port), '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
  expect((await product.call(...JAPAN, { ...env, NO_PROXY: '127.0.0.1' })).status).toBe('ok');
  expect(tunnels).toHaveLength(0);
  expect((await product.call(...JAPAN, env)).status).toBe('ok');
  expect(tunnels).toHaveLength(1);
});

test.each([
  ['http://user:secret@', 'is not an address'],
  ['127.0.0.1:PORT', 'the proxy refused (HTTP 407)'],
])('a proxy at %s is blamed, and not the source', async (address, cause) => {
  const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = { HTTP_PROXY: address.replace('PORT', proxy.address().port) };
  const { message } = await product.call('economic_series', { series: 'M2SL' }, env);
  expect(message).toContain(cause);
  expect(message).not.toMatch(/FRED_API_KEY|secret/);
});

test('a source that is switched off is not asked', async () => {
  expect((await product.call(...JAPAN, { PLAINSERIES_DISABLE: 'Yahoo, World Bank' })).message).toContain(
    'switched off',
  );
  expect(product.sources.log).toEqual([]);
});
