import type { Facts } from '../request/facts.js';
import { typedText } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import { callWith } from './calls.js';
import type { Refusal } from './refusal.js';
import { declined } from './unsettled.js';

/** The words ask for a list or a position among places, whatever else they say. */
export const asksRanking = ({ everyCountry, everyState, top, nth, ranked }: Facts): boolean =>
  Boolean(everyCountry || everyState || top || nth || ranked);

const spansYears = ({ window, inTime }: Facts, today: string): boolean =>
  inTime === true || (window !== undefined && window.start?.slice(0, 4) !== (window.end ?? today).slice(0, 4));

/** "Highest since 2000" and "peak" compare dates. "Highest in 2022" and "top 5" compare places. */
export const comparesDates = (facts: Facts, today: string): boolean =>
  facts.extremes !== undefined && (spansYears(facts, today) || facts.step !== undefined) && !asksRanking(facts);

/** The refusal for a ranking asked of one series. It offers the series' own extreme. */
export function unranked(call: DataCall, { parse }: Pick<Refusal, 'parse'>): Refusal {
  const { request, spans, facts } = parse;
  const words = spans
    .filter(({ facts: one }) => one.top || one.nth)
    .reduce((text, span) => text.replace(typedText(request, span), span.facts.extremes?.[0] ?? ''), request.text);
  if (facts.everyState)
    return {
      ...declined({ parse }, `${call.tool} takes one place a call.`),
      offers: [{ tool: 'ask', arguments: { question: request.text } }],
    };
  const isOfDates = facts.extremes && !facts.everyCountry && !facts.ranked;
  const message = isOfDates
    ? 'Only the highest or lowest value is given, and no list of them.'
    : `${call.tool} does not rank or list places.`;
  return declined({ parse }, message, isOfDates ? [callWith(call.tool, words, call.arguments)] : []);
}
