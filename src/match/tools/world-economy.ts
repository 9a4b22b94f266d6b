import type { WorldEntry } from '../../catalog/entry.js';
import type { Offering } from '../../catalog/offering.js';
import { WORLD_ENTRIES, worldOfferings } from '../../catalog/world/index.js';
import { isState, isWithinUS } from '../../request/places/area.js';
import { listOfAreas } from '../../request/places/areas.js';
import type { Requests } from '../../request/request.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call, DataCall } from '../../result/calls.js';
import type { Note } from '../../result/result.js';
import { FREQUENCIES, type Frequency } from '../../series/types.js';
import { createCatalog, type Postings } from '../../words/index.js';
import { once } from '../../words/once.js';
import { asksHowMuch, asksSize, asYearsIfAnnual, isOfWhatGrows } from '../as-published.js';
import { callWith } from '../calls.js';
import { criteriaOf, isOffered, withSources } from '../criteria.js';
import { ifHonoured } from '../honoured.js';
import { type Identified, type IdRules, identify, type Tolerance } from '../identify.js';
import { inLocalCurrency, withImpliedSubject } from '../implied.js';
import { impliedTerms, isOfKind } from '../kinds.js';
import { asksForecast, assumed, type Merged, merge } from '../merge.js';
import { declined, refusalOfNoMatch } from '../no-match.js';
import { type Parse, readingOf, termsOf } from '../parse.js';
import { placesOf } from '../ranking.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Resolution } from '../resolution.js';
import { savedPostings } from '../saved-postings.js';
import type { Searchable } from '../searchable.js';
import { placedTarget } from '../targets.js';

type WorldCall = Call<'world_economy'>;

const SIZE = 'NY.GDP.MKTP.CD';

const worldVocabulary = once(() => vocabularyFor({ filler: 'wdi worldbank oecd' }));

const finestOf = (offerings: Offering[]): Frequency =>
  FREQUENCIES.find((one) => offerings.some(({ frequency }) => frequency === one)) ?? 'annual';

/** The frequency at which a percent change would be taken: over a year if one is named, or else the finest. */
const stepOf = (offerings: Offering[], { facts: { grain, frequency }, hints: { step } }: Parse): Frequency =>
  !step && (frequency ?? grain) === 'annual' && offerings.some((one) => one.frequency === 'annual')
    ? 'annual'
    : finestOf(offerings);

/** "The average house price" is an amount of money, which an index of it is not. */
const asksAmount = (
  { unit: { kind } }: WorldEntry,
  held: ReadonlySet<string>,
  kinds: string[],
  { hints }: Parse,
): boolean => kind === 'index' && held.has('cost') && hints.averaged && !hints.change && !kinds.includes('index');

export function worldSearchableOf(entries: WorldEntry[], postings?: Postings): Searchable<WorldEntry> {
  const catalog = createCatalog(entries, worldVocabulary(), { allowed: impliedTerms(worldVocabulary()), postings });
  return {
    catalog,
    accepts: (entry, kinds, parse) =>
      parse.facts.seasonallyAdjusted !== false &&
      !asksAmount(entry, catalog.termsOf(entry), kinds, parse) &&
      isOfKind(entry, catalog.termsOf(entry), kinds, parse, stepOf(worldOfferings(entry.id, entry), parse)),
  };
}

export const worldSearchable = once(() => worldSearchableOf(WORLD_ENTRIES, savedPostings('world_economy')));

const byId = once(() => new Map(WORLD_ENTRIES.map((entry) => [entry.id, entry])));

export const isWorldId = (id: string): boolean => byId().has(id);

const IDS: IdRules<WorldEntry> = {
  unmistakable(chunk) {
    // The social protection indicators are the only ones in lower case.
    const id = /^per_/i.test(chunk) ? chunk.toLowerCase() : chunk.toUpperCase();
    return /^[A-Z][A-Z\d_]+(?:\.[A-Z\d_]+){2,9}$|^[A-Z_]{2,20}\.EST$|^per_[a-z_]+\.[a-z]+_\w+$/.test(id)
      ? { id, entry: byId().get(id) }
      : undefined;
  },
  listed: (chunk) => (byId().has(chunk) ? { id: chunk, entry: byId().get(chunk) } : undefined),
  plausible: (chunk) => (/^[A-Z]{2}(?:_[A-Z\d]+){2,5}$/.test(chunk) ? { id: chunk } : undefined),
  beside: ['id', 'level'],
};

/** "CPI" is its inflation, but in one named month the index. Only an index says how far prices rose between months. */
function meantBy(found: Identified<WorldEntry>, { frequency, grain, parse }: Merged): Identified<WorldEntry> {
  const index = byId().get(found.entry?.index ?? '');
  const isAnnual = (frequency ?? grain ?? 'annual') === 'annual';
  const isOneMonth = parse.facts.grain === 'monthly' && parse.facts.window?.end !== undefined && !parse.facts.inner;
  const hasYears = found.entry?.offerings?.some((offering) => offering.frequency === 'annual');
  const isMeant = isOfWhatGrows(parse) ? !isAnnual || !hasYears : found.assumed && !isAnnual && isOneMonth;
  return index && isMeant ? { ...found, id: index.id, entry: index } : found;
}

/** A share of GDP that was only assumed gives way to the amount, when the words ask for one. */
function asAmount(found: Identified<WorldEntry>): Identified<WorldEntry> {
  const amount = found.assumed && asksHowMuch(found.parse) && byId().get(found.entry?.amount ?? '');
  return amount ? { ...found, id: amount.id, entry: amount } : found;
}

/** A plain question gets annual values. The call for newer ones, if every place has some. */
function newer(call: WorldCall, entry: WorldEntry | undefined, offerings: Offering[], areas: string[]): DataCall[] {
  const finer = offerings.filter(({ frequency }) => frequency !== 'annual');
  const hasBoth =
    finer.length < offerings.length && areas.length > 0 && areas.every((code) => isOffered(finer, code, {}));
  return entry && hasBoth ? [callWith(call.tool, `latest ${entry.title}`, { countries: areas })] : [];
}

export function resolvedIndicator(call: WorldCall, matched: Identified<WorldEntry>): Resolution | Refusal {
  const parse = asYearsIfAnnual(matched.parse, worldOfferings(matched.id, matched.entry));
  const { facts } = parse;
  const merged = merge(parse, call.arguments);
  const found = meantBy(asAmount(matched), merged);
  const { id, entry } = found;
  if (facts.places.some(({ codes }) => codes.every((code) => isWithinUS(code) && !isState(code))))
    return declined(found, 'This is published for countries, not for counties or cities.');
  const named = placesOf(call, parse);
  if (isRefusal(named)) return named;
  if (named.areas.some(isWithinUS))
    return declined(
      found,
      `world_economy has countries, not US states (${listOfAreas(named.areas.filter(isWithinUS))}).`,
    );
  if (asksForecast(parse)) return declined(found, 'world_economy has no forecasts.');
  if (parse.hints.everyState) return declined(found, 'world_economy has countries, not US states.');
  if (facts.asOf)
    return declined(
      found,
      'These sources keep no vintages here, so "as of" a date cannot be served. Ask for the period itself.',
    );

  const offerings = worldOfferings(id, entry);
  const isPlaceless = !named.ranking && named.areas.length === 0;
  const places = isPlaceless ? [entry?.home ?? 'WLD'] : named.areas;
  const isTrivial = places.join() === entry?.base && !termsOf(parse).includes(id);
  const areas = places.filter((code) => !isTrivial && isOffered(offerings, code, merged.window));
  const missing = places.filter((code) => !areas.includes(code));
  const lacking = `No source here has "${entry?.title ?? id}" for ${listOfAreas(missing)}.`;
  if (missing.length > 0 && areas.length === 0)
    return declined(found, isPlaceless ? `Name a country for "${entry?.title}".` : lacking);

  const criteria = criteriaOf(merged, named, places);
  const notes: Note[] = [
    ...named.notes,
    ...assumed(found.assumed && entry?.assumption),
    ...assumed(
      isPlaceless &&
        `No place was named, so this is ${entry?.home ? `for ${listOfAreas(places)}` : 'the world as a whole'}.`,
    ),
  ];
  if (missing.length > 0) notes.push({ code: 'missing_area', text: lacking });
  const isAnnual = !criteria.alike && (criteria.frequency ?? 'annual') === 'annual';
  return ifHonoured({
    ...merged,
    target: placedTarget([{ id, entry, offerings }], areas, criteria),
    ranking: named.ranking,
    reading: readingOf(parse),
    notes,
    next: isAnnual ? newer(call, entry, offerings, areas) : [],
    call,
  });
}

export function settleWorldEconomy(call: WorldCall, [request]: Requests, tolerance: Tolerance): Resolution | Refusal {
  const found = identify(withSources(request), worldSearchable(), IDS, tolerance);
  if ('id' in found) return resolvedIndicator(call, found);
  if (asksSize(found.parse))
    return resolvedIndicator(call, { id: SIZE, entry: byId().get(SIZE), assumed: true, parse: found.parse });
  const completed = withImpliedSubject(found.parse) ?? inLocalCurrency(found.parse);
  const implied = completed && identify(completed, worldSearchable(), IDS, tolerance);
  return implied && 'id' in implied
    ? resolvedIndicator(call, implied)
    : refusalOfNoMatch(call, found, worldSearchable(), 'world indicator');
}
