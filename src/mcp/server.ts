import {
  type CallToolResult,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import type * as z from 'zod';
import type { CallControl } from '../net/types.js';
import { renderText } from '../render/text.js';
import type { ToolName } from '../result/calls.js';
import { jsonSchemaOf } from '../tools/declarations/declaration.js';
import { TOOLS } from '../tools/declarations/index.js';
import type { Runner } from '../tools/run.js';
import { VERSION } from '../version.js';
import { outputSchema } from './output-schema.js';

const INSTRUCTIONS =
  "Economic and market data from plain words. Pass the user's own words, with any place, period or transform in " +
  'them; do not guess ids. With no period you get the newest 24 values. A tool refuses rather than guess: then ' +
  'follow a call in `next`, or ask the user when it is ambiguous. Pass on the notes, and cite the source and link.';

/** Nothing that is listed changes while the server runs. */
const UNCHANGING = { ttlMs: 3_600_000, cacheScope: 'public' } as const;

/** Shows the SDK a schema that is converted once, however many servers and tools use it. */
function advertised(
  schema: z.ZodType,
  validate: StandardSchemaWithJSON['~standard']['validate'],
): StandardSchemaWithJSON {
  const json = (): Record<string, unknown> => jsonSchemaOf(schema);
  return { '~standard': { version: 1, vendor: 'plainseries', validate, jsonSchema: { input: json, output: json } } };
}

function controlOf({ mcpReq }: ServerContext): CallControl {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return { signal: mcpReq.signal };
  let progress = 0;
  const onProgress = (message: string): void => {
    progress += 1;
    // A client that has gone misses nothing.
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, message } }).catch(() => {});
  };
  return { signal: mcpReq.signal, onProgress };
}

async function call(runner: Runner, tool: ToolName, args: unknown, context: ServerContext): Promise<CallToolResult> {
  const result = await runner.result(tool, args, controlOf(context));
  return {
    content: [{ type: 'text', text: renderText(result) }],
    structuredContent: result,
    isError: result.status !== 'ok',
  };
}

/** Cheap, because over HTTP it runs for every request. Whatever must last lives in the runner. */
export function createServer(runner: Runner): McpServer {
  const server = new McpServer(
    { name: 'plainseries', version: VERSION },
    {
      instructions: INSTRUCTIONS,
      capabilities: { tools: { listChanged: false }, resources: { listChanged: false } },
      cacheHints: {
        'server/discover': UNCHANGING,
        'tools/list': UNCHANGING,
        'resources/list': UNCHANGING,
        'resources/templates/list': UNCHANGING,
      },
    },
  );
  const output = advertised(outputSchema, (value) => outputSchema['~standard'].validate(value));
  for (const { name, title, description, annotations, input } of Object.values(TOOLS)) {
    // The runner checks the arguments, so that bad ones get a result like any other refusal.
    const inputSchema = advertised(input, (value) => ({ value }));
    const config = { title, description, annotations, inputSchema, outputSchema: output };
    server.registerTool(name, config, (args, context) => call(runner, name, args, context));
  }
  return server;
}
