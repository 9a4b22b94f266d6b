import type { Site } from './page.js';
import type { Exchange, Refusal } from './reply.js';
import { TYPES } from './reply.js';
import type { Token } from './token.js';

type Serve = (exchange: Exchange, site: Site) => Promise<void>;

const script =
  (name: string): Serve =>
  async (exchange) =>
    (await import('./assets.js')).serveScript(exchange, name);

/** What people and their spreadsheets read, by path. Each loads when it is first asked for. */
export const ROUTES = new Map<string, Serve>([
  ['/', async (exchange, site) => (await import('./page.js')).servePage(exchange, site)],
  ['/ask', async (exchange, { runner }) => (await import('./data-url.js')).serveDataUrl(exchange, runner)],
  ['/suggest', async (exchange, site) => (await import('./suggest.js')).serveSuggestions(exchange, site)],
  ['/form.js', script('form.js')],
  ['/view.js', script('view.js')],
]);

/** A browser gets a page, and a program the error that an MCP client expects. */
export async function refuse(exchange: Exchange, refusal: Refusal): Promise<void> {
  const { status, message, headers } = refusal;
  if (exchange.request.headers.accept?.includes('text/html'))
    return (await import('./frame.js')).sendProblem(exchange, refusal);
  exchange.response.writeHead(status, { 'content-type': TYPES.json, ...headers });
  exchange.response.end(JSON.stringify({ jsonrpc: '2.0', error: { code: -32000, message }, id: null }));
}

/** Serves a route to whoever has the token, if there is one, and asks a browser for it. */
export async function admit(exchange: Exchange, serve: Serve, site: Site, token?: Token): Promise<void> {
  const { request } = exchange;
  const isBrowser = request.headers.accept?.includes('text/html');
  if (token && isBrowser && request.method === 'POST') return (await import('./sign-in.js')).signIn(exchange, token);
  const refusal = token?.checkEither(request);
  if (refusal?.status === 401 && isBrowser) return (await import('./sign-in.js')).askForToken(exchange, refusal);
  if (refusal) return refuse(exchange, refusal);
  if (request.method === 'GET' || request.method === 'HEAD') return serve(exchange, site);
  return refuse(exchange, {
    status: 405,
    message: 'Use GET here. The MCP endpoint is /mcp.',
    headers: { allow: 'GET, HEAD' },
  });
}
