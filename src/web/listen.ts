import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Log, loggingOptions } from '../log.js';
import { readSettings } from '../net/settings.js';
import { InvalidRequest } from '../result/errors.js';
import { createRunner, type Runner } from '../tools/run.js';
import { VERSION } from '../version.js';
import { createDrain } from './drain.js';
import { decideExposure, type HttpOptions } from './exposure.js';
import { checkSite, createRateLimit } from './guards.js';
import { admit, ROUTES, refuse } from './routes.js';
import { createToken } from './token.js';

/** For receiving a request, not for answering it. */
const REQUEST_TIMEOUT_MS = 30_000;

/** The MCP front. The entry point supplies it, so that neither front imports the other. */
export type CreateEndpoint = (
  runner: Runner,
  server: {
    /** Counts further messages against the rate limit. If they are too many, it answers the request and gives false. */
    admits(request: IncomingMessage, response: ServerResponse, count: number): Promise<boolean>;
    /** Makes shutdown wait for this answer. */
    owe(response: ServerResponse): void;
  },
) => { serve(request: IncomingMessage, response: ServerResponse): Promise<void>; close(): Promise<void> };

export interface Listening {
  /** The page's address. */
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

const NO_SUCH_PATH = { status: 404, message: 'There is nothing here. The page is at /, data at /ask and MCP at /mcp.' };

/** The page at `/`, data at `/ask`, the MCP endpoint at `/mcp`, and `/healthz`. */
export async function listen(
  options: HttpOptions,
  env: NodeJS.ProcessEnv,
  log: Log,
  createEndpoint: CreateEndpoint,
): Promise<Listening> {
  const exposure = decideExposure(options, env);
  const settings = readSettings(exposure.env);
  const runner = logged(createRunner(settings, loggingOptions(log)), log);
  const site = { runner, catalogs: createRunner(settings, { catalogsOnly: true }), log, isSample: settings.sample };
  const [drain, rateLimit] = [createDrain(), createRateLimit(options.rateLimit)];
  const token = exposure.token === undefined ? undefined : createToken(exposure.token);
  const endpoint = createEndpoint(runner, {
    owe: (response) => drain.owe(response),
    async admits(request, response, count) {
      const refusal = await rateLimit(request, count);
      if (refusal) await refuse({ request, response }, refusal);
      return !refusal;
    },
  });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const asked = request.url?.split('?')[0]?.replace(/(.)\/$/, '$1') ?? '';
    // Probes come with no token and under any name, and are too frequent to log.
    if (asked === '/healthz') {
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}');
      return;
    }
    const [exchange, serve, start] = [{ request, response }, ROUTES.get(asked), performance.now()];
    // Any other path may be a question that lacks its "?q=", and so is not logged.
    const path = serve || asked === '/mcp' ? asked : undefined;
    const { method, socket } = request;
    const address = socket.remoteAddress;
    response.once('close', () => {
      const status = response.statusCode;
      log(status < 400 ? 'info' : 'warn', 'request', { method, path, status, address, ms: since(start) });
    });
    const refusal = path ? (checkSite(request, exposure) ?? (await rateLimit(request))) : NO_SUCH_PATH;
    if (refusal) return refuse(exchange, refusal);
    if (serve) {
      // A form that is still arriving is owed nothing.
      if (method !== 'POST') drain.owe(response);
      return admit(exchange, serve, site, token);
    }
    const unknown = token?.checkBearer(request);
    return unknown ? refuse(exchange, unknown) : endpoint.serve(request, response);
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

  const url = `http://${exposure.hostname}:${(server.address() as AddressInfo).port}/`;
  const disabled = exposure.env.PLAINSERIES_DISABLE;
  log('info', 'listening', {
    url: `${url}mcp`,
    page: url,
    version: VERSION,
    token: exposure.token !== undefined,
    disabled,
  });
  return {
    url,
    async close() {
      await drain.close(server);
      await endpoint.close();
      await runner.close();
    },
  };
}
