import { joined } from '../request/excerpt.js';
import { isWithinUS } from '../request/places/area.js';
import { type Request, readRequest } from '../request/request.js';
import { hasTag } from '../request/tags.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import { asksForecast } from './merge.js';
import { parseWith } from './parse.js';
import { isRefusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { isDomestic, isOfWorld, isTraded, scopeOf } from './scopes.js';
import { type Attempt, isResolved, putTo } from './settle.js';

/** With no place, "highest GDP per capita" asks for a country, and "highest inflation in 2022" for a date. */
const OF_COUNTRIES = /^(?!.*\b(?:was|were|been|growth)\b).*\b(?:gdp|population|capita)\b/;

/** "Spot" is FRED's spot price, and "gas" is gasoline. */
const NOT_A_FUTURE = /\b(?:spot|gas)\b/;
const GAS_FUTURES = /(?:natural|nat) gas|gas futures/g;

/** With no place, this is a company's, and not the US stock market's. */
const OF_A_COMPANY = /\bmarket[ -]cap/i;
const OF_A_MARKET = /\b(?:stock|equity|total|global|world|listed)\b|gdp/i;

/** As FRED words the IMF's commodity prices and the Fed's exchange rates. Neither is a market's quote. */
const WORDED_AS_FRED = /\bglobal price of\b| to u\.?s\.? dollar spot exchange rate/i;

const LONGEST_LIST = 200;

function orderFor({ text, words }: Request, isAtHome: boolean): DataToolName[] {
  if (WORDED_AS_FRED.test(text)) return ['economic_series', 'price_history', 'world_economy'];
  if (!isAtHome) return ['price_history', 'world_economy', 'economic_series'];
  // Two capitals with no word of shares are an analyst's clipping sooner than a ticker: "IP".
  const isEconomic =
    NOT_A_FUTURE.test(
      words
        .map(({ word }) => word)
        .join(' ')
        .replace(GAS_FUTURES, ''),
    ) ||
    (/^[A-Z]{2} /.test(text) && !/\b(?:stock|share|price|close|return)/.test(text));
  return isEconomic
    ? ['economic_series', 'price_history', 'world_economy']
    : ['price_history', 'economic_series', 'world_economy'];
}

/**
 * A request put to each tool that might serve them, likeliest first. Words with no place mean the US.
 * Words that ask for no forecast reach the Outlook last, and only for other countries.
 */
export function candidates(request: Request, others: object = {}): Attempt[] {
  const { today } = request;
  const { facts, hints } = parseWith(request, request.spans, []);
  const listed = Reflect.get(others, 'countries') as string[] | undefined;
  const codes = facts.places.flatMap((place) => place.codes);
  const mayRank = hints.ranking === 'possible' && !hints.change?.ofLevel;
  // "The 5 highest closes of Tesla" names no country.
  const isOfDates =
    !facts.everyCountry &&
    !request.spans.some(({ tags = [] }) => hasTag(tags, 'places', 'rank')) &&
    facts.window !== undefined &&
    !facts.window.end;
  const ranks =
    (hints.ranking === 'asked' && !isOfDates) ||
    (mayRank && OF_COUNTRIES.test(request.words.map(({ word }) => word).join(' '))) ||
    (hints.ranking && request.words.some(({ word }) => word === 'economy'));
  const isPlaceless = codes.length === 0 && !listed?.length && !ranks;
  const isAtHome = isPlaceless || codes.some(isWithinUS) || (codes.length > 0 && codes.every((code) => code === 'USA'));
  const call = (tool: DataToolName): Attempt => {
    const takesList = scopeOf({ tool }).places === 'countries';
    // What the US has no series of its own for is ranked: "highest life expectancy".
    if (takesList) return putTo(tool, request, isPlaceless && !mayRank ? { ...others, countries: ['USA'] } : others);
    const placed =
      listed?.length && codes.length === 0 ? joined(request, readRequest(listed.join(', '), today)) : request;
    return putTo(tool, placed, others);
  };
  // A long list would make the other tools' words too long.
  if ((listed?.join(', ').length ?? 0) > LONGEST_LIST)
    return (['world_economy', 'economic_outlook'] as const).map(call);
  if (isPlaceless && !mayRank && OF_A_COMPANY.test(request.text) && !OF_A_MARKET.test(request.text))
    return (['price_history', 'economic_series'] as const).map(call);
  const order = orderFor(request, isAtHome);
  if (asksForecast({ request, facts })) return ['economic_outlook' as const, ...order].map(call);
  // A name such as "Euribor" brings its own place.
  const last = isPlaceless ? [putTo('world_economy', request, others)] : isAtHome ? [] : [call('economic_outlook')];
  return [...order.map(call), ...last];
}

/** Where several US series fit, another source's convention does not choose among them: "treasury yield". */
const isSecondBest = ({ call, notes }: Resolution, before: Attempt[]): boolean =>
  isOfWorld(call) &&
  notes.some(({ code }) => code === 'assumed') &&
  before.some((attempt) => {
    const outcome = isDomestic(attempt.call) && attempt.outcome();
    return outcome && isRefusal(outcome) && outcome.refused === 'ambiguous' && isDomestic(outcome.offers[0]);
  });

/** The Outlook's conventions are for forecasts: there "GDP" is its growth. */
const isForecastByConvention = ({ call, notes, parse, window, target }: Resolution): boolean =>
  scopeOf(call).projected === true &&
  !parse.facts.forecast &&
  (window.start ?? '') <= target.criteria.today &&
  target.concepts.some(({ entry }) => notes.some(({ text }) => text === entry?.assumption));

/** The first that understands the request, whether it can serve it or says what is wrong with it. */
export function firstUnderstanding(attempts: Attempt[]): Attempt | undefined {
  // Words that one catalog has as they stand are not mended to fit another.
  const exact = attempts.findIndex((attempt) => !isRefusal(attempt.exact()));
  const at = exact >= 0 ? exact : attempts.findIndex((attempt) => !isRefusal(attempt.outcome()));
  const outcome = attempts[at]?.outcome();
  const isDoubtful =
    outcome &&
    isResolved(outcome) &&
    (isSecondBest(outcome, attempts.slice(0, at)) || (at > 0 && isForecastByConvention(outcome)));
  return isDoubtful ? undefined : attempts[at];
}

/** An id that no catalog holds goes by its shape: a short one is a ticker. */
const looksTraded = ({ text }: Request): boolean => /^[A-Z]{1,5}\b/.test(text) || /\b(?:stock|shares)\b/i.test(text);

/** For words that name no tool. If no tool answers, it is the one whose refusal helps most. */
export function pick(attempts: Attempt[]): Attempt {
  function rank({ call, requests, outcome }: Attempt): number {
    const refusal = outcome();
    return isRefusal(refusal)
      ? Number(refusal.understood === true) * 2 + Number(isTraded(call) === looksTraded(requests[0]))
      : -1;
  }
  return (
    firstUnderstanding(attempts) ?? attempts.reduce((best, attempt) => (rank(attempt) > rank(best) ? attempt : best))
  );
}

export const pickCall = (words: string, today: string): DataCall => pick(candidates(readRequest(words, today))).call;
