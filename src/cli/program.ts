import { Command, CommanderError } from 'commander';
import { printable } from '../render/printable.js';
import { VERSION } from '../version.js';
import { addAsk } from './commands/ask.js';
import { addAudit } from './commands/audit.js';
import { addCache } from './commands/cache.js';
import { addCalc } from './commands/calc.js';
import { addCompare } from './commands/compare.js';
import { addDoctor } from './commands/doctor.js';
import { addFind } from './commands/find.js';
import { addServe, type Servers } from './commands/serve.js';
import { addWeb } from './commands/web.js';
import { EXIT_CODES } from './exit.js';
import { guardOutput } from './output.js';

/** Each is one file in commands/. */
const COMMANDS: ((program: Command, servers: Servers) => void)[] = [
  addAsk,
  addCalc,
  addFind,
  addCompare,
  addWeb,
  addServe,
  addDoctor,
  addCache,
  addAudit,
];

const FOOTER = `
Exit codes: 0 answered, 1 refused or no data, 2 bad usage or output that cannot
be written, 3 source unavailable.

This product uses the FRED® API but is not endorsed or certified by the Federal
Reserve Bank of St. Louis.`;

/** The flag is the setting, so it reaches every front and may stand before a command or after it. */
function addSample(program: Command): void {
  for (const command of [program, ...program.commands])
    command
      .option('--sample', 'Answer from the built-in sample alone: US payrolls, 2006 to 2015')
      .on('option:sample', () => {
        process.env.PLAINSERIES_SAMPLE = '1';
      });
}

/** Runs one command line and sets the exit code. */
export async function runProgram(args: string[], servers: Servers): Promise<void> {
  guardOutput();
  const program = new Command('plainseries')
    .description('The figure that a plain question or a formula asks for, or a refusal that says what to ask instead.')
    .version(VERSION)
    .helpCommand(true)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help for the options and some examples.')
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .exitOverride();
  for (const add of COMMANDS) add(program, servers);
  addSample(program);
  program.addHelpText('after', FOOTER);
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.invalid;
  }
}
