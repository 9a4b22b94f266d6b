import { Client as V1Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as V1Transport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, test } from 'vitest';
import { connected, IDENTITY, overStdio, serverWith } from '../support/clients.js';
import { useProduct } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useProduct({ realClock: true });
const YIELDS = { series: '10 year yield', start: 2020 };

describe.each([
  ['the v1 client', (env) => connected(new V1Client(IDENTITY), new V1Transport(serverWith(env)))],
  ['the v2 client', overStdio],
  ['the v2 client in the 2026 era', (env) => overStdio(env, { versionNegotiation: { mode: { pin: '2026-07-28' } } })],
])('%s', (_, connect) => {
  test('is refused silver, follows `next` and gets it', async () => {
    const client = await connect(product.sources.env);
    // Listing makes the clients check each reply against the output schema.
    await client.listTools();
    const refused = await client.callTool({ name: 'economic_series', arguments: { series: 'silver price in 2024' } });
    expect(refused).toMatchObject({ isError: true, structuredContent: { status: 'not_found' } });
    const [next] = refused.structuredContent.next;
    const { structuredContent, content, isError } = await client.callTool({
      name: next.tool,
      arguments: next.arguments,
    });
    expect(structuredContent.series[0]).toMatchObject({ id: 'SI=F', latest: { date: '2024-12-31', value: 25 } });
    expect([isError, content[0].text]).toEqual([false, expect.stringContaining('2024-12-31 25')]);
    expect((await client.callTool({ name: 'find_series', arguments: { words: 'cpi' } })).structuredContent.status).toBe(
      'invalid',
    );
  });
});

test('the tools are eight, read-only and short', async () => {
  const client = await overStdio({});
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual([
    'ask',
    'calculate',
    'compare_series',
    'economic_outlook',
    'economic_series',
    'find_series',
    'price_history',
    'world_economy',
  ]);
  for (const tool of tools)
    expect(tool).toMatchObject({
      annotations: { readOnlyHint: true },
      outputSchema: { type: 'object' },
      inputSchema: { additionalProperties: false },
    });
  const bytesOf = (some) =>
    Buffer.byteLength(
      JSON.stringify(some.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
    );
  // One description has a language to teach.
  expect(bytesOf(tools.filter(({ name }) => name === 'calculate'))).toBeLessThanOrEqual(3000);
  expect(bytesOf(tools)).toBeLessThanOrEqual(10_500);
  expect(client.getInstructions()).toContain('`next`');
});

test('every argument has one type, and a call in a comparison may be an object or its JSON', async () => {
  const client = await overStdio(product.sources.env);
  const { tools } = await client.listTools();
  expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toMatch(/anyOf|oneOf|"type":\[|"items":\{\}/);
  const compared = async (item) =>
    (await client.callTool({ name: 'compare_series', arguments: { series: ['gold', item] } })).structuredContent;
  const silver = { tool: 'price_history', arguments: { symbol: 'silver' } };
  expect(await compared('{"tool":')).toMatchObject({
    status: 'invalid',
    message: expect.stringContaining('series[1]'),
  });
  for (const item of [silver, JSON.stringify(silver)]) expect((await compared(item)).series[1].id).toBe('SI=F');
});

test('a long reply is cut and says so, while its stats cover it all', async () => {
  const client = await overStdio(product.sources.env);
  const ask = async (more) =>
    (await client.callTool({ name: 'economic_series', arguments: { ...YIELDS, ...more } })).structuredContent;
  const { series, notes } = await ask({});
  expect([series[0].values.length, series[0].stats.first.date]).toEqual([500, '2020-01-01']);
  expect(notes.map(({ code }) => code)).toContain('truncated');
  expect((await ask({ last: 1000 })).series[0].values).toHaveLength(1000);
});

test('a call that is tried again reports progress', async () => {
  product.sources.spoil(/fredgraph/, status(503), 1);
  const [client, messages] = [await overStdio(product.sources.env), []];
  await client.callTool(
    { name: 'economic_series', arguments: YIELDS },
    { onprogress: ({ message }) => messages.push(message) },
  );
  expect(messages[0]).toMatch(/FRED failed.*trying again/);
});

test('`chart` adds a PNG to an answer, and none to a refusal', async () => {
  const client = await overStdio(product.sources.env);
  const ask = async (more) =>
    (await client.callTool({ name: 'economic_series', arguments: { ...YIELDS, chart: true, ...more } })).content;
  expect(await ask({ series: 'silver' })).toHaveLength(1);
  expect((await ask({ chart: 'big' }))[0].text).toContain('true or false');
  const [, image] = await ask({});
  expect([image.mimeType, Buffer.from(image.data, 'base64').toString('latin1', 1, 4)]).toEqual(['image/png', 'PNG']);
});
