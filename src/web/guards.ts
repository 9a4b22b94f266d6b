import type { IncomingMessage } from 'node:http';
import { validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Exposure } from './exposure.js';
import type { Refusal } from './reply.js';

/** Counts some requests against their address's limit, and gives nothing if they are within it. */
export type RateLimit = (request: IncomingMessage, count?: number) => Promise<Refusal | undefined>;

export function createRateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return async () => undefined;
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (request, count = 1) =>
    limiter.consume(request.socket.remoteAddress ?? '', count).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.ceil(msBeforeNext / 1000);
        const message = `Over ${perMinute} requests a minute from this address. Try again in ${seconds} s.`;
        return { status: 429, message, headers: { 'retry-after': String(seconds) } };
      },
    );
}

/** Turns away a request that names another server, or that another site's page has made. */
export function checkSite({ headers }: IncomingMessage, { names, anyHost }: Exposure): Refusal | undefined {
  const { host, origin } = headers;
  // A server that answers to any name has its own page under that name.
  const isOwnPage = anyHost && origin?.replace(/^https?:\/\//, '') === host;
  const [failed] = [
    ...(anyHost ? [] : [validateHostHeader(host, names)]),
    ...(isOwnPage ? [] : [validateOriginHeader(origin, names)]),
  ].filter((check) => !check.ok);
  if (failed) return { status: 403, message: failed.message };
  // Another site's `<img>` or `<script>` sends no `Origin`. A link that the user follows is their own request.
  const isEmbedded = !origin && headers['sec-fetch-site'] === 'cross-site' && headers['sec-fetch-dest'] !== 'document';
  return isEmbedded ? { status: 403, message: "Another site's page may not embed this server's answers." } : undefined;
}
