import { readRequest } from '../request/request.js';
import type { CompareSeriesArguments, DataCall } from '../result/calls.js';
import { callWith, subjectsOfCall, wordsOfCall } from './calls.js';
import { type Enquiry, openEnquiry } from './enquiry.js';
import { pick } from './pick.js';
import { scopeOf } from './scopes.js';
import { type Attempt, readCall } from './settle.js';

/** One request of a comparison. The period and frequency reach it, since they may choose the source. */
export function comparedAttempt(
  item: string | DataCall,
  { start, end, frequency }: CompareSeriesArguments,
  today: string,
): { attempt: Attempt; picked?: Enquiry } {
  if (typeof item === 'string') {
    const picked = openEnquiry({ start, end, frequency });
    return { attempt: pick(picked.attemptsAt(readRequest(item, today))), picked };
  }
  const words = scopeOf(item).listsSubjects ? subjectsOfCall(item) : wordsOfCall(item);
  return { attempt: readCall(callWith(item.tool, words, { start, end, frequency, ...item.arguments }), today) };
}
