import type { Command } from 'commander';
import { DATA_TOOLS, type DataToolName, type ToolName } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import { localDay } from '../../series/calendar.js';
import { TOOLS } from '../../tools/declarations/index.js';
import { parseArguments } from '../../tools/declarations/parse-arguments.js';
import { answer, type Request } from '../answer.js';
import { addExamples, addFlags, argumentsFrom, type Options, wordsArgumentOf } from '../flags.js';
import { addFormats } from '../formats/index.js';

const FETCHING = [...DATA_TOOLS.map((tool) => TOOLS[tool]), TOOLS.compare_series];

function requestFor(tool: DataToolName, words: string, flags: Options): Request {
  const name = wordsArgumentOf(TOOLS[tool]);
  if (words === '') return { tool, arguments: flags };
  return { tool, arguments: { ...flags, [name]: name in flags ? [words, flags[name]].flat() : words } };
}

/** A question goes to `ask`. With a data tool's flag the words pick that tool, unless it lacks the flag: `inflation --countries Japan`. */
async function pickRequest(words: string, flags: Options): Promise<Request> {
  const takesFlags = (tool: ToolName): boolean => Object.keys(flags).every((name) => name in TOOLS[tool].input.shape);
  if (takesFlags('ask')) return { tool: 'ask', arguments: { question: words, ...flags } };
  const { pickCall } = await import('../../match/pick.js');
  const picked = pickCall(words, localDay(new Date()));
  const other = takesFlags(picked.tool) ? undefined : DATA_TOOLS.find(takesFlags);
  return other ? requestFor(other, words, flags) : { tool: picked.tool, arguments: { ...picked.arguments, ...flags } };
}

async function toRequest(words: string, options: Options): Promise<Request> {
  const flags = argumentsFrom(options, FETCHING);
  const named = options.tool ?? (flags.measures ? 'economic_outlook' : undefined);
  if (words === '' && named === undefined) {
    throw new InvalidRequest('Say what you want in words, such as: plainseries "core inflation since 2020"');
  }
  // `find_series` takes the same two things, so its schema bounds the words and reads the tool's name.
  const { tool } = parseArguments(TOOLS.find_series, { query: words || 'none', tool: named });
  return tool ? requestFor(tool, words, flags) : pickRequest(words, flags);
}

/** `plainseries "<words>"`: the program's own action. */
export function addAsk(program: Command): void {
  program
    .usage('<words...> [options]\n       plainseries <command> [options]')
    .argument('[words...]', 'A question, or a series with any place and period; or an id')
    .option('--tool <name>', `${DATA_TOOLS.join(', ')}. Default: picked from the words`);
  addFlags(program, FETCHING);
  addFormats(program);
  addExamples(program, [
    '"how much has the S&P 500 risen since 2020"',
    '"core inflation since 2020"',
    'silver price --start 2024 --frequency monthly',
    'inflation --countries Japan Germany --csv',
    '"job openings" --as-of 2026-06-30',
    '"10 year treasury yield since 2020" --plot yields.png',
    'compare gold silver --operation ratio',
    'find "jobless rate" "interest rates"',
  ]);
  program.action(async (words: string[], options: Options) =>
    answer(await toRequest(words.join(' ').trim(), options), options),
  );
}
