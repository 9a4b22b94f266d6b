import { pickCall } from '../resolve/pick.js';
import type { AskArguments } from '../result/calls.js';
import type { Answer } from '../result/result.js';
import type { ToolContext } from './context.js';
import { fetching } from './fetch-series.js';

export function answerQuestion({ question }: AskArguments, context: ToolContext): Promise<Answer> {
  const call = pickCall(question, context.today);
  return fetching(call.tool)(call.arguments, context);
}
