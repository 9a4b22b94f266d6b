import type { Command } from 'commander';
import { InvalidRequest } from '../../result/errors.js';
import { TOOLS } from '../../tools/declarations/index.js';
import { answer } from '../answer.js';
import { addExamples, addFlags, argumentsFrom, type Options } from '../flags.js';
import { addFormats } from '../formats/index.js';

function toItem(text: string): unknown {
  if (!text.trimStart().startsWith('{')) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidRequest(
      'A request that starts with { must be JSON: {"tool":"price_history","arguments":{"symbol":"gold"}}',
    );
  }
}

export function addCompare(program: Command): void {
  const tool = TOOLS.compare_series;
  const command = program
    .command('compare')
    .description('Several series on common dates, or arithmetic on them')
    .argument('<requests...>', 'Each is words in quotes, or a call as JSON');
  addFlags(command, [tool]);
  addFormats(command);
  addExamples(command, [
    'compare "US inflation" "Japan inflation" --start 2020',
    'compare "10 year treasury yield" "2 year treasury yield" --operation difference',
  ]);
  command.action((requests: string[]) => {
    const options: Options = command.optsWithGlobals();
    return answer(
      { tool: tool.name, arguments: { series: requests.map(toItem), ...argumentsFrom(options, [tool]) } },
      options,
    );
  });
}
