import type { Command } from 'commander';
import type { AnyResult } from '../../render/describe.js';
import { printable } from '../../render/printable.js';
import { TOOLS } from '../../tools/declarations/index.js';
import { EXIT_CODES } from '../exit.js';
import { addExamples, addFlags, argumentsFrom, type Options } from '../flags.js';
import { writeJson } from '../formats/json.js';
import { screenOf } from '../screen/screen.js';
import { view, withTypedCalls } from '../screen/view.js';
import { withRunner } from '../with-runner.js';

interface Found {
  query: string;
  result: AnyResult;
}

/** Single words that name one series together were meant as one request: `find silver price`. */
async function findAll(queries: string[], find: (query: string) => Promise<Found>): Promise<Found[]> {
  if (queries.length > 1 && !queries.some((query) => /\s/.test(query))) {
    const joined = await find(queries.join(' '));
    const { status, next } = joined.result;
    if (status === 'ambiguous' || (status === 'ok' && next?.[0]?.tool !== 'ask')) return [joined];
  }
  return Promise.all(queries.map(find));
}

async function writeFound(found: Found[]): Promise<void> {
  const screen = screenOf(process.stdout);
  const blocks = await Promise.all(
    found.map(
      async ({ query, result }) =>
        `${screen.colors.bold(`> ${printable(query)}`)}\n${view(await withTypedCalls(result), screen)}`,
    ),
  );
  process.stdout.write(blocks.join('\n'));
}

export function addFind(program: Command): void {
  const tool = TOOLS.find_series;
  const command = program
    .command('find')
    .description('Show how each request is read, without the network; or with --limit, browse')
    .argument('<requests...>', 'Each is words in quotes');
  addFlags(command, [tool]);
  command.option('--json', 'Print the result as JSON, or an array of them for several requests');
  addExamples(command, [
    'find "jobless rate" "interest rates"',
    'find wages --limit 20',
    'find "silver price" --tool economic_series',
  ]);
  command.action(async (queries: string[]) => {
    const options: Options = command.optsWithGlobals();
    const flags = argumentsFrom(options, [tool]);
    const found = await withRunner({ catalogsOnly: flags.limit === undefined }, (runner) =>
      findAll(queries, async (query) => ({ query, result: await runner.result(tool.name, { query, ...flags }) })),
    );
    const results = found.map(({ result }) => result);
    // A refusal is an answer here.
    if (results.some(({ status }) => status === 'invalid')) process.exitCode = EXIT_CODES.invalid;
    if (options.json) writeJson(results.length === 1 ? results[0] : results);
    else await writeFound(found);
  });
}
