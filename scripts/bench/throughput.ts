import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { startSources } from '../../test/support/sources.js';
import { ROOT } from '../bundle.js';
import { longFred, TEN_SERIES } from './long-fred.js';
import { interleaved, type Row, timed } from './measure.js';
import { CLI } from './session.js';

const CLIENTS = 20;
const CALLS_EACH = 50;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;
const HEADERS = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
  'mcp-protocol-version': '2025-06-18',
};

/** Plain HTTP, so that little of a client's own time is counted. */
async function post(url: string, agent: Agent, id: number): Promise<void> {
  const params = { name: 'economic_series', arguments: { series: TEN_SERIES[id % TEN_SERIES.length] } };
  const body = JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params });
  const [response] = await once(request(url, { method: 'POST', agent, headers: HEADERS }).end(body), 'response');
  const reply = await text(response);
  if (!reply.includes('"result"') || reply.includes('"isError":true')) throw new Error(`A call failed: ${reply}`);
}

/** Gives a measure of calls a second. The server's first line names its address, and the rest of its log is dropped. */
async function callsTo(server: ChildProcess): Promise<() => Promise<number>> {
  const [line] = await once((server.stderr as Readable).resume(), 'data');
  const { url } = JSON.parse(String(line));
  async function client(): Promise<void> {
    const agent = new Agent({ keepAlive: true });
    for (let id = 0; id < CALLS_EACH; id++) await post(url, agent, id);
    agent.destroy();
  }
  return async () =>
    (1000 * CLIENTS * CALLS_EACH) / (await timed(() => Promise.all(Array.from({ length: CLIENTS }, client))));
}

export async function throughputRows(): Promise<Row[]> {
  const sources = await startSources();
  sources.spoil(/stlouisfed/, longFred);
  const servers = [
    // The limit is counted, as by default, but never reached.
    [CLI, 'serve', '--port', '0', '--rate-limit', '1000000000'],
    [join(ROOT, 'scripts/bench/empty-server.mjs')],
  ].map((args) => spawn(process.execPath, args, { env: sources.env, stdio: ['ignore', 'ignore', 'pipe'] }));
  try {
    const measures = await Promise.all(servers.map(callsTo));
    await interleaved(WARM_UP_ROUNDS, measures);
    const [ours = 0, base = 0] = await interleaved(ROUNDS, measures);
    const measure = `Cached calls over HTTP with ${CLIENTS} clients, against an empty SDK server`;
    return [{ measure, ours, base, unit: 'a second', least: 0.6 }];
  } finally {
    for (const server of servers) server.kill();
    await sources.close();
  }
}
