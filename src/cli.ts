import type { Servers } from './cli/commands/serve.js';
import { exitCodeOfError } from './cli/exit.js';

const servers: Servers = {
  stdio: async () => (await import('./mcp/stdio.js')).serveOnStdio(),
  http: async (options) =>
    (await import('./web/serve.js')).serveOnHttp(options, (await import('./mcp/endpoint.js')).createEndpoint),
};

const args = process.argv.slice(2);
// A client starts this with every conversation, so that path skips the argument parser.
const startedByClient = args.length === 0 ? !process.stdin.isTTY : args.length === 1 && args[0] === 'serve';

process.on('uncaughtException', (error) => process.exit(exitCodeOfError(error)));

const run = startedByClient
  ? servers.stdio()
  : import('./cli/program.js').then(({ runProgram }) => runProgram(args, servers));

run.catch((error: unknown) => {
  process.exitCode = exitCodeOfError(error);
});
