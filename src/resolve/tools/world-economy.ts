import type { WorldEntry } from '../../catalog/entry.js';
import { RECENT_AREAS, RECENT_FREQUENCY, WORLD_ENTRIES } from '../../catalog/world/index.js';
import { isState } from '../../request/places/area.js';
import { areaOf, listOfAreas } from '../../request/places/areas.js';
import type { Request } from '../../request/request.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call, DataCall } from '../../result/calls.js';
import type { Note } from '../../result/result.js';
import { createCatalog, type Postings } from '../../words/index.js';
import { once } from '../../words/once.js';
import { callWith } from '../calls.js';
import { type Identified, type IdRules, identify } from '../identify.js';
import { impliedTerms, isOfKind } from '../kinds.js';
import { asksForecast, assumed, type Merged, merge, scaleNotes } from '../merge.js';
import { readingOf, termsOf } from '../parse.js';
import { placesOf } from '../ranking.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { declined, unsettled } from '../refuse.js';
import type { Resolution, TargetOf } from '../resolution.js';
import { savedPostings } from '../saved-postings.js';
import type { Shelf } from '../shelf.js';
import { transformFor } from '../transform.js';

type WorldCall = Call<'world_economy'>;

type WorldTarget = TargetOf<'worldbank' | 'oecd'>;

const worldVocabulary = once(() => vocabularyFor({ filler: 'wdi worldbank oecd headline' }));

const isOecdOnly = (entry: WorldEntry | undefined): boolean => entry !== undefined && entry.recent === entry.id;

export function worldShelfOf(entries: WorldEntry[], postings?: Postings): Shelf<WorldEntry> {
  const catalog = createCatalog(entries, worldVocabulary(), { allowed: impliedTerms(worldVocabulary()), postings });
  return {
    catalog,
    accepts: (entry, kinds, facts) =>
      facts.seasonallyAdjusted !== false &&
      isOfKind(entry, catalog.termsOf(entry), kinds, facts, entry.recent ? RECENT_FREQUENCY[entry.recent] : 'annual'),
  };
}

export const worldShelf = once(() => worldShelfOf(WORLD_ENTRIES, savedPostings('world_economy')));

const byId = once(() => new Map(WORLD_ENTRIES.map((entry) => [entry.id, entry])));

const IDS: IdRules<WorldEntry> = {
  unmistakable(chunk) {
    const id = chunk.toUpperCase();
    return /^[A-Z][A-Z\d_]+(?:\.[A-Z\d_]+){2,9}$|^[A-Z_]{2,20}\.EST$/.test(id)
      ? { id, entry: byId().get(id) }
      : undefined;
  },
  listed: (chunk) => (byId().has(chunk) ? { id: chunk, entry: byId().get(chunk) } : undefined),
  plausible: () => undefined,
  beside: ['id', 'level'],
};

/** The OECD's months and quarters serve when they are asked for and it covers every place. */
function sourceFor(
  { id, entry, parse }: Identified<WorldEntry>,
  areas: string[],
  { frequency, grain, wanted: { ranking } }: Merged,
): WorldTarget {
  const { latest } = parse.facts;
  const isFiner = [frequency, frequency ? undefined : grain].some((unit) => unit && unit !== 'annual');
  const isWanted = (isFiner || (latest && !frequency)) && !ranking && areas.every((code) => RECENT_AREAS.has(code));
  if (entry?.recent && (isOecdOnly(entry) || (isWanted && areas.length > 0)))
    return { provider: 'oecd', id: entry.recent, entry, areas };
  return { provider: 'worldbank', id, entry, areas, ranking };
}

/** Splits the places into those that the source has and a note on the rest. */
function covered(target: WorldTarget): { areas: string[]; lacking?: string } {
  const has = (code: string): boolean =>
    target.provider === 'oecd' ? RECENT_AREAS.has(code) : areaOf(code)?.iso2 !== undefined;
  const missing = target.areas.filter((code) => !has(code));
  const source = target.provider === 'oecd' ? 'Only the OECD has this measure here, and it' : 'The World Bank';
  return {
    areas: target.areas.filter(has),
    lacking: missing.length > 0 ? `${source} does not cover ${listOfAreas(missing)}.` : undefined,
  };
}

export function resolvedIndicator(call: WorldCall, found: Identified<WorldEntry>): Resolution | Refusal {
  const { parse, entry } = found;
  const { facts } = parse;
  const { grain, ...given } = merge(parse, call.arguments);
  const named = placesOf(call, parse, given.wanted);
  if (isRefusal(named)) return named;
  if (named.areas.some(isState))
    return declined(found, `world_economy has countries, not US states (${listOfAreas(named.areas.filter(isState))}).`);
  if (asksForecast(parse)) return declined(found, 'world_economy has no forecasts.');
  if (facts.everyState) return declined(found, 'world_economy has countries, not US states.');
  if (facts.asOf)
    return declined(
      found,
      'The World Bank and the OECD keep no vintages here, so "as of" a date cannot be served. Ask for the period itself.',
    );
  const merged = { ...given, wanted: named.wanted };
  const [ranks, places] = [named.wanted.ranking !== undefined, named.areas];
  if (ranks && isOecdOnly(entry))
    return declined(found, 'Only World Bank indicators are ranked. Name the countries, or a group such as "G7".');
  const isPlaceless = !ranks && places.length === 0;
  const target = sourceFor(found, isPlaceless ? ['WLD'] : places, { ...merged, grain });
  const { areas, lacking } = covered(target);
  if (lacking && areas.length === 0)
    return declined(found, isPlaceless ? `Name a country for "${entry?.title}".` : lacking);

  const isAnnual = target.provider === 'worldbank';
  const notes: Note[] = [
    ...named.notes,
    ...assumed(found.assumed && entry?.assumption),
    ...assumed(isPlaceless && 'No place was named, so this is the world as a whole.'),
    ...scaleNotes(parse, entry?.units),
  ];
  if (lacking) notes.push({ code: 'missing_area', text: lacking });
  const hasRecent = isAnnual && entry?.recent && !ranks && areas.every((code) => RECENT_AREAS.has(code));
  const next: DataCall[] = hasRecent ? [callWith(call.tool, `latest ${entry.title}`, { countries: areas })] : [];
  const published = isAnnual || !entry?.recent ? 'annual' : RECENT_FREQUENCY[entry.recent];
  const transform = transformFor(facts, termsOf(parse), call.arguments.transform, entry, published);
  return { ...merged, target: { ...target, areas }, transform, reading: readingOf(parse), notes, next, call };
}

export function settleWorldEconomy(call: WorldCall, request: Request): Resolution | Refusal {
  const found = identify(request, worldShelf(), IDS, false);
  return 'id' in found ? resolvedIndicator(call, found) : unsettled(call, found, worldShelf(), 'world indicator');
}
