import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Refusal } from './reply.js';

const GUESSES = { most: 10, withinMs: 60_000 };
const COOKIE = { name: 'plainseries', days: 30 };

/** Each check gives nothing if the request may go on. */
export interface Token {
  checkBearer(request: IncomingMessage): Refusal | undefined;
  /** A browser has the cookie, and a program that reads data has the token. */
  checkEither(request: IncomingMessage): Refusal | undefined;
  /** The token as it was typed into the form. */
  checkTyped(request: IncomingMessage, typed: string): Refusal | undefined;
  cookieFor(request: IncomingMessage): string;
}

/** Digests have one length, so the comparison's time says nothing of the token's. */
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

const UNKNOWN: Refusal = {
  status: 401,
  message: "Send the server's token as `Authorization: Bearer TOKEN`.",
  headers: { 'www-authenticate': 'Bearer' },
};

export function createToken(token: string): Token {
  // The cookie does not hold the token, opens no MCP endpoint, and is void once the token is changed.
  const pass = createHmac('sha256', token).update('browser').digest('base64url');
  // Only different guesses count, so that one client with an old token does not shut out all behind its proxy.
  const guesses = new LRUCache<string, Set<string>>({ max: 10_000, ttl: GUESSES.withinMs, noUpdateTTL: true });

  function check({ socket }: IncomingMessage, given: string | undefined, expected: string): Refusal | undefined {
    if (!given) return UNKNOWN;
    const address = socket.remoteAddress ?? '';
    const wrong = guesses.get(address) ?? new Set();
    if (wrong.size >= GUESSES.most) {
      const seconds = Math.ceil(guesses.getRemainingTTL(address) / 1000);
      const message = `Too many wrong tokens from this address. Try again in ${seconds} s.`;
      return { status: 429, message, headers: { 'retry-after': String(seconds) } };
    }
    if (timingSafeEqual(digest(given), digest(expected))) return undefined;
    guesses.set(address, wrong.add(digest(given).toString('hex')));
    return UNKNOWN;
  }

  const checkBearer: Token['checkBearer'] = (request) =>
    check(request, /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1], token);

  return {
    checkBearer,
    checkEither(request) {
      const cookie = new RegExp(`(?:^|; *)${COOKIE.name}=([^;]+)`).exec(request.headers.cookie ?? '')?.[1];
      return cookie && !request.headers.authorization ? check(request, cookie, pass) : checkBearer(request);
    },
    checkTyped: (request, typed) => check(request, typed.trim(), token),
    // Lax, so that a link from a colleague opens. Behind a proxy, only the form's origin tells of TLS.
    cookieFor: ({ headers }) =>
      `${COOKIE.name}=${pass}; Path=/; Max-Age=${COOKIE.days * 86_400}; HttpOnly; SameSite=Lax` +
      (headers.origin?.startsWith('https:') ? '; Secure' : ''),
  };
}
