import { createHash } from 'node:crypto';
import { readAsset } from '../render/chart/assets.js';
import { type Exchange, sendText, TYPES } from './reply.js';

/** One of the page's scripts. A browser keeps it, and asks only whether it has changed. */
export async function serveScript(exchange: Exchange, name: string): Promise<void> {
  const code = await readAsset(name);
  const headers = { etag: `W/"${createHash('sha256').update(code).digest('base64url')}"`, 'cache-control': 'no-cache' };
  if (exchange.request.headers['if-none-match'] === headers.etag) exchange.response.writeHead(304, headers).end();
  else await sendText(exchange, 200, { ...headers, 'content-type': TYPES.script }, code);
}
