import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { addExamples } from '../flags.js';
import { DEFAULTS, portOption, type Servers } from './serve.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** The address is printed too, so a machine without a browser loses nothing. */
function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

export function addWeb(program: Command, servers: Servers): void {
  const command = program
    .command('web')
    .description('Ask in your browser')
    .addOption(portOption())
    .option('--no-open', 'Only print the address');
  addExamples(command, ['web', 'web --sample', 'web --port 8080']);
  command.action(({ port, open }: { port: number; open: boolean }) =>
    servers.http({
      ...DEFAULTS,
      port,
      onListening(url) {
        process.stdout.write(`plainseries is at ${url}\nPress Ctrl-C to stop it.\n`);
        if (open) openInBrowser(url);
      },
    }),
  );
}
