import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEndpoint } from '../../src/mcp/endpoint.js';
import { withoutAdvice } from '../../src/web/advice.js';
import { checkSite } from '../../src/web/guards.js';
import { listen } from '../../src/web/listen.js';
import { CLI, temporaryFolder, useProduct } from '../support/product.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';
const BROWSER = { accept: 'text/html' };

async function serve(env = {}) {
  const logs = [];
  const options = { host: '127.0.0.1', port: 0, rateLimit: 0 };
  const server = await listen(
    options,
    { ...product.sources.env, ...env },
    (...line) => logs.push(line),
    createEndpoint,
  );
  onTestFinished(() => server.close());
  async function send(path, headers = {}, body) {
    const sent = request(new URL(path, server.url), { method: body ? 'POST' : 'GET', headers });
    const [response] = await once(sent.end(body), 'response');
    return {
      code: response.statusCode,
      headers: response.headers,
      text: Buffer.concat(await response.toArray()).toString(),
    };
  }
  return { send, logs, signIn: (token, headers) => send('/?q=cpi', { ...BROWSER, ...headers }, `token=${token}`) };
}

test('a mistyped path keeps its words out of the log', async () => {
  const { send, logs } = await serve();
  for (const path of ['/ask/my+secret', '/ask&q=secret', '/secret']) expect((await send(path)).code).toBe(404);
  await vi.waitUntil(() => logs.length === 4);
  expect(JSON.stringify(logs)).not.toContain('secret');
});

test('without the token, nothing but the form is served, and a program gets no form', async () => {
  const { send } = await serve({ PLAINSERIES_TOKEN: TOKEN });
  for (const path of ['/?q=cpi', '/ask?q=cpi', '/suggest?q=cpi', `/?token=${TOKEN}`]) {
    const [page, plain] = [await send(path, BROWSER), await send(path, { cookie: `plainseries=${TOKEN}` })];
    expect([page.code, page.text.includes('type="password"'), plain.code, plain.text.includes('<')]).toEqual([
      401,
      true,
      401,
      false,
    ]);
  }
  expect(product.sources.log).toEqual([]);
});

test('the cookie opens the page and its data, but not MCP, nor a server with another token', async () => {
  const [{ send, signIn }, other] = [
    await serve({ PLAINSERIES_TOKEN: TOKEN }),
    await serve({ PLAINSERIES_TOKEN: `${TOKEN}x` }),
  ];
  expect((await signIn(TOKEN, { origin: 'https://other.example' })).code).toBe(403);
  expect((await signIn(TOKEN, { host: 'other.example' })).code).toBe(403);
  const { code, headers } = await signIn(TOKEN, { origin: 'https://localhost' });
  expect([code, headers.location, headers['set-cookie'][0]]).toEqual([
    303,
    '?q=cpi',
    expect.stringMatching(/HttpOnly.*Secure/),
  ]);
  const cookie = { cookie: `a=b; ${headers['set-cookie'][0].split(';')[0]}` };
  const replies = [send('/', cookie), send('/ask?q=cpi', cookie), send('/mcp', cookie, '{}'), other.send('/', cookie)];
  expect((await Promise.all(replies)).map((reply) => reply.code)).toEqual([200, 200, 401, 401]);
});

test('ten different wrong tokens, however sent, stop all guessing; one sent again and again does not', async () => {
  const { send, signIn } = await serve({ PLAINSERIES_TOKEN: TOKEN });
  const bearing = (token) => send('/', { authorization: `Bearer ${token}` });
  for (let tries = 0; tries < 12; tries++) await bearing('old');
  expect((await bearing(TOKEN)).code).toBe(200);
  for (const at of [1, 2, 3])
    await Promise.all([bearing(`a${at}`), signIn(`b${at}`), send('/', { cookie: `plainseries=c${at}` })]);
  expect(await signIn(TOKEN)).toMatchObject({ code: 429, text: expect.stringContaining('Too many wrong tokens') });
  expect(Number((await bearing(TOKEN)).headers['retry-after'])).toBeGreaterThan(0);
});

test('a server that answers to any name takes a form from its own page alone', () => {
  const exposure = { names: ['localhost'], anyHost: true };
  const from = (origin) => checkSite({ headers: { host: 'team.example:8000', origin } }, exposure)?.status;
  expect(['http://other.example:8000', 'http://team.example:9', 'null', 'http://team.example:8000'].map(from)).toEqual([
    403,
    403,
    403,
    undefined,
  ]);
});

test('a suggestion finishes the words, is understood, and asks no source', async () => {
  const { send } = await serve();
  const offered = async (q) =>
    JSON.parse((await send(`/suggest?${new URLSearchParams({ q })}`)).text).map(({ words }) => words);
  for (const text of ['', 'what is', 'unicorn unemp', '((( [*', 'cpi '.repeat(600)])
    expect(await offered(text)).toEqual([]);
  expect(await offered('Japan POPUL')).toContain('Japan Population');
  expect(await offered('"GDP" / mean("core cp')).toContain('"GDP" / mean("Core CPI"');
  expect(product.sources.log).toEqual([]);
});

test('with the sample, every example is answered, only its series are suggested, and no source is asked', async () => {
  const { send } = await serve({ PLAINSERIES_SAMPLE: '1' });
  const links = [...(await send('/')).text.matchAll(/<li><a href="(.*?)"/g)].map(([, link]) => link);
  const codes = await Promise.all(links.map(async (link) => (await send(link)).code));
  expect(codes).toEqual([200, 200, 200, 200]);
  expect([(await send('/suggest?q=gold')).text, (await send('/suggest?q=payro')).text]).toEqual([
    '[]',
    expect.stringContaining('sample'),
  ]);
  expect(product.sources.log).toEqual([]);
});

test('the front page is small and loads no chart, and a script is sent once', async () => {
  const { send } = await serve();
  const [page, script] = [await send('/'), await send('/form.js')];
  expect([page.text.length + script.text.length < 16_000, page.text.includes('view.js')]).toEqual([true, false]);
  expect((await send('/form.js', { 'if-none-match': script.headers.etag })).code).toBe(304);
});

test.each([
  [
    'Yahoo Finance is switched off here (PLAINSERIES_DISABLE). It means gold.',
    'Yahoo Finance is switched off here. It means gold.',
  ],
  [
    'FRED was not asked, because PLAINSERIES_OFFLINE is set. No stored copy exists.',
    'FRED was not asked. No stored copy exists.',
  ],
  ['FRED answered HTTP 403. If it is blocked, set FRED_API_KEY: keys are free.', 'FRED answered HTTP 403.'],
  ['FRED does not accept FRED_API_KEY.', "This server's settings keep a source from answering."],
])('"%s" is told without its advice', (message, told) => {
  const { result, advice } = withoutAdvice({ status: 'unavailable', message });
  expect([result.message, advice]).toEqual([told, [expect.stringMatching(/[A-Z]_[A-Z]/)]]);
});

test('a question that names a setting is not taken for advice, and so is not logged', () => {
  expect(withoutAdvice({ status: 'not_found', message: 'Not understood: "my FRED_API_KEY".' }).advice).toEqual([]);
});

test.runIf(process.platform === 'linux')('`web` prints its address, opens it, and keeps quiet', async () => {
  const folder = temporaryFolder();
  const opened = join(folder, 'opened');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  const child = spawn(process.execPath, [CLI, 'web', '--port', '0'], { env: { ...product.sources.env, PATH: folder } });
  onTestFinished(() => child.kill());
  const [url] = /http\S+/.exec(String(await once(child.stdout, 'data')));
  await vi.waitUntil(() => existsSync(opened) && readFileSync(opened, 'utf8') === `${url}\n`, 10_000);
  expect(await (await fetch(url)).text()).toContain('A question or a formula');
  child.kill('SIGINT');
  expect(await child.stderr.toArray()).toEqual([]);
});
