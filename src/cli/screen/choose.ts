import select from '@inquirer/select';
import { printable } from '../../render/printable.js';
import type { Call } from '../../result/calls.js';
import { asTyped } from '../as-typed.js';
import { commandLine } from '../command-line.js';

function nameOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.values('arguments' in value ? Object(value.arguments) : value)
    .map(nameOf)
    .join(', ');
}

/** Lets the user pick one of the calls. Declining, or Ctrl-C, gives none. */
export async function choose(calls: Call[]): Promise<Call | undefined> {
  const commands = (await asTyped(calls)).map((call) => commandLine(call));
  const choices = calls.map((call, at) => ({ name: printable(nameOf(call)), value: call, description: commands[at] }));
  return select<Call | undefined>({
    message: 'Which one?',
    choices: [...choices, { name: 'None of these', value: undefined }],
    pageSize: 12,
  }).catch((error: Error) => {
    if (error.name !== 'ExitPromptError') throw error;
    return undefined;
  });
}
