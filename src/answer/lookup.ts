import { readRequest } from '../request/request.js';
import { callWith, wordsOfCall } from '../resolve/calls.js';
import { pickCall } from '../resolve/pick.js';
import { resolveQuestion } from '../resolve/question/index.js';
import { type Question, questionOf } from '../resolve/question/question.js';
import { whyNoFigure } from '../resolve/reasons.js';
import type { Resolution } from '../resolve/resolution.js';
import { partResolver, resolve, Unlisted } from '../resolve/resolve.js';
import type { DataCall } from '../result/calls.js';
import { NotFound } from '../result/errors.js';
import type { ToolContext } from './context.js';

/** What a call means: by the catalogs, or else by the source's own search under the same strict rule. */
export async function lookUp(call: DataCall, context: ToolContext, picked = false): Promise<Resolution> {
  try {
    return resolve(call, context.today, picked);
  } catch (error) {
    if (!(error instanceof Unlisted) || context.catalogsOnly) throw error;
    return (await import('./search.js')).searchSource(call, error, context);
  }
}

/** What a whole question means. */
export async function lookUpQuestion(words: string, context: ToolContext): Promise<Question> {
  const { today } = context;
  const request = readRequest(words, today);
  const question = resolveQuestion(request, partResolver(today));
  if (!question) return questionOf(await lookUp(pickCall(words, today), context, true));
  const why = whyNoFigure(request);
  if (!why) return question;
  const next = question.subjects.flat().map(({ call, reading }) => {
    const subject = reading.find(({ role }) => role === 'subject')?.words;
    return callWith(call.tool, subject ?? wordsOfCall(call), call.arguments);
  });
  throw new NotFound(`${why} For the latest value, follow \`next\`.`, { reading: question.reading, next });
}
