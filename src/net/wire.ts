// One HTTP exchange. The built-in `fetch` takes longer to load than a first answer takes to make.
import type { ClientRequest, IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { once } from '../words/once.js';
import { Failure } from './failure.js';
import type { Settings } from './settings.js';

const CONNECT_MS = 10_000;

interface Sent {
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

/** The body is as it came, perhaps compressed. */
export interface Received {
  status: number;
  headers: IncomingHttpHeaders;
  body: Readable;
}

export type Wire = (address: URL, sent: Sent) => Promise<Received>;

/** A firewall may drop the attempt without a word. */
function limitConnecting(request: ClientRequest): void {
  request.once('socket', (socket) => {
    if (!socket.connecting) return;
    const late = (): unknown => request.destroy(Object.assign(new Error('No connection'), { code: 'ECONNECTTIMEOUT' }));
    const timer = setTimeout(late, CONNECT_MS);
    for (const event of ['connect', 'close']) socket.once(event, () => clearTimeout(timer));
  });
}

export const direct: Wire = async (address, { body, ...options }) => {
  const { request } = await (address.protocol === 'https:' ? import('node:https') : import('node:http'));
  return new Promise((resolve, reject) => {
    const sending = request(address, options, (reply) =>
      resolve({ status: reply.statusCode as number, headers: reply.headers, body: reply }),
    );
    limitConnecting(sending);
    sending.on('error', reject).end(body);
  });
};

export function byProxy(proxy: NonNullable<Settings['proxy']>): Wire {
  const agent = once(async () => {
    const { EnvHttpProxyAgent } = await import('undici');
    try {
      return new EnvHttpProxyAgent(proxy);
    } catch {
      const remedy = 'HTTPS_PROXY or HTTP_PROXY is not an address such as http://proxy.example.com:3128';
      throw new Failure(`was not asked, because ${remedy}`, { ours: true, unserved: true });
    }
  });
  return async ({ origin, pathname, search }, sent) => {
    const { statusCode, headers, body } = await (await agent()).request({ ...sent, origin, path: pathname + search });
    return { status: statusCode, headers, body };
  };
}
