import type { FredEntry } from '../../catalog/entry.js';
import { FRED_ENTRIES, publications } from '../../catalog/fred/index.js';
import { localSeriesOf } from '../../catalog/fred/local/index.js';
import { NOWHERE } from '../../catalog/offering.js';
import type { Facts } from '../../request/facts.js';
import { isWithinUS } from '../../request/places/area.js';
import type { Request, Requests } from '../../request/request.js';
import { hasTag } from '../../request/tags.js';
import { translate } from '../../request/translate.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call } from '../../result/calls.js';
import type { Note } from '../../result/result.js';
import { isCoarser } from '../../series/periods.js';
import { labelOf } from '../../series/unit.js';
import { createCatalog, type Postings } from '../../words/index.js';
import { once } from '../../words/once.js';
import { callWith } from '../calls.js';
import { vintageOf } from '../criteria.js';
import { ifHonoured } from '../honoured.js';
import { type Identified, type IdRules, identify, type Tolerance } from '../identify.js';
import { withImpliedSubject } from '../implied.js';
import { impliedTerms, isOfKind } from '../kinds.js';
import { settleLocal } from '../local.js';
import { asksForecast, assumed, merge } from '../merge.js';
import { declined, refusalOfNoMatch } from '../no-match.js';
import { pairOf, spokenPair } from '../pairs.js';
import { type Parse, readingOf } from '../parse.js';
import { publicationFor } from '../publication.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { knows } from '../repair.js';
import type { Resolution } from '../resolution.js';
import { savedPostings } from '../saved-postings.js';
import type { Searchable } from '../searchable.js';
import { usTarget } from '../targets.js';
import { titleOf } from '../titles.js';
import { withVerbatimNames } from '../verbatim.js';

type EconomicCall = Call<'economic_series'>;

const fredVocabulary = once(() => vocabularyFor({ filler: 'fred alfred bls bea national nationwide countrywide' }));

const isLocal = ({ places }: Facts): boolean => places.some(({ codes }) => codes.some(isWithinUS));

function searchableOf(
  entries: FredEntry[],
  fitsPlace: (facts: Facts) => boolean,
  postings?: Postings,
): Searchable<FredEntry> {
  const catalog = createCatalog(entries, fredVocabulary(), { allowed: impliedTerms(fredVocabulary()), postings });
  return {
    catalog,
    titleOf: (request) => titleOf(request, catalog.vocabulary),
    accepts(entry, kinds, parse) {
      const finest = publications(entry).reduce((a, b) => (isCoarser(a.frequency, b.frequency) ? b : a));
      const { facts } = parse;
      // What is of the world or of another country is not of the United States too, unless it is a price.
      const isElsewhere =
        ![undefined, 'USA', NOWHERE].includes(entry.area) && entry.unit.kind !== 'price' && facts.places.length > 0;
      return (
        !isElsewhere && fitsPlace(facts) && isOfKind(entry, catalog.termsOf(entry), kinds, parse, finest.frequency)
      );
    },
  };
}

export const nationalSearchableOf = (entries: FredEntry[], postings?: Postings): Searchable<FredEntry> =>
  searchableOf(entries, ({ places }) => places.every(({ codes }) => codes.join() === 'USA'), postings);

export const localSearchableOf = (patterns: FredEntry[]): Searchable<FredEntry> => searchableOf(patterns, isLocal);

export const nationalSearchable = once(() => nationalSearchableOf(FRED_ENTRIES, savedPostings('economic_series')));

/** Each id's entry, or that of which it is a twin. A twin that is an entry of its own comes last, and so stands. */
const byId = once(() => {
  const entries = new Map<string, FredEntry>();
  for (const entry of FRED_ENTRIES) if (entry.twins) for (const { id } of entry.twins) entries.set(id, entry);
  for (const entry of FRED_ENTRIES) entries.set(entry.id, entry);
  return entries;
});

export function fredEntryOf(id: string): FredEntry | undefined {
  const entry = byId().get(id);
  return entry && publications(entry).find((one) => one.id === id);
}

const IDS: IdRules<FredEntry> = {
  listed(chunk) {
    const entry = fredEntryOf(chunk.toUpperCase()) ?? localSeriesOf(chunk.toUpperCase());
    const isWord = (): boolean => chunk.length <= 3 || knows(nationalSearchable().catalog, chunk.toLowerCase());
    return entry && (chunk === entry.id || !isWord()) ? { id: entry.id, entry } : undefined;
  },
  plausible: (chunk) =>
    /^(?:[A-Z][A-Z\d_]{1,39}|(?=.*\d)[a-z][a-z\d_]{3,39})$/.test(chunk) ? { id: chunk.toUpperCase() } : undefined,
  beside: ['id', 'level'],
};

/** Who asks in another language may well mean another country. */
const isPlacelessTranslation = ({ facts, request }: Parse): boolean =>
  facts.places.length === 0 && translate(request.text).some(({ english }) => english !== undefined);

export function resolvedSeries(call: EconomicCall, found: Identified<FredEntry>, notes: Note[]): Resolution | Refusal {
  const { parse } = found;
  const { facts } = parse;
  const { today } = parse.request;
  const merged = merge(parse, call.arguments);
  const published = found.entry && publicationFor(found.entry, parse, merged);
  if (found.entry && !published) {
    const how = found.entry.adjusted ? 'seasonally adjusted' : 'without seasonal adjustment';
    return declined(found, `${found.entry.title} is listed here only ${how}.`, [
      callWith(call.tool, found.id, call.arguments),
    ]);
  }
  const entry = published?.entry;
  if (asksForecast(parse) && entry && !entry.projected)
    return declined(found, `economic_series has no forecast of "${entry.title}".`);
  if (hasTag(parse.tags, 'places', 'rank'))
    return declined(found, 'economic_series takes one place a call.', [
      { tool: 'ask', arguments: { question: parse.request.text } },
    ]);
  return ifHonoured({
    ...merged,
    target: usTarget(entry?.id ?? found.id, entry, today, vintageOf(facts.asOf, call.arguments.as_of, today)),
    reading: readingOf(parse),
    notes: [
      ...notes,
      ...assumed(isPlacelessTranslation(parse) && !entry?.pair && 'No place was named, so this is the United States.'),
      ...assumed(published?.assumption ?? (found.assumed && entry?.assumption)),
    ],
    next: [],
    call,
  });
}

function exchangeRate(call: EconomicCall, request: Request): Resolution | Refusal | undefined {
  const read = pairOf(call, request);
  if (!read || isRefusal(read)) return read;
  const entry = FRED_ENTRIES.find(({ pair }) => pair === read.pair);
  if (entry) return resolvedSeries(call, { id: entry.id, entry, assumed: false, parse: read.parse }, read.notes);
  // FRED's titles put the unit first: "Japanese Yen to U.S. Dollar Spot Exchange Rate" is yen per dollar.
  const inverse = read.pair.slice(3) + read.pair.slice(0, 3);
  const titled = / to .* spot exchange rate/i.test(request.text) && FRED_ENTRIES.find(({ pair }) => pair === inverse);
  if (titled) {
    const notes = assumed(`${labelOf(titled.unit)}, as in FRED's series of that title.`);
    return resolvedSeries(call, { id: titled.id, entry: titled, assumed: false, parse: read.parse }, notes);
  }
  return declined(read, `FRED's series here do not quote ${spokenPair(read.pair)}.`);
}

function settleWords(call: EconomicCall, request: Request, tolerance: Tolerance): Resolution | Refusal {
  const national = identify(request, nationalSearchable(), IDS, tolerance);
  if ('id' in national && (national.entry || national.parse.facts.places.length === 0))
    return resolvedSeries(call, national, []);
  if (!isLocal(national.parse.facts))
    return refusalOfNoMatch(call, { tied: [], ...national }, nationalSearchable(), 'US series');
  const local = settleLocal(call, national.parse, tolerance, localSearchableOf);
  return isRefusal(local) ? local : resolvedSeries(call, local.found, local.notes);
}

export function settleEconomicSeries(
  call: EconomicCall,
  [request]: Requests,
  tolerance: Tolerance,
): Resolution | Refusal {
  const outcome = exchangeRate(call, request) ?? settleWords(call, withVerbatimNames(request), tolerance);
  const completed = isRefusal(outcome) && withImpliedSubject(outcome.parse);
  const implied = completed && tolerance !== 'guessed' && settleWords(call, completed, tolerance);
  return implied && !isRefusal(implied) ? implied : outcome;
}
