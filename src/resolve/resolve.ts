import { type Request, readRequest } from '../request/request.js';
import { type Call, DATA_TOOLS, type DataCall, type DataToolName } from '../result/calls.js';
import { Ambiguous, NotFound } from '../result/errors.js';
import { split } from '../words/index.js';
import { callWith, wordsOfCall } from './calls.js';
import { readingOf } from './parse.js';
import { candidates } from './pick.js';
import { isRefusal, type Refusal } from './refusal.js';
import { knows, respelt } from './repair.js';
import type { Resolution } from './resolution.js';
import { CATALOGS, resolutionOf, settle, trySettle } from './settle.js';
import { severalSubjects } from './subjects.js';
import { explainRetired, explainUnservable } from './unservable.js';

export const GUIDANCE: Record<DataToolName, string> = {
  economic_series:
    'This tool has US economic data. Use price_history for commodities, crypto and stocks, world_economy for other countries and economic_outlook for forecasts. A FRED id works here too.',
  world_economy:
    'This tool has World Bank and OECD indicators by country. Use economic_series for US detail, economic_outlook for forecasts and price_history for markets. A World Bank id works here too.',
  economic_outlook:
    'This tool has OECD forecasts. Use world_economy or economic_series for past data, and price_history for markets.',
  price_history:
    'This tool has traded prices. Use economic_series or world_economy for economic data and bond yields. A Yahoo symbol works here too.',
};

/** A refusal that a source's own search may still overturn. */
export class Unlisted extends NotFound {}

const leadsOn = (call: Call, today: string): boolean =>
  call.tool === 'compare_series' ||
  call.tool === 'find_series' ||
  call.tool === 'ask' ||
  resolutionOf(call, today) !== undefined;

const distinct = (calls: Call[]): Call[] => [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];

const isOrdinary = (id: string): boolean => {
  const [word = '', another] = split(id);
  return (
    !another && DATA_TOOLS.some((tool) => knows(CATALOGS[tool](), word) || CATALOGS[tool]().vocabulary.isFiller(word))
  );
};

const idsOf = ({ target }: Resolution): string[] =>
  target.provider === 'outlook'
    ? target.measures.filter(({ entry }) => !entry).map(({ id }) => id)
    : target.entry
      ? []
      : [target.id];

function elsewhere(call: DataCall, words: string, today: string): { redirects: Call[]; choices: Call[] } {
  const outcomes = candidates(words, today, call.arguments).flatMap((other) =>
    other.tool === call.tool ? [] : (trySettle(other, today) ?? []),
  );
  return {
    redirects: outcomes.flatMap((outcome) => (isRefusal(outcome) ? [] : outcome.call)).slice(0, 1),
    choices: outcomes.filter(isRefusal).find(({ understood, offers }) => understood && offers.length > 0)?.offers ?? [],
  };
}

function corrected(call: DataCall, request: Request): Call[] {
  for (const tool of new Set([call.tool, ...DATA_TOOLS])) {
    for (const words of respelt(request, CATALOGS[tool]())) {
      const calls = tool === call.tool ? [callWith(tool, words, call.arguments)] : [];
      const offer = [...calls, ...candidates(words, request.today, call.arguments)].find((one) =>
        leadsOn(one, request.today),
      );
      if (offer) return [offer];
    }
  }
  return [];
}

/** Finds where a refusal leads, or the id that the words may be after all. */
function overturn(call: DataCall, refusal: Refusal, today: string): Resolution {
  const { parse, words } = refusal;
  const catalog = CATALOGS[call.tool]();
  const reading = readingOf(
    parse,
    (term) => !refusal.understood && !catalog.postings().has(term) && !catalog.vocabulary.isKind(term),
  );
  const details = (calls: Call[]) => ({ reading, next: distinct(calls).filter((one) => leadsOn(one, today)) });
  const notFound = (message: string, calls: Call[]): NotFound =>
    new NotFound(`${message} ${GUIDANCE[call.tool]}`, details(calls));

  const request = readRequest(words, today);
  const unservable = explainUnservable(call, request);
  if (unservable) throw notFound(unservable.reason, unservable.offers);
  const { redirects, choices } = elsewhere(call, words, today);
  const [redirect] = redirects;
  if (refusal.refused === 'ambiguous' && redirect?.tool !== 'price_history') {
    const offered = details([...refusal.offers, ...redirects]);
    if (offered.next.length > 1) throw new Ambiguous(refusal.message, offered);
  }
  const message = refusal.refused === 'ambiguous' ? `"${words}" names no single series of this tool.` : refusal.message;
  if (redirect) throw notFound(`${message} ${redirect.tool} has it.`, [redirect, ...refusal.offers]);
  const several = severalSubjects(call, words, today, true);
  if (several) throw notFound(`"${words}" names several subjects; ${several.tool} takes them together.`, [several]);
  if (refusal.understood) throw notFound(message, [...refusal.offers, ...choices]);

  const guessed = settle(call, today, true);
  if (!isRefusal(guessed) && !idsOf(guessed).some(isOrdinary)) return guessed;
  const corrections = corrected(call, request);
  const unknown = reading.filter(({ role }) => role === 'unmatched').map((part) => `"${part.words}"`);
  const why =
    corrections.length > 0
      ? ' It may be misspelt.'
      : unknown.length > 0
        ? ` Not understood: ${unknown.join(', ')}.`
        : '';
  throw new Unlisted(
    `${message}${why} ${GUIDANCE[call.tool]}`,
    details([...corrections, ...refusal.offers, ...choices]),
  );
}

/** An entry that holds "and" or "or" itself, as "food and energy" does, is one subject. */
function listsItself({ target }: Resolution): boolean {
  const entries = target.provider === 'outlook' ? target.measures.map(({ entry }) => entry) : [target.entry];
  return (
    entries.some((entry) => /(?<![a-z])(?:and|or)(?![a-z])|&/.test(`${entry?.title} ${entry?.names}`)) ||
    entries.every((entry) => !entry)
  );
}

/** What a call means. Throws `NotFound` or `Ambiguous`, with calls that are known to resolve, or `InvalidRequest`. */
export function resolve(call: DataCall, today: string): Resolution {
  const outcome = settle(call, today);
  const resolution = isRefusal(outcome) ? overturn(call, outcome, today) : outcome;
  const { reading } = resolution;
  const retired = idsOf(resolution).flatMap((id) => explainRetired(call, id) ?? [])[0];
  if (retired)
    throw new NotFound(`${retired.reason} ${GUIDANCE[call.tool]}`, {
      reading,
      next: retired.offers.filter((one) => leadsOn(one, today)),
    });
  const words = wordsOfCall(call);
  // "Inflation and core inflation" holds only the words of core inflation.
  const several =
    call.tool !== 'economic_outlook' && !listsItself(resolution) && severalSubjects(call, words, today, false);
  if (several)
    throw new NotFound(
      `"${words}" names several subjects; ${several.tool} takes them together. ${GUIDANCE[call.tool]}`,
      { reading, next: [several] },
    );
  return resolution;
}
