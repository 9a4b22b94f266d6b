import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { isRecord } from '../tools/declarations/parse-arguments.js';
import type { Runner } from '../tools/run.js';
import { createServer } from './server.js';

const MOST_BODY_BYTES = 256 * 1024;

/** What the HTTP server does for the endpoint. */
interface Server {
  admits(request: IncomingMessage, response: ServerResponse, count: number): Promise<boolean>;
  owe(response: ServerResponse): void;
}

interface Endpoint {
  serve: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  close(): Promise<void>;
}

function refuse(response: ServerResponse, status: number, code: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
  response.end(JSON.stringify({ jsonrpc: '2.0', error: { code, message }, id: null }));
}

/** Gives nothing for a body that is too large, or whose sender has gone. */
function textOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve) => {
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    request.once('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.once('close', () => resolve(undefined));
  });
}

/** Gives nothing if it has refused the request. */
async function bodyOf(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const text = await textOf(request);
  try {
    if (text !== undefined) return JSON.parse(text);
    refuse(response, 413, -32000, `A body may have ${MOST_BODY_BYTES} bytes.`);
  } catch {
    refuse(response, 400, -32700, 'Parse error: the body is not JSON.');
  }
  return undefined;
}

/** Stateless Streamable HTTP. The body is read here, because a batch counts by its messages. */
export function createEndpoint(runner: Runner, server: Server): Endpoint {
  const runners = new WeakMap<object, Runner>();
  const handler = createMcpHandler(({ requestInfo }) =>
    createServer((requestInfo && runners.get(requestInfo)) ?? runner),
  );

  /** The SDK's own signal hangs on a weak reference, and can miss a hang-up once that is collected. */
  function cancelledByHangUp(response: ServerResponse): Runner {
    const hangUp = new AbortController();
    if (response.closed) hangUp.abort();
    response.once('close', () => response.writableEnded || hangUp.abort());
    return {
      ...runner,
      result: (tool, args, control) => runner.result(tool, args, { ...control, signal: hangUp.signal }),
    };
  }

  return {
    async serve(request, response) {
      let body: unknown;
      if (request.method === 'POST') {
        body = await bodyOf(request, response);
        if (body === undefined) return;
      }
      // The guards have counted the request itself.
      if (Array.isArray(body) && body.length > 1 && !(await server.admits(request, response, body.length - 1))) return;
      // A subscription is never finished.
      if (!(isRecord(body) && body.method === 'subscriptions/listen')) server.owe(response);
      const own = cancelledByHangUp(response);
      const fetch: typeof handler.fetch = (webRequest, options) => {
        runners.set(webRequest, own);
        return handler.fetch(webRequest, options);
      };
      await toNodeHandler({ fetch })(request, response, body);
    },
    close: () => handler.close(),
  };
}
