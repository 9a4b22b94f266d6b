import type * as z from 'zod';
import type { ToolArguments, ToolName } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Declaration } from './declaration.js';
import { isAbsent } from './fields.js';

const MOST_PROBLEMS_SHOWN = 3;
const LONGEST_ECHO = 40;

type Contract<Name extends ToolName> = Omit<Declaration<Name>, 'load'>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function echo(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_ECHO ? `${value.slice(0, LONGEST_ECHO)}…` : value);
}

function explain<Name extends ToolName>(issue: z.core.$ZodIssue, tool: Contract<Name>, given: object): string {
  if (issue.code === 'unrecognized_keys') {
    const unknown = issue.keys.slice(0, MOST_PROBLEMS_SHOWN).map(echo).join(' or ');
    return `${tool.name} has no argument ${unknown}. It takes ${Object.keys(tool.input.shape).join(', ')}.`;
  }
  const [name, index] = issue.path.map(String) as [string, string?];
  if (!(name in given)) return `${tool.name} needs \`${name}\`, as in ${JSON.stringify(tool.example)}.`;
  const value: unknown = Reflect.get(given, name);
  const got = typeof value === 'object' ? '' : ` (got ${echo(value)})`;
  return `\`${index === undefined ? name : `${name}[${index}]`}\` ${issue.message}${got}.`;
}

/** Checks and tidies a call's arguments, or throws `InvalidRequest` naming the cause and a valid form. */
export function parseArguments<Name extends ToolName>(tool: Contract<Name>, args: unknown): ToolArguments[Name] {
  if (!isRecord(args)) {
    throw new InvalidRequest(`${tool.name} takes an object of arguments, such as ${JSON.stringify(tool.example)}.`);
  }
  // Blank words are kept, to be refused as such.
  const isRequired = (name: string): boolean =>
    Object.hasOwn(tool.input.shape, name) && !tool.input.shape[name]?.safeParse(undefined).success;
  const given = Object.fromEntries(
    Object.entries(args).filter(([name, value]) => !isAbsent(value) || (typeof value === 'string' && isRequired(name))),
  );
  const parsed = tool.input.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, MOST_PROBLEMS_SHOWN).map((issue) => explain(issue, tool, given));
  throw new InvalidRequest(problems.join(' '));
}
