import type { Call, DataCall } from '../result/calls.js';
import { callWith, subjectsOfCall, wordsOfCall } from './calls.js';
import type { Enquiry } from './enquiry.js';
import { unlistedIds } from './ids.js';
import type { Offer } from './offer.js';
import { hiddenList } from './question/hidden-list.js';
import type { Question } from './question/question.js';
import type { Resolution } from './resolution.js';
import { scopeOf } from './scopes.js';
import { type Attempt, resolutionIn } from './settle.js';
import { explainRetired } from './unservable.js';

/** The call that takes several subjects together. */
export function callForAll(
  asked: DataCall,
  words: string,
  { subjects, operation }: Pick<Question, 'subjects' | 'operation'>,
): Call {
  const all = subjects.flat();
  const calls = all.map((resolution) => resolution.call);
  const measures = calls.flatMap((one) => (scopeOf(one).listsSubjects ? subjectsOfCall(one) : []));
  if (measures.length === calls.length && !operation) return callWith('economic_outlook', measures, asked.arguments);
  // A comparison has one period, and works on whole series.
  const isPlain =
    all.every(({ wanted }) => !wanted.named && !wanted.ranking) &&
    new Set(all.map(({ window }) => `${window.start} ${window.end}`)).size === 1;
  if (isPlain && (!operation || operation === 'difference' || operation === 'ratio'))
    return { tool: 'compare_series', arguments: { series: calls, ...(operation && { operation }) } };
  const { start, end, countries = [] } = asked.arguments as { start?: string; end?: string; countries?: string[] };
  const question = [words, countries.join(', '), start && `from ${start}`, end && `until ${end}`].filter(Boolean);
  return { tool: 'ask', arguments: { question: question.join(' ') } };
}

/** Why a call is refused although its tool found a series: the id is retired, or the words hide a list. */
export function objectionTo(
  resolution: Resolution,
  attempt: Attempt,
  { resolve }: Enquiry,
): { reason: string; offers: Offer[] } | undefined {
  const { call, requests } = attempt;
  const [retired] = unlistedIds(resolution).flatMap((id) => explainRetired(call, id) ?? []);
  if (retired || scopeOf(call).listsSubjects || !resolutionIn(attempt)) return retired;
  const subjects = hiddenList(requests[0], resolution, resolve);
  if (!subjects) return undefined;
  const words = wordsOfCall(call);
  const several = callForAll(call, words, { subjects });
  return { reason: `"${words}" names several subjects; ${several.tool} takes them together.`, offers: [several] };
}
