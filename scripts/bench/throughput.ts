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

type Wording = (count: number) => string;
const repeated: Wording = (count) => TEN_SERIES[count % TEN_SERIES.length] as string;
/** Padded, so that a request comes again only long after the server has let go of its answer. */
const neverReused: Wording = (count) => repeated(count) + ' '.repeat(count % 199);

/** Plain HTTP, so that little of a client's own time is counted. */
async function post(url: string, agent: Agent, series: string): Promise<void> {
  const params = { name: 'economic_series', arguments: { series } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const [response] = await once(request(url, { method: 'POST', agent, headers: HEADERS }).end(body), 'response');
  const reply = await text(response);
  if (!reply.includes('"result"') || reply.includes('"isError":true')) throw new Error(`A call failed: ${reply}`);
}

/** The server's first line names its address, and the rest of its log is dropped. */
async function urlOf(server: ChildProcess): Promise<string> {
  const [lines] = await once((server.stderr as Readable).resume(), 'data');
  return JSON.parse(String(lines)).url;
}

function callsASecond(url: string, wording: Wording): () => Promise<number> {
  let count = 0;
  async function client(): Promise<void> {
    const agent = new Agent({ keepAlive: true });
    for (let made = 0; made < CALLS_EACH; made++) await post(url, agent, wording(count++));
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
    const [own = '', empty = ''] = await Promise.all(servers.map(urlOf));
    const measures = [callsASecond(own, repeated), callsASecond(own, neverReused), callsASecond(empty, repeated)];
    await interleaved(WARM_UP_ROUNDS, measures);
    const [ours = 0, afresh = 0, base = 0] = await interleaved(ROUNDS, measures);
    const measure = `Cached calls over HTTP with ${CLIENTS} clients, against an empty SDK server`;
    return [
      { measure, ours, base, unit: 'a second', least: 0.6 },
      { measure: 'The same, with every request read and computed afresh', ours: afresh, base, unit: 'a second' },
    ];
  } finally {
    for (const server of servers) server.kill();
    await sources.close();
  }
}
