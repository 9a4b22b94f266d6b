import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { CLI } from './product.js';

export const IDENTITY = { name: 'test', version: '0' };
export const serverWith = (env) => ({ command: process.execPath, args: [CLI], env });

export async function connected(client, transport) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

export const overStdio = (env, options = {}) =>
  connected(new Client(IDENTITY, options), new StdioClientTransport(serverWith(env)));

export const overHttp = (url, headers = {}) =>
  connected(new Client(IDENTITY), new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
