import { readRequest, typedText } from '../request/request.js';
import type { Call, DataCall } from '../result/calls.js';
import { callWith } from './calls.js';
import { candidates } from './pick.js';
import type { Resolution } from './resolution.js';
import { resolutionOf } from './settle.js';

const LISTS = /\s(?:and|or|vs\.?|versus|against|compared (?:to|with))\s|[和与及跟]|对比/i;
const COMMAS = /[,;，、]/;
const SUBTRACTS = /\s(?:minus|less|-)\s|减/i;
const DIVIDES = /\/|[\s-]to[\s-]/;
const MOST_SUBJECTS = 12;

const idsOf = ({ target }: Resolution): string =>
  target.provider === 'outlook' ? target.measures.map(({ id }) => id).join() : target.id;

/** Resolves each part. One that names no place shares those of the others: "Japan inflation and unemployment". */
function resolveParts(call: DataCall, parts: string[], today: string): Resolution[] | undefined {
  if (parts.length < 2 || parts.length > MOST_SUBJECTS) return undefined;
  const placesIn = (words: string): string[] => {
    const request = readRequest(words, today);
    const abroad = request.spans.filter(({ facts }) =>
      facts.places?.some(({ codes }) => codes.some((code) => code !== 'USA')),
    );
    return abroad.map((span) => typedText(request, span));
  };
  const shared = parts.flatMap(placesIn).join(', ');
  const resolutions: Resolution[] = [];
  for (const part of parts) {
    const own = readRequest(part, today).spans.some(({ role }) => role === 'place') || !shared;
    const placed = own ? part : `${part} ${shared}`;
    const calls = [
      callWith(call.tool, placed, call.arguments),
      ...candidates(placed, today, call.arguments),
      callWith('price_history', part),
    ];
    let resolution: Resolution | undefined;
    for (const one of calls) resolution ??= resolutionOf(one, today);
    if (!resolution) return undefined;
    resolutions.push(resolution);
  }
  return new Set(resolutions.map(idsOf)).size > 1 ? resolutions : undefined;
}

const partsOf = (words: string, ...patterns: RegExp[]): string[] =>
  words
    .split(new RegExp(patterns.map(({ source }) => source).join('|'), 'i'))
    .map((part) => part.trim())
    .filter(Boolean);

function together(call: DataCall, resolutions: Resolution[], operation?: 'difference' | 'ratio'): Call {
  const calls = resolutions.map((resolution) => resolution.call);
  const measures = calls.flatMap((one) => (one.tool === 'economic_outlook' ? (one.arguments.measures ?? []) : []));
  if (measures.length === calls.length && !operation) return callWith('economic_outlook', measures, call.arguments);
  return { tool: 'compare_series', arguments: { series: calls, ...(operation && { operation }) } };
}

/** The call that serves words which list several subjects. A comma parts them only if `loosely`. */
export function severalSubjects(call: DataCall, words: string, today: string, loosely: boolean): Call | undefined {
  const subtracted =
    loosely && resolveParts(call, partsOf(words.replace(/\b(?:spread|difference)\b/i, ''), SUBTRACTS), today);
  if (subtracted) return together(call, subtracted, 'difference');
  const terms = words.replace(/\bratio(?: of)?\b/i, '');
  const divided =
    loosely &&
    terms !== words &&
    (resolveParts(call, partsOf(terms, DIVIDES), today) ?? resolveParts(call, partsOf(terms, /[\s-]/), today));
  if (divided) return together(call, divided, 'ratio');
  const listed =
    resolveParts(call, partsOf(words, LISTS), today) ??
    (loosely ? resolveParts(call, partsOf(words, LISTS, COMMAS), today) : undefined);
  return listed && together(call, listed);
}
