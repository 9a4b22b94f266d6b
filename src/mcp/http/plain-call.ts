import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  classifyInboundRequest,
  isJSONRPCRequest,
  isJsonContentType,
  type JSONRPCMessage,
  type JSONRPCRequest,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
} from '@modelcontextprotocol/server';
import type { Runner } from '../../tools/run.js';
import { createServer } from '../server.js';

const ACCEPTED = ['application/json', 'text/event-stream'];

/** A well-formed call on the 2025 protocol that wants no progress. Anything else is the SDK's to answer or refuse. */
export function isPlainCall(
  { method: httpMethod = '', headers }: IncomingMessage,
  body: unknown,
): body is JSONRPCRequest {
  if (!isJSONRPCRequest(body) || body.method !== 'tools/call' || !body.params) return false;
  const protocolVersionHeader = headers['mcp-protocol-version']?.toString();
  return (
    body.params._meta?.progressToken === undefined &&
    ACCEPTED.every((type) => headers.accept?.includes(type)) &&
    isJsonContentType(headers['content-type']) &&
    (protocolVersionHeader === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(protocolVersionHeader)) &&
    // Only `_meta` can still claim a later protocol.
    (!body.params._meta || classifyInboundRequest({ httpMethod, protocolVersionHeader, body }).kind === 'legacy')
  );
}

interface PlainCalls {
  answer(call: JSONRPCRequest, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/**
 * The SDK would make a server and open web streams for each call, which costs more than a cached call does. These calls
 * leave no state, so one server takes them all, under ids of our own.
 */
export function createPlainCalls(runner: Runner): PlainCalls {
  const waiting = new Map<unknown, (reply: JSONRPCMessage) => void>();
  let count = 0;
  const transport: Transport = {
    start: async () => {},
    close: async () => transport.onclose?.(),
    async send(message) {
      if (!('method' in message)) waiting.get(message.id)?.(message);
    },
  };
  const connected = createServer(runner).connect(transport);

  return {
    async answer(call, response) {
      await connected;
      if (response.closed) return;
      const id = ++count;
      waiting.set(id, (reply) => {
        waiting.delete(id);
        response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...reply, id: call.id }));
      });
      response.once('close', () => {
        if (waiting.delete(id))
          transport.onmessage?.({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } });
      });
      transport.onmessage?.({ ...call, id });
    },
    close: () => transport.close(),
  };
}
