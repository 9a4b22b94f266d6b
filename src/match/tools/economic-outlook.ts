import type { WorldEntry } from '../../catalog/entry.js';
import type { Offering } from '../../catalog/offering.js';
import { DEFAULT_MEASURES, OUTLOOK_ENTRIES, SIZE_MEASURE } from '../../catalog/outlook/index.js';
import { outlookOfferings } from '../../catalog/outlook/offerings.js';
import { mergeFacts } from '../../request/facts.js';
import { listOfAreas } from '../../request/places/areas.js';
import type { Request } from '../../request/request.js';
import { tagsOf } from '../../request/tags.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { createCatalog } from '../../words/index.js';
import { once } from '../../words/once.js';
import { asksSize, asYearsIfAnnual } from '../as-published.js';
import { callWith } from '../calls.js';
import { criteriaOf, isOffered, withSources } from '../criteria.js';
import { ifHonoured } from '../honoured.js';
import { type Identified, type IdRules, identify, TOLERANCES, type Tolerance } from '../identify.js';
import { impliedTerms, isOfKind } from '../kinds.js';
import { assumed, merge } from '../merge.js';
import { declined, refusalOfNoMatch } from '../no-match.js';
import { wordsOfOffer } from '../offer.js';
import { type Parse, parse as parsed, readingOf, termsOf } from '../parse.js';
import { type Placed, placesOf } from '../ranking.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Resolution } from '../resolution.js';
import { savedPostings } from '../saved-postings.js';
import type { Searchable } from '../searchable.js';
import { placedTarget } from '../targets.js';

type OutlookCall = Call<'economic_outlook'>;
type Measure = Identified<WorldEntry>;

export const outlookSearchable = once((): Searchable<WorldEntry> => {
  const vocabulary = vocabularyFor({ filler: 'oecd eo expectation estimate estimated think say future' });
  const catalog = createCatalog(OUTLOOK_ENTRIES, vocabulary, {
    allowed: impliedTerms(vocabulary),
    postings: savedPostings('economic_outlook'),
  });
  return { catalog, accepts: (entry, kinds, parse) => isOfKind(entry, catalog.termsOf(entry), kinds, parse, 'annual') };
});

/** By each source's code for it. An entry's own id comes last, and so outranks another's. */
const byId = once(
  () =>
    new Map([
      ...OUTLOOK_ENTRIES.flatMap((entry) => outlookOfferings(entry.id, entry).map(({ id }) => [id, entry] as const)),
      ...OUTLOOK_ENTRIES.map((entry) => [entry.id, entry] as const),
    ]),
);

export const isOutlookId = (id: string): boolean => byId().has(id);

/** A source's own code asks for that source. */
function offeringsOf({ id, entry }: Measure): Offering[] {
  const all = outlookOfferings(entry?.id ?? id, entry);
  return entry && id !== entry.id ? all.filter((offering) => offering.id === id) : all;
}

const IDS: IdRules<WorldEntry> = {
  listed: (chunk) =>
    byId().has(chunk.toUpperCase()) ? { id: chunk.toUpperCase(), entry: byId().get(chunk.toUpperCase()) } : undefined,
  plausible: (chunk) => (/^[A-Z][A-Z\d_]{1,19}$/.test(chunk) ? { id: chunk } : undefined),
  beside: ['level'],
};

const listed = (id: string, parse: Parse): Measure => ({ id, entry: byId().get(id), assumed: false, parse });

/** With no subject, "growth" is that of GDP, and "Japan outlook" is the headline measures. */
function measuresOf(call: OutlookCall, request: Request, tolerance: Tolerance): Measure[] | Refusal {
  // A measure's code may be a country's too, as IRL is. Any other is tried as a word first: "CPI", "GDP".
  if (byId().has(request.text) && request.spans.some(({ role }) => role === 'place'))
    return [listed(request.text, parsed({ ...request, spans: [] }, [], outlookSearchable().catalog.vocabulary))];
  const found = identify(withSources(request), outlookSearchable(), IDS, tolerance);
  const { parse } = found;
  if (asksSize(parse)) return [listed(SIZE_MEASURE, parse)];
  if ('id' in found) return [found];
  const isGeneral = termsOf(parse).every(
    (term) => term === 'economy' || (/^(?:rate|percent)$/.test(term) && parse.hints.change),
  );
  const speaksOfGrowth = parse.terms.length > 0 || tagsOf(parse.tags, 'move').every(({ falls }) => !falls);
  if (isGeneral && !speaksOfGrowth)
    return refusalOfNoMatch(call, found, outlookSearchable(), 'Economic Outlook measure');
  if (isGeneral && parse.hints.change) return [listed(DEFAULT_MEASURES[0] as string, parse)];
  if (isGeneral && (parse.facts.forecast || parse.facts.source || request.text === ''))
    return DEFAULT_MEASURES.map((id) => listed(id, parse));
  return refusalOfNoMatch(call, found, outlookSearchable(), 'Economic Outlook measure');
}

/** One measure's slip loosens the reading of no other. */
function strictestMeasures(call: OutlookCall, request: Request, tolerance: Tolerance): Measure[] | Refusal {
  const stricter = TOLERANCES[TOLERANCES.indexOf(tolerance) - 1];
  const found = stricter && strictestMeasures(call, request, stricter);
  return found && !(isRefusal(found) && found.unmatched) ? found : measuresOf(call, request, tolerance);
}

const withoutSource = (parse: Parse): Parse => ({ ...parse, spans: parse.spans.filter(({ facts }) => !facts.source) });

/** `requests` has one item for each of the call's measures, or a blank one if it gives none. */
export function settleEconomicOutlook(
  call: OutlookCall,
  requests: Request[],
  tolerance: Tolerance,
): Resolution | Refusal {
  const measures: Measure[] = [];
  for (const request of requests) {
    const found = strictestMeasures(call, request, tolerance);
    if (isRefusal(found)) return found;
    measures.push(...found);
  }
  const parses = [...new Set(measures.map(({ parse }) => parse))];
  const parse = {
    ...(parses[0] as Parse),
    facts: mergeFacts(parses.map(({ facts }) => facts)),
  };
  const { asOf, frequency, source } = parse.facts;
  if (asOf) return declined({ parse }, 'Only the current editions are served, so "as of" a date cannot be.');
  if (frequency && frequency !== 'annual')
    return declined({ parse }, 'The forecasts here are annual. Leave the frequency out.');
  if (parse.facts.last)
    throw new InvalidRequest('economic_outlook takes a period, such as "2025 to 2027", and no count of values.');

  const merged = merge(asYearsIfAnnual(parse, []), call.arguments);
  const named: Placed[] = [];
  for (const own of parses) {
    const placed = placesOf(call, own);
    if (isRefusal(placed)) return placed;
    named.push(placed);
  }
  const [{ ranking }] = named as [Placed];
  const given = [...new Set(named.flatMap(({ areas }) => areas))];
  const isPlaceless = given.length === 0 && !ranking;
  const places = isPlaceless ? ['USA'] : given;

  const distinct = [...new Map(measures.map((measure) => [measure.id, measure])).values()];
  const subjects = distinct.map((measure) => ({
    id: measure.id,
    entry: measure.entry,
    // One forecaster's figure is never given as another's.
    offerings: offeringsOf(measure).filter((offering) => !source || offering.source === source),
  }));
  const gaps = subjects.flatMap(({ id, entry, offerings }) => {
    const missing = places.filter((code) => !isOffered(offerings, code, {}));
    const where = missing.length > 0 ? ` for ${listOfAreas(missing)}` : '';
    const text = `No forecast of "${entry?.title ?? id}"${where} can be had here${source ? ' from that source' : ''}.`;
    return missing.length > 0 || offerings.length === 0 ? [text] : [];
  });
  const offerings = subjects.flatMap((subject) => subject.offerings);
  const areas = places.filter((code) => isOffered(offerings, code, {}));
  if (offerings.length === 0 || (places.length > 0 && areas.length === 0)) {
    const words = distinct.map(({ id, entry, parse: own }) =>
      wordsOfOffer({ ...call, parse: withoutSource(own), subject: entry?.title ?? id }),
    );
    return declined({ parse }, gaps[0] as string, source ? [callWith(call.tool, words, call.arguments)] : []);
  }

  const criteria = criteriaOf(merged, { ranking }, places);
  return ifHonoured({
    ...merged,
    frequency: undefined,
    parses: distinct.map((measure) => measure.parse),
    ranking,
    target: placedTarget(subjects, areas, { ...criteria, frequency: undefined, forecast: true }),
    reading: parses.flatMap((one) => readingOf(one)),
    notes: [
      ...named.flatMap(({ notes }) => notes),
      ...assumed(isPlaceless && 'No place was named, so this is the United States.'),
      ...gaps.map((text): Note => ({ code: 'missing_area', text })),
      ...distinct.flatMap((measure) => assumed(measure.assumed && measure.entry?.assumption)),
    ],
    next: [],
    call,
  });
}
