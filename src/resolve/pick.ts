import { mergeFacts } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { readRequest } from '../request/request.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import { callWith } from './calls.js';
import { asksRanking, comparesDates } from './extremes.js';
import { asksForecast } from './merge.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { settle, trySettle } from './settle.js';

/** With no place, "what was the highest inflation in 2022" asks for a date, and "highest inflation in 2022" for a country. */
const OF_THE_PAST = /\b(?:was|were|been|reading|level|value|print)\b(?!.*\beconom)/i;

/** "Spot" is FRED's spot price, and "gas" is gasoline. */
const NOT_A_FUTURE = /\bspot\b|(?<!natural |nat )\bgas\b(?! futures)/;

const LONGEST_LIST = 200;

/**
 * The same words as a call to each tool that might serve them, likeliest first. Words with no place mean the US.
 * Words that ask for no forecast reach the Outlook last, and only for other countries.
 */
export function candidates(words: string, today: string, others: object = {}): DataCall[] {
  const request = readRequest(words, today);
  const facts = mergeFacts(request.spans.map((span) => span.facts));
  const listed = Reflect.get(others, 'countries') as string[] | undefined;
  const codes = facts.places.flatMap((place) => place.codes);
  const ranksCountries =
    !facts.everyState &&
    (asksRanking(facts) || (facts.extremes && !comparesDates(facts, today) && !OF_THE_PAST.test(words)));
  const isPlaceless = codes.length === 0 && !listed?.length && !ranksCountries;
  const isDomestic = isPlaceless || codes.some(isState) || (codes.length > 0 && codes.every((code) => code === 'USA'));
  // Before "m/m", two capitals are an analyst's clipping sooner than a ticker: "IP".
  const isEconomic =
    NOT_A_FUTURE.test(request.words.map(({ word }) => word).join(' ')) ||
    (facts.periodic && /^[A-Z]{2} /.test(request.text));
  const forecast = asksForecast({ request, facts });
  const call = (tool: DataToolName): DataCall => {
    const takesList = tool === 'world_economy' || tool === 'economic_outlook';
    if (takesList) return callWith(tool, words, isPlaceless ? { ...others, countries: ['USA'] } : others);
    return callWith(tool, listed?.length && codes.length === 0 ? `${words} ${listed.join(', ')}` : words, others);
  };
  // A long list would make the other tools' words too long.
  if ((listed?.join(', ').length ?? 0) > LONGEST_LIST)
    return (['world_economy', 'economic_outlook'] as const).map(call);
  const order: DataToolName[] =
    isDomestic && isEconomic
      ? ['economic_series', 'price_history', 'world_economy']
      : isDomestic
        ? ['price_history', 'economic_series', 'world_economy']
        : ['price_history', 'world_economy', 'economic_series'];
  if (forecast) return ['economic_outlook' as const, ...order].map(call);
  // A name such as "Euribor" brings its own place.
  const last = isPlaceless ? [callWith('world_economy', words, others)] : isDomestic ? [] : [call('economic_outlook')];
  return [...order.map(call), ...last];
}

/** What some words mean to the first tool that serves them. Throws `InvalidRequest` if that tool cannot as asked. */
export function pickResolution(calls: DataCall[], today: string): Resolution | undefined {
  for (const call of calls) {
    const outcome = settle(call, today);
    if (!isRefusal(outcome)) return outcome;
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
    if (!outcome || !isRefusal(outcome)) return call;
    outcomes.push({ call, refusal: outcome });
  }
  const rank = ({ call, refusal }: (typeof outcomes)[number]): number =>
    Number(refusal.understood === true) * 2 +
    Number((call.tool === 'price_history') === (looksLikeTicker(words) || /\b(?:stock|shares)\b/i.test(words)));
  return outcomes.reduce((best, outcome) => (rank(outcome) > rank(best) ? outcome : best)).call;
}
