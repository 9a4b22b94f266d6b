import { McpServer, type StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { jsonSchemaOf } from '../tools/declarations/declaration.js';
import { TOOLS } from '../tools/declarations/index.js';
import type { Runner } from '../tools/run.js';
import { VERSION } from '../version.js';
import { call, chart, givesValues } from './call.js';
import { outputSchema } from './output-schema.js';

const INSTRUCTIONS =
  "Economic and market data from plain words. Call `ask` first, with the user's whole question; do not guess ids " +
  'or compute from the values, because `message` and `figures` hold the answer. The other tools give series, with ' +
  'exact arguments. A tool refuses rather than guess: then follow a call in `next`, or ask the user when it is ' +
  'ambiguous. Pass on the notes, and cite the source and link.';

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

const VIEW = { uri: 'ui://plainseries/chart.html', mimeType: 'text/html;profile=mcp-app' };

const outputs = advertised(outputSchema, (value) => outputSchema['~standard'].validate(value));

const LISTED = Object.values(TOOLS).map(({ name, title, description, annotations, input }) => {
  const shown = givesValues(name) ? z.strictObject({ ...input.shape, chart }) : input;
  // The runner checks the arguments, so that bad ones get a result like any other refusal.
  const inputSchema = advertised(shown, (value) => ({ value }));
  const _meta = givesValues(name) ? { ui: { resourceUri: VIEW.uri } } : undefined;
  return { name, config: { title, description, annotations, inputSchema, outputSchema: outputs, _meta } };
});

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
  for (const { name, config } of LISTED) {
    server.registerTool(name, config, (args, context) => call(runner, name, args, context));
  }
  server.registerResource('chart', VIEW.uri, { title: 'Chart', mimeType: VIEW.mimeType }, async () => ({
    contents: [{ ...VIEW, text: await (await import('../render/chart/html.js')).renderHtml() }],
  }));
  return server;
}
