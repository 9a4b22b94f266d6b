import type { DataCall, DataToolName } from '../result/calls.js';
import { scopeOf } from './scopes.js';

/** The words of each subject that a call names. */
export const subjectsOfCall = (call: DataCall): string[] =>
  [Reflect.get(call.arguments, scopeOf(call).words) ?? []].flat();

export const wordsOfCall = (call: DataCall): string => subjectsOfCall(call).join(', ');

/** A call with these words, and with those of some other arguments that the tool takes. */
export function callWith(tool: DataToolName, words: string | string[], others: object = {}): DataCall {
  const scope = scopeOf({ tool });
  const carried = Object.entries(others).filter(([name, value]) => value !== undefined && scope.carried.includes(name));
  const first = scope.listsSubjects ? [words].flat() : words;
  return { tool, arguments: { [scope.words]: first, ...Object.fromEntries(carried) } } as DataCall;
}
