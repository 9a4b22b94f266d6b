import { type Matcher, matcherOf } from '../../match/matcher.js';
import { readingOf } from '../../match/parse.js';
import { isRefusal, type Refusal, type Verdict } from '../../match/refusal.js';
import type { Resolution } from '../../match/resolution.js';
import { type Attempt, CATALOGS } from '../../match/settle.js';
import type { Request } from '../../request/request.js';
import { DATA_TOOLS } from '../../result/calls.js';
import { Ambiguous, InvalidRequest, NotFound } from '../../result/errors.js';
import type { Reading } from '../../result/result.js';
import { readQuestion } from '../index.js';
import type { Question } from '../question.js';
import { nextOf } from './next.js';
import { objectionTo, objectionToQuestion } from './objections.js';
import { ASK_HINT, GUIDANCE, HINTS } from './reasons.js';
import { type Refused, remedied } from './remedies.js';

/** A refusal that a source's own search may still overturn. */
export class Unlisted extends NotFound {}

/** Where the words chose the tool, a refusal does not speak of tools. */
function errorOf(
  { status, reason, hint: caveat, offers }: Verdict,
  reading: Reading[],
  { call, requests }: Attempt,
  picked: boolean,
): NotFound {
  const next = nextOf(offers, requests[0].today);
  if (status === 'ambiguous') return new Ambiguous(reason, { reading, next });
  const hint = next.length > 0 ? '`next` has the nearest.' : picked ? ASK_HINT : HINTS[call.tool];
  const advice = (picked ? undefined : GUIDANCE[call.tool]) ?? (status === 'unlisted' && !caveat ? hint : '');
  return new (status === 'unlisted' ? Unlisted : NotFound)([reason, caveat, advice].filter(Boolean).join(' '), {
    reading,
    next,
  });
}

function refusedAs(refusal: Refusal, attempt: Attempt, matcher: Matcher, picked: boolean): Refused {
  const { parse, understood } = refusal;
  const catalogs = (picked ? DATA_TOOLS : [attempt.call.tool]).map((tool) => CATALOGS[tool]());
  const isUnknown = (term: string): boolean =>
    !understood && catalogs.every((one) => !one.postings().has(term) && !one.vocabulary.isKind(term));
  const request = attempt.requests.find(({ text }) => text === parse.request.text) ?? attempt.requests[0];
  return { attempt, refusal, request, matcher, picked, isUnknown, reading: readingOf(parse, isUnknown) };
}

/**
 * What a call means. Throws `NotFound` or `Ambiguous`, with calls that resolve, or `InvalidRequest`.
 * `picked` is the matcher that chose the tool, if the caller named none.
 */
export function resolve(attempt: Attempt, picked?: Matcher): Resolution {
  const matcher = picked ?? matcherOf(attempt);
  let outcome = picked?.accounts(attempt.requests[0]) ?? attempt.outcome();
  if (outcome instanceof InvalidRequest) throw outcome;
  if (isRefusal(outcome)) {
    const refused = refusedAs(outcome, attempt, matcher, Boolean(picked));
    const remedy = remedied(refused);
    if ('status' in remedy) throw errorOf(remedy, refused.reading, attempt, refused.picked);
    outcome = remedy;
  }
  const objection = objectionTo(outcome, attempt, matcher);
  if (objection) throw errorOf(objection, outcome.reading, attempt, Boolean(picked));
  return outcome;
}

/** What a whole question means, if the catalogs settle it. Throws as `resolve` does. */
export function resolveAsked(request: Request, matcher: Matcher): Question | undefined {
  const question = readQuestion(request, matcher.resolve);
  const objection = question && objectionToQuestion(question, request, matcher);
  if (!objection) return question;
  const details = { reading: question.reading, next: nextOf(objection.offers, request.today) };
  if (objection.status === 'ambiguous') throw new Ambiguous(objection.reason, details);
  throw new NotFound(
    `${objection.reason}${details.next.length > 0 ? ' For the latest value, follow `next`.' : ''}`,
    details,
  );
}
