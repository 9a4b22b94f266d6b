import { type Request, readRequest } from '../request/request.js';
import { type Call, DATA_TOOLS, type DataCall } from '../result/calls.js';
import { Ambiguous, NotFound } from '../result/errors.js';
import type { Reading } from '../result/result.js';
import { split } from '../words/index.js';
import { callWith, subjectsOfCall, wordsOfCall } from './calls.js';
import { readingOf } from './parse.js';
import { candidates, pickResolution } from './pick.js';
import { hiddenList } from './question/hidden-list.js';
import { resolveQuestion } from './question/index.js';
import type { Question } from './question/question.js';
import type { Resolver } from './question/subject.js';
import { ASK_HINT, causeOf, GUIDANCE, HINTS, understoodPart } from './reasons.js';
import { isRefusal, type Refusal } from './refusal.js';
import { knows, respelt } from './repair.js';
import type { Resolution } from './resolution.js';
import { isTraded, scopeOf } from './scopes.js';
import { CATALOGS, resolutionOf, settle, trySettle } from './settle.js';
import { explainRetired, explainUnservable } from './unservable.js';

/** A refusal that a source's own search may still overturn. */
export class Unlisted extends NotFound {}

/** A call to a data tool. `picked`: the words chose the tool, so a refusal does not speak of tools. */
interface Asked {
  call: DataCall;
  today: string;
  picked: boolean;
}

const isDataCall = (call: Call): call is DataCall => DATA_TOOLS.some((tool) => tool === call.tool);

const leadsOn = (call: Call, today: string): boolean => !isDataCall(call) || resolutionOf(call, today) !== undefined;

const distinct = (calls: Call[]): Call[] => [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];

function notFound(
  { call, today, picked }: Asked,
  message: string,
  reading: Reading[],
  calls: Call[],
  Class = NotFound,
): NotFound {
  const next = distinct(calls).filter((one) => leadsOn(one, today));
  const hint =
    Class !== Unlisted ? '' : next.length > 0 ? '`next` has the nearest.' : picked ? ASK_HINT : HINTS[call.tool];
  const guidance = picked ? undefined : GUIDANCE[call.tool];
  return new Class([message, guidance ?? hint].filter(Boolean).join(' '), { reading, next });
}

const isOrdinary = (id: string): boolean => {
  const [word = '', another] = split(id);
  return (
    !another && DATA_TOOLS.some((tool) => knows(CATALOGS[tool](), word) || CATALOGS[tool]().vocabulary.isFiller(word))
  );
};

const idsOf = ({ target }: Resolution): string[] =>
  ('measures' in target ? target.measures : [target]).filter(({ entry }) => !entry).map(({ id }) => id);

function elsewhere(call: DataCall, words: string, today: string): { redirects: Call[]; choices: Call[] } {
  const outcomes = candidates(words, today, call.arguments).flatMap((other) =>
    other.tool === call.tool ? [] : (trySettle(other, today) ?? []),
  );
  return {
    redirects: outcomes.flatMap((outcome) => (isRefusal(outcome) ? [] : outcome.call)).slice(0, 1),
    choices: outcomes.filter(isRefusal).find(({ understood, offers }) => understood && offers.length > 0)?.offers ?? [],
  };
}

/** The same call with other words, to whichever tool serves them. */
const reworded = ({ tool, arguments: args }: DataCall, words: string, today: string): DataCall[] => [
  callWith(tool, words, args),
  ...candidates(words, today, args),
];

function corrected(call: DataCall, request: Request): Call[] {
  for (const tool of new Set([call.tool, ...DATA_TOOLS])) {
    for (const words of respelt(request, CATALOGS[tool]())) {
      const offer = reworded(call, words, request.today)
        .slice(tool === call.tool ? 0 : 1)
        .find((one) => leadsOn(one, request.today));
      if (offer) return [offer];
    }
  }
  return [];
}

const resolverFor =
  ({ call, today }: Asked): Resolver =>
  (words) => {
    const outcomes = [...reworded(call, words, today), callWith('price_history', words)];
    for (const one of outcomes) {
      const resolution = resolutionOf(one, today);
      if (resolution) return resolution;
    }
    return undefined;
  };

/** The call that takes several subjects together. */
function together(
  { call }: Asked,
  words: string,
  { subjects, operation }: Pick<Question, 'subjects' | 'operation'>,
): Call {
  const all = subjects.flat();
  const calls = all.map((resolution) => resolution.call);
  const measures = calls.flatMap((one) => (scopeOf(one).listsSubjects ? subjectsOfCall(one) : []));
  if (measures.length === calls.length && !operation) return callWith('economic_outlook', measures, call.arguments);
  const isPlain = all.every(({ wanted }) => !wanted.named && !wanted.ranking);
  if (isPlain && (!operation || operation === 'difference' || operation === 'ratio')) {
    return { tool: 'compare_series', arguments: { series: calls, ...(operation && { operation }) } };
  }
  const { start, end, countries = [] } = call.arguments as { start?: string; end?: string; countries?: string[] };
  return {
    tool: 'ask',
    arguments: {
      question: [words, countries.join(', '), start && `from ${start}`, end && `until ${end}`]
        .filter(Boolean)
        .join(' '),
    },
  };
}

function asQuestion(asked: Asked, request: Request): Question | undefined {
  try {
    const question = asked.picked ? undefined : resolveQuestion(request, resolverFor(asked));
    return question?.plain ? undefined : question;
  } catch {
    return undefined;
  }
}

/** Finds where a refusal leads, or the id that the words may be after all. */
function overturn(asked: Asked, refusal: Refusal): Resolution {
  const { call, today, picked } = asked;
  const { parse, words } = refusal;
  const catalogs = picked ? DATA_TOOLS.map((tool) => CATALOGS[tool]()) : [CATALOGS[call.tool]()];
  const isUnknown = (term: string): boolean =>
    !refusal.understood && catalogs.every((one) => !one.postings().has(term) && !one.vocabulary.isKind(term));
  const reading = readingOf(parse, isUnknown);
  const refused = (message: string, calls: Call[], Class = NotFound): NotFound =>
    notFound(asked, message, reading, calls, Class);

  const request = readRequest(words, today);
  const unservable = explainUnservable(call, request);
  if (unservable) throw refused(unservable.reason, unservable.offers);
  const { redirects, choices } = elsewhere(call, words, today);
  const [redirect] = redirects;
  if (refusal.refused === 'ambiguous' && !isTraded(redirect)) {
    const next = distinct([...refusal.offers, ...redirects]).filter((one) => leadsOn(one, today));
    if (next.length > 1) throw new Ambiguous(refusal.message, { reading, next });
  }
  const message = refusal.refused === 'ambiguous' ? `"${words}" names no single series.` : refusal.message;
  const question = asQuestion(asked, request);
  if (redirect && !question) throw refused(`${message} ${redirect.tool} has it.`, [redirect, ...refusal.offers]);
  const [[only, another] = [], others] = question?.subjects ?? [];
  if (question && only?.call.tool === call.tool && !another && !others) return { ...only, reading: question.reading };
  const several = question && together(asked, words, question);
  if (several)
    throw refused(`"${words}" needs more than one call to this tool; ${several.tool} answers it.`, [several]);
  if (refusal.understood) throw refused(message, [...refusal.offers, ...choices]);

  const guessed = settle(call, today, true);
  if (!isRefusal(guessed) && !idsOf(guessed).some(isOrdinary)) return guessed;
  const corrections = corrected(call, request);
  const cause = causeOf(request, reading);
  const part = understoodPart(parse, isUnknown);
  const understood =
    part && corrections.length === 0
      ? reworded(call, part, today)
          .slice(picked ? 1 : 0)
          .filter((one) => leadsOn(one, today))
          .slice(0, 1)
      : [];
  const why =
    corrections.length > 0 && !cause?.startsWith('Only')
      ? `${cause?.slice(0, -1) ?? message.slice(0, -1)}, which may be misspelt.`
      : (cause ?? (picked ? `No series matches "${words}".` : message));
  throw refused(why, [...corrections, ...refusal.offers, ...choices, ...understood], Unlisted);
}

/** What a call means. Throws `NotFound` or `Ambiguous`, with calls that the catalogs resolve, or `InvalidRequest`. */
export function resolve(call: DataCall, today: string, picked = false): Resolution {
  const asked = { call, today, picked };
  const outcome = settle(call, today);
  const resolution = isRefusal(outcome) ? overturn(asked, outcome) : outcome;
  const { reading } = resolution;
  const retired = idsOf(resolution).flatMap((id) => explainRetired(call, id) ?? [])[0];
  if (retired) throw notFound(asked, retired.reason, reading, retired.offers);
  const words = wordsOfCall(call);
  const subjects =
    !scopeOf(call).listsSubjects &&
    !isRefusal(outcome) &&
    hiddenList(readRequest(words, today), resolution, resolverFor(asked));
  const several = subjects && together(asked, words, { subjects });
  if (several)
    throw notFound(asked, `"${words}" names several subjects; ${several.tool} takes them together.`, reading, [
      several,
    ]);
  return resolution;
}

/** For the parts of a question. A ticker that no catalog holds passes only in capitals, and as no ordinary word. */
export const partResolver =
  (today: string, others: object = {}): Resolver =>
  (words) => {
    const listed = pickResolution(candidates(words, today, others), today);
    if (listed) return idsOf(listed).some((id) => explainRetired(listed.call, id)) ? undefined : listed;
    const guessed = /\b[A-Z]{2,5}\b/.test(words) && settle(callWith('price_history', words), today, true);
    return guessed &&
      !isRefusal(guessed) &&
      !idsOf(guessed).some(isOrdinary) &&
      /^[A-Z]{2,5}$/.test(idsOf(guessed).join())
      ? guessed
      : undefined;
  };
