import type { Request } from '../request/request.js';
import { type Enquiry, openEnquiry } from '../resolve/enquiry.js';
import { pick } from '../resolve/pick.js';
import { type Question, questionOf } from '../resolve/question/question.js';
import type { Resolution } from '../resolve/resolution.js';
import { resolve, resolveAsked, Unlisted } from '../resolve/resolve.js';
import type { Attempt } from '../resolve/settle.js';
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
  return (
    resolveAsked(request, enquiry) ?? questionOf(await lookUp(pick(enquiry.attemptsAt(request)), context, enquiry))
  );
}
