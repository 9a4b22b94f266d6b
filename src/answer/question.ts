import type { Subject } from '../resolve/question/question.js';
import type { AskArguments } from '../result/calls.js';
import type { Answer } from '../result/result.js';
import { answer } from './answer.js';
import { asOf, dayAsked } from './as-of.js';
import type { ToolContext } from './context.js';
import { lookUpQuestion } from './lookup.js';

export async function answerQuestion({ question: words, as_of }: AskArguments, context: ToolContext): Promise<Answer> {
  const question = await lookUpQuestion(words, { ...context, today: dayAsked(as_of, context.today) });
  const subjects = question.subjects.map((subject) => subject.map((one) => asOf(one, as_of, context.today)) as Subject);
  return answer({ ...question, subjects }, context, true);
}
