#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import type { Servers } from './cli/commands/serve.js';
import { exitCodeOfError } from './cli/exit.js';

/** Long enough for a first answer. */
const STARTING_MS = 1000;

// The grammar has many long patterns and reads short lines. Optimising them takes a fifth of the time to a first answer,
// and machine code pays only for those that are used often.
setFlagsFromString('--no-regexp-optimization --regexp-tier-up-ticks=50');
// What start-up allocates is kept, so collecting it again and again in a small space gains nothing.
setFlagsFromString('--semi-space-growth-factor=16');
// A server that lasts is worth optimising. A call runs hundreds of functions once each, which V8 is slow to count as hot.
const SOONER = process.versions.node.startsWith('20.') ? ' --interrupt-budget=16000' : '';
setTimeout(setFlagsFromString, STARTING_MS, `--regexp-optimization${SOONER}`).unref();

const servers: Servers = {
  stdio: async () => (await import('./mcp/stdio.js')).serveOnStdio(),
  http: async (options) =>
    (await import('./web/serve.js')).serveOnHttp(options, (await import('./mcp/endpoint.js')).createEndpoint),
};

const args = process.argv.slice(2);
// A client starts this with every conversation, so that path skips the argument parser.
const startedByClient = args.length === 0 ? !process.stdin.isTTY : args.length === 1 && args[0] === 'serve';

process.on('uncaughtException', (error) => process.exit(exitCodeOfError(error)));

try {
  if (startedByClient) await servers.stdio();
  else await (await import('./cli/program.js')).runProgram(args, servers);
} catch (error) {
  process.exitCode = exitCodeOfError(error);
}
