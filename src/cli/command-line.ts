import { quote } from 'shlex';
import { readSettings } from '../net/settings.js';
import { printable, printableJson } from '../render/printable.js';
import type { Call, ToolName } from '../result/calls.js';
import { TOOLS } from '../tools/declarations/index.js';
import { flagOf, wordsArgumentOf } from './flags.js';

const SUBCOMMANDS: Partial<Record<ToolName, string>> = {
  calculate: 'calc',
  compare_series: 'compare',
  find_series: 'find',
};

/** A leading space keeps text that starts with a dash from being read as a flag; arguments are trimmed. */
function token(value: unknown): string {
  const text = typeof value === 'string' ? printable(value) : printableJson(value);
  const safe = text.startsWith('-') ? ` ${text}` : text;
  // Double quotes work on Windows too, but a shell still acts on some marks within them.
  return quote(safe) === safe || /["$`\\!]/.test(safe) ? quote(safe) : `"${safe}"`;
}

function flagTokens([name, value]: [string, unknown]): string[] {
  const values = [value ?? []].flat();
  if (value === false || values.length === 0) return [];
  return value === true ? [flagOf(name)] : [flagOf(name), ...values.map(token)];
}

/** The POSIX shell command that makes a call, begun as the user began this one. */
export function commandLine({ tool, arguments: args }: Call, env: NodeJS.ProcessEnv = process.env): string {
  const program =
    env.npm_lifecycle_event === 'start' && env.npm_package_name === 'plainseries' ? 'npm start --' : 'plainseries';
  const subcommand = SUBCOMMANDS[tool];
  const { [wordsArgumentOf(TOOLS[tool])]: given = [], ...rest }: Record<string, unknown> = { ...args };
  const words = [given].flat();
  // Without a subcommand, words are joined into one request, so several need their flag.
  const positional = subcommand !== undefined || words.length === 1;
  const flags = Object.entries(positional ? rest : args).flatMap(flagTokens);
  const head = [...(subcommand ? [subcommand] : []), ...(positional ? words.map(token) : [])];
  const sample = readSettings(env).sample ? ['--sample'] : [];
  return [program, ...sample, ...head, ...(subcommand || tool === 'ask' ? [] : ['--tool', tool]), ...flags].join(' ');
}
