import type { Command } from 'commander';
import { TOOLS } from '../../tools/declarations/index.js';
import { answer } from '../answer.js';
import { addExamples, addFlags, argumentsFrom, type Options } from '../flags.js';
import { addFormats } from '../formats/index.js';

export function addCalc(program: Command): void {
  const tool = TOOLS.calculate;
  const command = program
    .command('calc')
    .description('Anything that can be computed from series, as a formula')
    .argument('<formula...>', 'In quotes. Statements are parted by ;');
  addFlags(command, [tool]);
  addFormats(command);
  addExamples(command, [
    `calc 'mean(UNRATE[2010:2019])'`,
    `calc '("fed funds rate" - yoy("core PCE"))[2015:]' --plot real-rate.png`,
    `calc 'top(cagr("GDP by country"[2000:2024]), 10)' --csv`,
  ]);
  command.action((parts: string[]) => {
    const options: Options = command.optsWithGlobals();
    return answer(
      { tool: tool.name, arguments: { formula: parts.join(' '), ...argumentsFrom(options, [tool]) } },
      options,
    );
  });
}
