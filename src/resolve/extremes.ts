import type { Facts, Span } from '../request/facts.js';
import { typedText } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import { callWith } from './calls.js';
import type { Parse } from './parse.js';
import type { Refusal } from './refusal.js';
import { declined } from './refuse.js';

export const spansYears = ({ window, inTime }: Facts, today: string): boolean =>
  inTime === true || (window !== undefined && window.start?.slice(0, 4) !== (window.end ?? today).slice(0, 4));

/** "Highest since 2000" and "peak" compare dates. "Highest in 2022" and "top 5" compare countries. */
export const comparesDates = (facts: Facts, today: string): boolean =>
  facts.order !== undefined && spansYears(facts, today) && !facts.everyCountry && !facts.top;

function without({ request, spans }: Parse, isDropped: (facts: Span['facts']) => unknown): string {
  return spans
    .filter(({ facts }) => isDropped(facts))
    .reduce((text, span) => text.replace(typedText(request, span), ''), request.text)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The refusal for "highest" or "lowest" asked of one series. It offers the series, whose `stats` has them. */
export function unranked(call: DataCall, { parse }: Pick<Refusal, 'parse'>): Refusal {
  const words = without(parse, ({ order, everyCountry, inTime }) => order || everyCountry || inTime);
  // The default window is short, so its high would pass for the record.
  const hasPeriod = parse.facts.window || parse.facts.last || call.arguments.start || 'last' in call.arguments;
  const message = `${call.tool} cannot rank as asked. A series' \`stats\` has its high and low over the period.`;
  const series = callWith(call.tool, hasPeriod ? words : `${words} all time`, call.arguments);
  return declined({ parse }, message, parse.facts.everyCountry ? [] : [series]);
}

/** The refusal for a ranking of countries over several years. It offers the latest year's. */
export function rankedOverYears(call: DataCall, { parse }: Pick<Refusal, 'parse'>): Refusal {
  const words = without(parse, ({ window, inTime }) => window || inTime);
  return declined({ parse }, 'A ranking is for one year. Name one, or leave the period out for the latest.', [
    callWith(call.tool, words, call.arguments),
  ]);
}
