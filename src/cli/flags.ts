import { type Command, Option } from 'commander';
import { argumentsOf, type Declaration, type JsonSchema } from '../tools/declarations/declaration.js';

/** Commander's parsed options. */
export type Options = Record<string, unknown>;

type Tool = Pick<Declaration, 'input'>;

export const flagOf = (argument: string): string => `--${argument.replaceAll('_', '-')}`;

/** The argument that takes the words. On a command line it needs no flag. */
export const wordsArgumentOf = ({ input }: Tool): string => Object.keys(input.shape)[0] as string;

/** The arguments that are flags for any of these tools. Words that a tool can do without are a flag as well. */
function flaggedArguments(tools: Tool[]): Map<string, JsonSchema> {
  const optional = (tool: Tool, name: string): boolean => tool.input.shape[name]?.safeParse(undefined).success === true;
  return new Map(tools.flatMap((tool) => argumentsOf(tool).filter(([name]) => optional(tool, name))));
}

const PLACEHOLDERS: Record<string, string> = { boolean: '', array: ' <names...>', integer: ' <n>' };

export function addFlags(command: Command, tools: Tool[]): void {
  for (const [name, { type = '', description, enum: values }] of flaggedArguments(tools)) {
    const help = [values?.join(', '), description].filter(Boolean).join('. ');
    command.option(`${flagOf(name)}${PLACEHOLDERS[type] ?? ' <value>'}`, help);
  }
}

/** The flags that were given, under their names as arguments. The runner checks their values. */
export function argumentsFrom(options: Options, tools: Tool[]): Record<string, unknown> {
  const values = [...flaggedArguments(tools).keys()].map((name) => [
    name,
    options[new Option(flagOf(name)).attributeName()],
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function addExamples(command: Command, examples: string[]): void {
  command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  plainseries ${example}`).join('\n')}`);
}
