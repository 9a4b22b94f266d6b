import type { Request } from '../request/request.js';
import type { Subject } from '../resolve/question/question.js';
import type { AskArguments } from '../result/calls.js';
import type { Answer } from '../result/result.js';
import { answer } from './answer.js';
import { asOf } from './as-of.js';
import type { ToolContext } from './context.js';
import { lookUpQuestion } from './lookup.js';

export async function answerQuestion(
  request: Request,
  day: AskArguments['as_of'],
  context: ToolContext,
): Promise<Answer> {
  const question = await lookUpQuestion(request, context);
  const subjects = question.subjects.map((subject) => subject.map((one) => asOf(one, day, context.today)) as Subject);
  return answer({ ...question, subjects }, context, true);
}
