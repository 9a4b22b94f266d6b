import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readSettings } from '../../net/settings.js';
import { InvalidRequest } from '../../result/errors.js';
import { createRunner, type Runner } from '../../tools/run.js';
import { VERSION } from '../../version.js';
import { type Log, loggingOptions } from '../log.js';
import { createDrain } from './drain.js';
import { createEndpoint } from './endpoint.js';
import { decideExposure, type HttpOptions } from './exposure.js';
import { createGuard, createRateLimit, refuse } from './guards.js';

/** For receiving a request, not for answering it. */
const REQUEST_TIMEOUT_MS = 30_000;

export interface Listening {
  url: string;
  /** Stops accepting, lets the calls in flight finish, then releases everything. */
  close(): Promise<void>;
}

const since = (start: number): number => Math.round(performance.now() - start);

/** Logs each call's tool and outcome, but not its words: they are the user's. */
function logged(runner: Runner, log: Log): Runner {
  return {
    ...runner,
    async result(tool, args, control) {
      if (control?.cachedOnly) return runner.result(tool, args, control);
      const start = performance.now();
      let status = 'cancelled';
      try {
        const result = await runner.result(tool, args, control);
        status = result.status;
        return result;
      } finally {
        log('info', 'call', { tool, status, ms: since(start) });
      }
    },
  };
}

/** Stateless Streamable HTTP at `/mcp`, data at `/ask`, and `/healthz`. */
export async function listen(options: HttpOptions, env: NodeJS.ProcessEnv, log: Log): Promise<Listening> {
  const exposure = decideExposure(options, env);
  const runner = logged(createRunner(readSettings(exposure.env), loggingOptions(log)), log);
  const [drain, rateLimit] = [createDrain(), createRateLimit(options.rateLimit)];
  const endpoint = createEndpoint(runner, rateLimit, drain);
  const guard = createGuard(exposure, rateLimit);

  async function serveAsk(request: IncomingMessage, response: ServerResponse): Promise<void> {
    drain.owe(response);
    await (await import('./data-url.js')).serveDataUrl(runner, request, response);
  }
  const routes = new Map<string | undefined, typeof serveAsk>([
    ['/mcp', endpoint.serve],
    ['/ask', serveAsk],
  ]);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0];
    // Probes come with no token and under any name, and are too frequent to log.
    if (path === '/healthz') {
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}');
      return;
    }
    const start = performance.now();
    const { method, socket } = request;
    const address = socket.remoteAddress;
    response.once('close', () => {
      const status = response.statusCode;
      log(status < 400 ? 'info' : 'warn', 'request', { method, path, status, address, ms: since(start) });
    });
    const serve = routes.get(path?.replace(/\/$/, ''));
    if (!serve) refuse(response, 404, 'The MCP endpoint is /mcp, and GET /ask?q=WORDS gives data.');
    else if (await guard(request, response)) await serve(request, response);
  }

  const server = createHttpServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    // While closing, a connection that has had its answer must not be kept alive.
    response.once('close', () => server.listening || server.closeIdleConnections());
    route(request, response).catch((error: unknown) => {
      log('error', 'fault', { trace: String(error) });
      response.destroy();
    });
  });
  await once(server.listen(options.port, options.host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InvalidRequest(
      `Cannot listen on ${exposure.hostname}:${options.port} (${code}). Try another --port or --host.`,
    );
  });

  const url = `http://${exposure.hostname}:${(server.address() as AddressInfo).port}/mcp`;
  const disabled = exposure.env.PLAINSERIES_DISABLE;
  log('info', 'listening', { url, version: VERSION, token: exposure.token !== undefined, disabled });
  return {
    url,
    async close() {
      await drain.close(server);
      await endpoint.close();
      await runner.close();
    },
  };
}
