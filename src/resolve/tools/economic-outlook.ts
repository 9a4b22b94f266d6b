import type { OutlookEntry } from '../../catalog/entry.js';
import { DEFAULT_MEASURES, OUTLOOK_AREAS, OUTLOOK_ENTRIES } from '../../catalog/outlook/index.js';
import { mergeFacts } from '../../request/facts.js';
import { nameOfArea } from '../../request/places/areas.js';
import type { Request } from '../../request/request.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { createCatalog } from '../../words/index.js';
import { once } from '../../words/once.js';
import { areasOf } from '../areas.js';
import { asksRanking, comparesDates } from '../extremes.js';
import { type Identified, type IdRules, identify } from '../identify.js';
import { impliedTerms, isOfKind } from '../kinds.js';
import { assumed, merge } from '../merge.js';
import { type Parse, readingOf, termsOf } from '../parse.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { declined, unsettled } from '../refuse.js';
import type { Resolution } from '../resolution.js';
import { savedPostings } from '../saved-postings.js';
import type { Shelf } from '../shelf.js';
import { transformFor } from '../transform.js';

type OutlookCall = Call<'economic_outlook'>;
type Measure = Identified<OutlookEntry>;

export const outlookShelf = once((): Shelf<OutlookEntry> => {
  const vocabulary = vocabularyFor({ filler: 'oecd eo expectation estimate estimated headline think say future' });
  const catalog = createCatalog(OUTLOOK_ENTRIES, vocabulary, {
    allowed: impliedTerms(vocabulary),
    postings: savedPostings('economic_outlook'),
  });
  return { catalog, accepts: (entry, kinds, facts) => isOfKind(entry, catalog.termsOf(entry), kinds, facts, 'annual') };
});

const byId = once(() => new Map(OUTLOOK_ENTRIES.map((entry) => [entry.id, entry])));

const IDS: IdRules<OutlookEntry> = {
  listed: (chunk) =>
    byId().has(chunk.toUpperCase()) ? { id: chunk.toUpperCase(), entry: byId().get(chunk.toUpperCase()) } : undefined,
  plausible: (chunk) => (/^[A-Z][A-Z\d_]{1,19}$/.test(chunk) ? { id: chunk } : undefined),
  beside: ['level'],
};

const listed = (id: string, parse: Parse): Measure => ({ id, entry: byId().get(id), assumed: false, parse });

/** With no subject, "growth" is that of GDP, and "Japan outlook" is the headline measures. */
function measuresOf(call: OutlookCall, request: Request, guess: boolean): Measure[] | Refusal {
  const found = identify(request, outlookShelf(), IDS, guess);
  if ('id' in found) return [found];
  const { parse } = found;
  const isGeneral = termsOf(parse).every(
    (term) => term === 'economy' || (/^(?:rate|percent)$/.test(term) && parse.facts.transform === 'growth'),
  );
  if (isGeneral && parse.facts.transform === 'growth') return [listed(DEFAULT_MEASURES[0] as string, parse)];
  if (isGeneral && (parse.facts.forecast || request.text === ''))
    return DEFAULT_MEASURES.map((id) => listed(id, parse));
  return unsettled(call, found, outlookShelf(), 'Economic Outlook measure');
}

/** `requests` has one item for each of the call's measures, or a blank one if it gives none. */
export function settleEconomicOutlook(call: OutlookCall, requests: Request[], guess: boolean): Resolution | Refusal {
  const measures: Measure[] = [];
  const areas = new Set<string>();
  const notes: Note[] = [];
  for (const request of requests) {
    const found = measuresOf(call, request, guess);
    const named = isRefusal(found) ? found : areasOf(call, (found[0] as Measure).parse);
    if (isRefusal(named)) return named;
    measures.push(...(found as Measure[]));
    for (const code of named.areas) areas.add(code);
    notes.push(...named.notes);
  }
  const parses = [...new Set(measures.map(({ parse }) => parse))];
  const parse = {
    ...(parses[0] as Parse),
    facts: mergeFacts(parses.map(({ facts }) => ({ ...facts, transform: undefined }))),
  };
  const { asOf, extremes: order, frequency } = parse.facts;
  if (asOf) return declined({ parse }, 'Only the current Economic Outlook is served, so "as of" a date cannot be.');
  if ((order && !comparesDates(parse.facts, parse.request.today)) || (asksRanking(parse.facts) && areas.size < 2))
    return declined(
      { parse },
      'economic_outlook does not rank or list all countries. Name the countries, or a group such as "G20".',
      order ? [] : [{ ...call, arguments: { ...call.arguments, countries: ['G20'] } }],
    );
  if (frequency && frequency !== 'annual')
    return declined({ parse }, 'The forecasts here are annual. Leave the frequency out.');

  notes.push(...assumed(areas.size === 0 && 'No place was named, so this is the United States.'));
  if (areas.size === 0) areas.add('USA');
  const missing = [...areas].filter((code) => !OUTLOOK_AREAS.has(code));
  const lacking = `The OECD Economic Outlook does not cover ${missing.map(nameOfArea).join(', ')}.`;
  if (missing.length === areas.size) return declined({ parse }, lacking);
  if (missing.length > 0) notes.push({ code: 'missing_area', text: lacking });
  if (parse.facts.last)
    throw new InvalidRequest('economic_outlook takes a period, such as "2025 to 2027", and no count of values.');

  const distinct = [...new Map(measures.map((measure) => [measure.id, measure])).values()];
  const { window, wanted } = merge(parse, call.arguments);
  return {
    window,
    wanted,
    target: {
      provider: 'outlook',
      measures: distinct.map(({ id, entry, parse: own }) => ({
        id,
        entry,
        transform: transformFor(own.facts, termsOf(own), undefined, entry, 'annual'),
      })),
      areas: [...areas].filter((code) => OUTLOOK_AREAS.has(code)),
    },
    reading: parses.flatMap((one) => readingOf(one)),
    notes: [...notes, ...distinct.flatMap((measure) => assumed(measure.assumed && measure.entry?.assumption))],
    next: [],
    call,
  };
}
