import { McpServer, type StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { saved } from '../request/saved.js';
import { type JsonSchema, jsonSchemaOf } from '../tools/declarations/declaration.js';
import { TOOLS } from '../tools/declarations/index.js';
import type { Runner } from '../tools/run.js';
import { VERSION } from '../version.js';
import { call, chart, givesValues } from './call.js';
import { outputSchema } from './output-schema.js';

const INSTRUCTIONS =
  'Economic and market data. For anything computed, call `calculate` with one formula, and never compute from listed ' +
  'values. For one figure or series, call `ask` with one short question, without background. `message` and `figures` ' +
  'hold the answer. A tool refuses rather than guess: then follow a call in `next`, or ask the user when it is ' +
  'ambiguous. Pass on the notes, and cite the source and link.';

/** Nothing that is listed changes while the server runs. */
const UNCHANGING = { ttlMs: 3_600_000, cacheScope: 'public' } as const;

type Validate = StandardSchemaWithJSON['~standard']['validate'];

const unchecked: Validate = (value) => ({ value });
const checked: Validate = (value) => outputSchema()['~standard'].validate(value);

/** Shows the SDK a schema that the build has converted. */
const advertised = (json: () => JsonSchema, validate: Validate): StandardSchemaWithJSON => ({
  '~standard': { version: 1, vendor: 'plainseries', validate, jsonSchema: { input: json, output: json } },
});

const VIEW = { uri: 'ui://plainseries/chart.html', mimeType: 'text/html;profile=mcp-app' };

const output = saved('output schema', () => jsonSchemaOf(outputSchema()));

const inputs = saved('input schemas', () =>
  Object.values(TOOLS).map(({ name, input }) =>
    jsonSchemaOf(givesValues(name) ? z.strictObject({ ...input.shape, chart }) : input),
  ),
);

const LISTED = Object.values(TOOLS).map(({ name, title, description, annotations }, at) => ({
  name,
  config: {
    title,
    description,
    annotations,
    // The runner checks the arguments, so that bad ones get a result like any other refusal.
    inputSchema: advertised(() => inputs()[at] as JsonSchema, unchecked),
    // All that this check adds to the types is that a number is finite.
    outputSchema: advertised(output, givesValues(name) ? checked : unchecked),
    _meta: givesValues(name) ? { ui: { resourceUri: VIEW.uri } } : undefined,
  },
}));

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
    contents: [{ ...VIEW, text: await (await import('../render/page/document.js')).renderHtml() }],
  }));
  return server;
}
