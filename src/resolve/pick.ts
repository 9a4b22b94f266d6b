import { mergeFacts } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { type Request, readRequest } from '../request/request.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import { callWith } from './calls.js';
import { asksRanking, comparesDates } from './extremes.js';
import { asksForecast } from './merge.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { isDomestic, isOfWorld, isTraded, scopeOf } from './scopes.js';
import { settle, trySettle } from './settle.js';

/** With no place, "highest GDP per capita" asks for a country, and "highest inflation in 2022" for a date. */
const OF_COUNTRIES = /^(?!.*\b(?:was|were|been|growth)\b).*\b(?:gdp|population|capita)\b/;

/** "Spot" is FRED's spot price, and "gas" is gasoline. */
const NOT_A_FUTURE = /\bspot\b|(?<!natural |nat )\bgas\b(?! futures)/;

const LONGEST_LIST = 200;

function orderFor({ text, words }: Request, isAtHome: boolean): DataToolName[] {
  if (!isAtHome) return ['price_history', 'world_economy', 'economic_series'];
  // Two capitals with no word of shares are an analyst's clipping sooner than a ticker: "IP".
  const isEconomic =
    NOT_A_FUTURE.test(words.map(({ word }) => word).join(' ')) ||
    /^[A-Z]{2} (?!.*\b(?:stock|shares?|price|close|return))/.test(text);
  return isEconomic
    ? ['economic_series', 'price_history', 'world_economy']
    : ['price_history', 'economic_series', 'world_economy'];
}

/**
 * The same words as a call to each tool that might serve them, likeliest first. Words with no place mean the US.
 * Words that ask for no forecast reach the Outlook last, and only for other countries.
 */
export function candidates(words: string, today: string, others: object = {}): DataCall[] {
  const request = readRequest(words, today);
  const facts = mergeFacts(request.spans.map((span) => span.facts));
  const listed = Reflect.get(others, 'countries') as string[] | undefined;
  const codes = facts.places.flatMap((place) => place.codes);
  const mayRank = facts.extremes !== undefined && !comparesDates(facts, today) && !facts.moves;
  const ranks =
    !facts.everyState &&
    (asksRanking(facts) || (mayRank && OF_COUNTRIES.test(request.words.map(({ word }) => word).join(' '))));
  const isPlaceless = codes.length === 0 && !listed?.length && !ranks;
  const isAtHome = isPlaceless || codes.some(isState) || (codes.length > 0 && codes.every((code) => code === 'USA'));
  const call = (tool: DataToolName): DataCall => {
    const takesList = scopeOf({ tool }).places === 'countries';
    // What the US has no series of its own for is ranked: "highest life expectancy".
    if (takesList) return callWith(tool, words, isPlaceless && !mayRank ? { ...others, countries: ['USA'] } : others);
    return callWith(tool, listed?.length && codes.length === 0 ? `${words} ${listed.join(', ')}` : words, others);
  };
  // A long list would make the other tools' words too long.
  if ((listed?.join(', ').length ?? 0) > LONGEST_LIST)
    return (['world_economy', 'economic_outlook'] as const).map(call);
  const order = orderFor(request, isAtHome);
  if (asksForecast({ request, facts })) return ['economic_outlook' as const, ...order].map(call);
  // A name such as "Euribor" brings its own place.
  const last = isPlaceless ? [callWith('world_economy', words, others)] : isAtHome ? [] : [call('economic_outlook')];
  return [...order.map(call), ...last];
}

/** Where several US series fit, another source's convention does not choose among them: "treasury yield". */
const isSecondBest = ({ call, notes }: Resolution, refusals: Refusal[]): boolean =>
  isOfWorld(call) &&
  refusals.some(({ refused, offers }) => refused === 'ambiguous' && isDomestic(offers[0])) &&
  notes.some(({ code }) => code === 'assumed');

/** What some words mean to the first tool that serves them. Throws `InvalidRequest` if that tool cannot as asked. */
export function pickResolution(calls: DataCall[], today: string): Resolution | undefined {
  const refusals: Refusal[] = [];
  for (const call of calls) {
    const outcome = settle(call, today);
    if (!isRefusal(outcome)) return isSecondBest(outcome, refusals) ? undefined : outcome;
    refusals.push(outcome);
  }
  return undefined;
}

/** An id that no catalog holds goes by its shape: a short one is a ticker. */
const looksLikeTicker = (words: string): boolean => /^[A-Z]{1,5}\b(?!\d)/.test(words.trim());

/** The call for words that name no tool. If no tool answers, it is the one whose refusal helps most. */
export function pickCall(words: string, today: string): DataCall {
  const calls = candidates(words, today);
  const outcomes: { call: DataCall; refusal: Refusal }[] = [];
  for (const call of calls) {
    const outcome = trySettle(call, today);
    // An invalid request was understood, and its tool says what is wrong.
    if (!outcome) return call;
    if (isRefusal(outcome)) outcomes.push({ call, refusal: outcome });
    else if (
      !isSecondBest(
        outcome,
        outcomes.map(({ refusal }) => refusal),
      )
    )
      return call;
  }
  const rank = ({ call, refusal }: (typeof outcomes)[number]): number =>
    Number(refusal.understood === true) * 2 +
    Number(isTraded(call) === (looksLikeTicker(words) || /\b(?:stock|shares)\b/i.test(words)));
  return outcomes.reduce((best, outcome) => (rank(outcome) > rank(best) ? outcome : best)).call;
}
