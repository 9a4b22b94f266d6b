import { pipeline, type Readable } from 'node:stream';
import { createUnzip } from 'node:zlib';
import { LONGEST_HOLD_MS } from './cache/store.js';
import { Failure } from './failure.js';
import type { Settings } from './settings.js';
import type { Address, RawReply, SourcePolicy } from './types.js';
import { byProxy, direct, type Received } from './wire.js';

/** After decompression. Every country's whole history from the World Bank is about 4 MB. */
const MOST_MEGABYTES = 8;
const MOST_REDIRECTS = 3;
/** With these there is no route to the source, and trying again within one call will not make one. */
const NO_ROUTE =
  /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|EHOSTUNREACH|ETIMEDOUT|ECONNECTTIMEOUT|UND_ERR_CONNECT_TIMEOUT)$|CERT|^UNABLE_TO_/;
/** These come from whatever stands in front of a service that is down. */
const NOT_PASSED_ON = [502, 503, 504];

export type Outgoing = Address & { source: SourcePolicy; optional?: boolean };
/** `onHeard` is called whenever something arrives. */
export type Send = (request: Outgoing, signal: AbortSignal, onHeard?: () => void) => Promise<RawReply>;

function retryAfterMs(header = ''): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  // The OECD sends 0 while it is still throttling.
  return ms > 0 ? Math.min(ms, LONGEST_HOLD_MS) : undefined;
}

const unpacked = ({ headers, body }: Received): Readable =>
  /gzip|deflate/i.test(headers['content-encoding'] ?? '') ? pipeline(body, createUnzip(), () => {}) : body;

async function bytesOf(reply: Received, mostMegabytes: number, onHeard: () => void): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of unpacked(reply) as AsyncIterable<Uint8Array>) {
    onHeard();
    size += chunk.length;
    if (size > mostMegabytes * 2 ** 20)
      throw new Failure(`sent a reply of over ${mostMegabytes} MB`, { ofRequest: true });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The error's own words may hold the URL or the proxy's password, so only codes are taken from it. */
function failureOf({ message, code }: NodeJS.ErrnoException, hasProxy: boolean): Failure {
  const refusal = /^Proxy response \((\d+)\)/.exec(message)?.[1];
  if (refusal)
    return new Failure(`was not reached, because the proxy refused (HTTP ${refusal})`, { ours: true, unserved: true });
  if (!NO_ROUTE.test(String(code))) return new Failure('broke off the connection', { passing: true });
  const advice = hasProxy ? '; check the proxy in HTTPS_PROXY or HTTP_PROXY' : '';
  return new Failure(`could not be reached (${code})${advice}`, { ours: hasProxy, unserved: true });
}

const declared = (contact: string, form: SourcePolicy['wantsContact']): string =>
  form === 'address' ? (/[\w.+%-]+@[\w.%-]+/.exec(contact)?.[0] ?? '') : `(+${contact})`;

/** Makes one request. It throws only a `Failure`, whose words hold nothing of the URL or the reply. */
export function createTransport({ gateway, proxy, contact }: Settings): Send {
  const wire = proxy ? byProxy(proxy) : direct;

  const headersOf = ({ source: { headers, wantsContact }, post }: Outgoing): Record<string, string> => ({
    accept: '*/*',
    'accept-encoding': 'gzip, deflate',
    ...headers,
    ...(contact && wantsContact && { 'user-agent': `${headers['user-agent']} ${declared(contact, wantsContact)}` }),
    ...(post && { 'content-type': 'application/json' }),
  });

  const exchange: Send = async (request, signal, onHeard = () => {}) => {
    const { url, post, source, secretQuery = {} } = request;
    const options = { method: post ? 'POST' : 'GET', body: post, headers: headersOf(request), signal } as const;
    let address = new URL(gateway ? `${gateway}/${url.slice('https://'.length)}` : url);
    for (const [name, value] of Object.entries(secretQuery)) address.searchParams.set(name, value);
    for (let hops = 0; ; hops++) {
      const response = await wire(address, options);
      onHeard();
      const { status, headers } = response;
      const location = status >= 300 && status < 400 ? headers.location : undefined;
      const blockMs = status === 403 ? source.blocksForMs : undefined;
      if (!location && !blockMs && status !== 429 && status < 500)
        return { status, bytes: await bytesOf(response, source.mostMegabytes ?? MOST_MEGABYTES, onHeard) };
      response.body.on('error', () => {}).destroy();
      if (blockMs) throw new Failure('refused the request (HTTP 403)', { retryAfterMs: blockMs });
      if (status === 501 && gateway)
        throw new Failure('is reached through a gateway that does not have this (HTTP 501)', {
          ofRequest: true,
          unserved: true,
        });
      if (!location)
        throw new Failure(status === 429 ? 'refused the request (HTTP 429)' : `failed (HTTP ${status})`, {
          passing: true,
          ofRequest: status === 500,
          unserved: NOT_PASSED_ON.includes(status),
          throttled: status === 429,
          mayBeBlock: status === 500,
          retryAfterMs: retryAfterMs(headers['retry-after']),
        });
      const next = new URL(location, address);
      if (next.origin !== address.origin) throw new Failure('redirected to another host, which is not followed');
      if (hops === MOST_REDIRECTS) throw new Failure('redirected too many times');
      address = next;
    }
  };

  return (request, signal, onHeard) =>
    exchange(request, signal, onHeard).catch((error: Error) => {
      if (error instanceof Failure) throw error;
      if (signal.aborted) throw new Failure('did not answer in time', { passing: true });
      throw failureOf(error, proxy !== undefined);
    });
}
