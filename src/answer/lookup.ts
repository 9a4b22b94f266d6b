import { createMatcher, type Matcher } from '../match/matcher.js';
import { pick } from '../match/pick.js';
import { isRefusal } from '../match/refusal.js';
import type { Resolution } from '../match/resolution.js';
import { isDomestic, isOfWorld } from '../match/scopes.js';
import { type Attempt, readCall } from '../match/settle.js';
import { causeOf } from '../read/calls/reasons.js';
import { resolve, resolveAsked, Unlisted } from '../read/calls/resolve.js';
import { withLargestPart } from '../read/largest-part.js';
import { type Question, questionOf, type Resolved } from '../read/question.js';
import { countryOf } from '../request/places/area.js';
import type { Request } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { ToolContext } from './context.js';
import { turnIfDue } from './turns.js';

/** The World Bank's names end in their units. Such a name is sought whole, before anything is made of its pieces. */
const UNITS_IN_BRACKETS = /\([^()]*(?:[%$=]|\b(?:LCU|per|CO2e)\b)/i;
/** The catalogs would take such units for a figure to compute, though the source may publish it. */
const CHANGE_AS_UNITS = /\(% change from \d{4}\)/;
/** With no other country named, only words that are punctuated like a name are worth the World Bank's list. */
const PUNCTUATED = /[(,:]/;

/** Twice what 500 characters of English hold. */
const MOST_WORDS = 180;

const searching = () => import('./search.js');

/** Whether a catalog of statistics knows the words. A price or a forecast that they happen to fit is not what a pasted name means. */
function isSettled({ call, outcome, requests: [{ text }] }: Attempt): boolean {
  const refusal = outcome();
  const isKnown = !(isRefusal(refusal) && refusal.unmatched) && !CHANGE_AS_UNITS.test(text);
  return (isOfWorld(call) || isDomestic(call)) && isKnown;
}

const isAbroad = ({ spans }: Request): boolean =>
  spans.some(({ facts }) => facts.places?.some(({ codes }) => countryOf(codes[0] ?? '') !== 'USA'));

async function byName(attempt: Attempt, context: ToolContext, picked?: Matcher): Promise<Resolution | undefined> {
  const [request] = attempt.requests;
  const mayBeNamed = isOfWorld(attempt.call) || (picked && (isAbroad(request) || PUNCTUATED.test(request.text)));
  return mayBeNamed && !context.catalogsOnly ? (await searching()).searchNames(attempt, context, picked) : undefined;
}

export const KEY_SEARCHES_FRED = 'With a free key in FRED_API_KEY, all of FRED is searched.';

/** No search would help with another country, or with a question that asks for no figure. */
function withKeyAdvice(refusal: Unlisted, { call, requests: [request] }: Attempt, { settings }: ToolContext): Unlisted {
  const mayHelp = isDomestic(call) && !isAbroad(request) && !causeOf(request, refusal.reading)?.startsWith('Only');
  return mayHelp && !settings.fredApiKey
    ? (refusal.copy({ message: `${refusal.message} ${KEY_SEARCHES_FRED}` }) as Unlisted)
    : refusal;
}

/** What a call means: by the catalogs, or else by the source's own names, or its search under the same strict rule. */
export async function lookUp(attempt: Attempt, context: ToolContext, picked?: Matcher): Promise<Resolution> {
  await turnIfDue();
  const isPasted = UNITS_IN_BRACKETS.test(attempt.requests[0].text) && !isSettled(attempt);
  const pasted = isPasted && (await byName(attempt, context, picked));
  try {
    return pasted || resolve(attempt, picked);
  } catch (error) {
    if (!(error instanceof Unlisted)) throw error;
    const refusal = withKeyAdvice(error, attempt, context);
    if (context.catalogsOnly) throw refusal;
    const named = !isPasted && (await byName(attempt, context, picked));
    const filed = !named && picked && (await (await searching()).searchFilers(attempt.requests[0], context, picked));
    return named || filed || (await searching()).searchSource(attempt, refusal, context);
  }
}

/** The whole question is put to each catalog as reading it would, but with a pause after each. The matcher remembers. */
async function tryInTurns(attempts: Attempt[]): Promise<void> {
  for (const how of ['exact', 'outcome'] as const)
    for (const attempt of attempts) {
      await turnIfDue();
      if (!isRefusal(attempt[how]())) return;
    }
  await turnIfDue();
}

/** What a whole question means. */
export async function lookUpQuestion(request: Request, context: ToolContext): Promise<Question> {
  if (request.words.length > MOST_WORDS)
    throw new InvalidRequest(
      `The question has over ${MOST_WORDS} words, numbers and signs. Shorten it, or give calculate a formula.`,
    );
  // Tagging a long question, reading it and finding what to offer instead each take a turn.
  await turnIfDue();
  const matcher = createMatcher();
  const attempt = (): Attempt => pick(matcher.attemptsAt(request));
  const isPasted = UNITS_IN_BRACKETS.test(request.text) && !isSettled(attempt());
  const pasted = isPasted && (await byName(attempt(), context, matcher));
  if (pasted) return questionOf(pasted);
  try {
    await tryInTurns(matcher.attemptsAt(request));
    return resolveAsked(request, matcher) ?? questionOf(await lookUp(attempt(), context, matcher));
  } catch (error) {
    throw error instanceof Unlisted ? withLargestPart(error, request, matcher.resolve) : error;
  }
}

/** What a call to a data tool means. Its words may be a whole question, if one of its series answers that. */
export async function lookUpCall(call: DataCall, context: ToolContext): Promise<Question> {
  const resolution: Resolved = await lookUp(readCall(call, context.today), context);
  return resolution.question ?? questionOf(resolution);
}
