import { type Command, InvalidArgumentError, Option } from 'commander';
import { addExamples } from '../flags.js';

interface HttpFlags {
  host: string;
  port: number;
  allowHost?: string[];
  allowYahoo?: boolean;
  rateLimit: number;
  /** Is given the page's address, and takes the place of the routine log. */
  onListening?: (url: string) => void;
}

/** The entry point supplies these, so that neither front imports the other. */
export interface Servers {
  stdio(): Promise<void>;
  http(flags: HttpFlags): Promise<void>;
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

export const DEFAULTS = { host: '127.0.0.1', rateLimit: 3000 };

export const portOption = (): Option =>
  new Option('--port <n>', '0 picks a free one').argParser(wholeNumber(65_535)).default(8000);

export function addServe(program: Command, servers: Servers): void {
  const command = program
    .command('serve')
    .description('Run the MCP server, on stdio or over HTTP')
    .option('--http', 'Serve the page at / and Streamable HTTP at /mcp. Any option below implies it');
  const httpOptions = [
    portOption(),
    new Option('--host <address>', 'Beyond loopback needs PLAINSERIES_TOKEN').default(DEFAULTS.host),
    new Option('--allow-host <names...>', 'The names by which others reach the server'),
    new Option('--allow-yahoo', 'Keep Yahoo Finance on when serving others'),
    new Option('--rate-limit <n>', 'Requests a minute from one address; 0 for none')
      .argParser(wholeNumber(1e9))
      .default(DEFAULTS.rateLimit),
  ];
  for (const option of httpOptions) command.addOption(option.implies({ http: true }));
  addExamples(command, ['serve', 'serve --http --port 8000']);
  command.action(({ http, ...flags }: HttpFlags & { http?: boolean }) =>
    http ? servers.http(flags) : servers.stdio(),
  );
}
