import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { hostHeaderValidation, originValidation } from '@modelcontextprotocol/node';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Exposure } from './exposure.js';

/** Returns whether the request may go on. If not, the guard has answered it. */
type Guard = (request: IncomingMessage, response: ServerResponse) => boolean | Promise<boolean>;

export function refuse(
  response: ServerResponse,
  status: number,
  message: string,
  { headers, code = -32000 }: { headers?: OutgoingHttpHeaders; code?: number } = {},
): false {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ jsonrpc: '2.0', error: { code, message }, id: null }));
  return false;
}

/** Counts some requests against their address's limit, and answers as a `Guard` does. */
export type RateLimit = (
  request: IncomingMessage,
  response: ServerResponse,
  count?: number,
) => boolean | Promise<boolean>;

export function createRateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return () => true;
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (request, response, count = 1) =>
    limiter.consume(request.socket.remoteAddress ?? '', count).then(
      () => true,
      ({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.ceil(msBeforeNext / 1000);
        const message = `Over ${perMinute} requests a minute from this address. Try again in ${seconds} s.`;
        return refuse(response, 429, message, { headers: { 'retry-after': String(seconds) } });
      },
    );
}

/** Another site's `<img>` or `<script>` sends no `Origin`. A link that the user follows is their own request. */
const embeddingGuard: Guard = ({ headers }, response) =>
  headers.origin !== undefined ||
  headers['sec-fetch-site'] !== 'cross-site' ||
  headers['sec-fetch-dest'] === 'document' ||
  refuse(response, 403, "Another site's page may not embed this server's answers.");

/** Digests have one length, so the comparison's time says nothing of the token's. */
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

function tokenGuard(token: string): Guard {
  const expected = digest(token);
  return (request, response) => {
    const given = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), expected)) return true;
    const message = "Send the server's token as `Authorization: Bearer TOKEN`.";
    return refuse(response, 401, message, { headers: { 'www-authenticate': 'Bearer' } });
  };
}

/** The rate limit comes before the token, so that it slows guessing too. */
export function createGuard({ names, anyHost, token }: Exposure, rateLimit: RateLimit): Guard {
  const guards: Guard[] = [
    ...(anyHost ? [] : [hostHeaderValidation(names)]),
    originValidation(names),
    embeddingGuard,
    rateLimit,
    ...(token ? [tokenGuard(token)] : []),
  ];
  return async (request, response) => {
    for (const guard of guards) if (!(await guard(request, response))) return false;
    return true;
  };
}
