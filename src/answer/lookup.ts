import { whyNoFigure } from '../request/question/no-figure.js';
import type { Request } from '../request/request.js';
import { callWith, wordsOfCall } from '../resolve/calls.js';
import { type Enquiry, openEnquiry } from '../resolve/enquiry.js';
import { nextOf } from '../resolve/next.js';
import { pick } from '../resolve/pick.js';
import { resolveQuestion } from '../resolve/question/index.js';
import { type Question, questionOf } from '../resolve/question/question.js';
import type { Resolution } from '../resolve/resolution.js';
import { resolve, Unlisted } from '../resolve/resolve.js';
import type { Attempt } from '../resolve/settle.js';
import { NotFound } from '../result/errors.js';
import type { ToolContext } from './context.js';

/** What a call means: by the catalogs, or else by the source's own search under the same strict rule. */
export async function lookUp(attempt: Attempt, context: ToolContext, picked?: Enquiry): Promise<Resolution> {
  try {
    return resolve(attempt, picked);
  } catch (error) {
    if (!(error instanceof Unlisted) || context.catalogsOnly) throw error;
    return (await import('./search.js')).searchSource(attempt, error, context);
  }
}

/** What a whole question means. */
export async function lookUpQuestion(request: Request, context: ToolContext): Promise<Question> {
  const enquiry = openEnquiry();
  const question = resolveQuestion(request, enquiry.resolve);
  if (!question) return questionOf(await lookUp(pick(enquiry.attemptsAt(request)), context, enquiry));
  const why = whyNoFigure(request);
  if (!why) return question;
  const offers = question.subjects.flat().map(({ call, reading }) => {
    const subject = reading.filter(({ role }) => role === 'subject' || role === 'place').map(({ words }) => words);
    return callWith(call.tool, subject.join(' ') || wordsOfCall(call), call.arguments);
  });
  const next = nextOf(offers, request.today);
  throw new NotFound(next.length > 0 ? `${why} For the latest value, follow \`next\`.` : why, {
    reading: question.reading,
    next,
  });
}
