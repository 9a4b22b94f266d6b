import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Status } from '../result/result.js';

export const STATUS_CODES: Record<Status, number> = {
  ok: 200,
  invalid: 400,
  not_found: 404,
  no_data: 404,
  ambiguous: 422,
  unavailable: 503,
};

export const TYPES = {
  json: 'application/json',
  csv: 'text/csv; charset=utf-8',
  svg: 'image/svg+xml',
  png: 'image/png',
  html: 'text/html; charset=utf-8',
  text: 'text/plain; charset=utf-8',
  script: 'text/javascript; charset=utf-8',
};

export const PRIVATE = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** A request that is turned away before it is read. */
export interface Refusal {
  status: number;
  message: string;
  headers?: OutgoingHttpHeaders;
}

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
}

export const parametersOf = ({ url = '' }: IncomingMessage): URLSearchParams =>
  new URLSearchParams(url.replace(/^[^?]*/, ''));

/** Aborts when the caller has gone. */
export function hangUpOf(response: ServerResponse): AbortSignal {
  const hangUp = new AbortController();
  if (response.closed) hangUp.abort();
  response.once('close', () => hangUp.abort());
  return hangUp.signal;
}

export async function sendText(
  { request, response }: Exchange,
  status: number,
  headers: OutgoingHttpHeaders,
  text: string | Buffer,
): Promise<void> {
  const packs = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
  const body = packs ? await promisify(gzip)(text) : text;
  response.writeHead(status, {
    ...PRIVATE,
    vary: 'accept-encoding',
    ...(packs && { 'content-encoding': 'gzip' }),
    ...headers,
  });
  response.end(body);
}
