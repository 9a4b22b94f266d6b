// Every series that holds some words, where the matcher wants the one that they name.
import type { FredEntry, Instrument, Naming, WorldEntry } from '../catalog/entry.js';
import type { Pattern } from '../catalog/fred/local/family.js';
import { inPlace, patternsAt } from '../catalog/fred/local/index.js';
import { levelOf } from '../catalog/fred/local/parts.js';
import { NOWHERE, type Offering } from '../catalog/offering.js';
import { outlookOfferings } from '../catalog/outlook/offerings.js';
import { worldOfferings } from '../catalog/world/index.js';
import { mergeFacts, type Span } from '../request/facts.js';
import { isWithinUS } from '../request/places/area.js';
import type { Request } from '../request/request.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import { isCoarser } from '../series/periods.js';
import { isOffered } from './criteria.js';
import { nearMisses } from './find.js';
import { asksForecast } from './merge.js';
import { rewordedCall } from './offer.js';
import { type Parse, parse, termsOf } from './parse.js';
import type { Target } from './resolution.js';
import { scopeOf } from './scopes.js';
import type { Searchable } from './searchable.js';
import { placedTarget, priceTarget, usTarget } from './targets.js';
import { outlookSearchable } from './tools/economic-outlook.js';
import { localSearchableOf, nationalSearchable, nationalSearchableOf } from './tools/economic-series.js';
import { marketSearchable } from './tools/market-searchable.js';
import { spoken } from './tools/symbols.js';
import { worldSearchable, worldSearchableOf } from './tools/world-economy.js';

type Listed = Naming & { id: string };

export interface Hit {
  target: Target;
  /** Fetches it, for the request's place and period. */
  call: DataCall;
  /** How far its nearest name is from the words. */
  distance: number;
}

/** The entry for the places and frequency that the words ask for, if it can be had so. */
type Placing<Entry> = (entry: Entry, parsed: Parse) => Target | undefined;

const codesOf = ({ facts }: Pick<Parse, 'facts'>): string[] =>
  facts.places.flatMap(({ codes, homonym }) => (homonym ? codes.slice(0, 1) : codes));

const inUS: Placing<FredEntry> = (entry, { request, facts }) =>
  [entry, ...(entry.twins ?? [])].every(({ frequency = entry.frequency }) =>
    isCoarser(frequency, facts.frequency ?? 'annual'),
  )
    ? undefined
    : usTarget(entry.id, entry, request.today);

const inUSPlace: Placing<Pattern> = (pattern, parsed) => {
  const entry = inPlace(pattern, codesOf(parsed)[0] as string);
  return entry && inUS(entry, parsed);
};

const traded: Placing<Instrument> = (entry, { request }) => priceTarget(entry.id, entry, request.today);

/** With no place named, any that it has will describe it. */
function inCountries(offeringsOf: (id: string, entry: WorldEntry) => Offering[]): Placing<WorldEntry> {
  return (entry, parsed) => {
    const { frequency = 'annual' } = parsed.facts;
    const offerings = offeringsOf(entry.id, entry).filter((one) => !isCoarser(one.frequency, frequency));
    const [places, [any = NOWHERE] = []] = [codesOf(parsed), offerings[0]?.areas];
    const areas = places.length > 0 ? places : [entry.home ?? any];
    const criteria = { window: {}, alike: false, places, today: parsed.request.today };
    return areas.every((code) => isOffered(offerings, code, {}))
      ? placedTarget([{ id: entry.id, entry, offerings }], areas, criteria)
      : undefined;
  };
}

/** Which of the recognisers' findings are applied. The words of the others stay in the subject. */
type Applied = (span: Span) => boolean;

const PERIOD: Applied = ({ role }) => role === 'period';
const PERIOD_AND_PLACE: Applied = ({ role }) => role === 'period' || role === 'place';

/**
 * What looks like a place or a figure may be of a name: "Michigan sentiment", "median income". Only if no series
 * holds such words are they applied.
 */
const READINGS: Applied[][] = [[PERIOD, PERIOD_AND_PLACE], [() => true]];

interface Browsing {
  request: Request;
  readings: Applied[];
}

const nearestFirst = (hits: Hit[]): Hit[] => hits.toSorted((a, b) => a.distance - b.distance);

function firstWithHits(hitsBy: (readings: Applied[]) => Hit[]): Hit[] {
  for (const readings of READINGS) {
    const hits = hitsBy(readings);
    if (hits.length > 0) return nearestFirst(hits);
  }
  return [];
}

/** A word of the request that the name only allows counts for more than a word of the name that the request lacks. */
function distanceOf<Entry extends Naming>(entry: Entry, terms: string[], { catalog }: Searchable<Entry>): number {
  const lacking = (some: string[], others: string[]): number =>
    some.filter((term) => !others.includes(term) && !catalog.vocabulary.isKind(term)).length;
  return Math.min(...catalog.namesOf(entry).map((name) => lacking(name.terms, terms) + 3 * lacking(terms, name.terms)));
}

/** Records come before forecasts of the same thing. */
const FORECAST_DISTANCE = 2;

function hitsIn<Entry extends Listed>(
  tool: DataToolName,
  searchable: Searchable<Entry>,
  place: Placing<Entry>,
  { request, readings }: Browsing,
): Hit[] {
  const { traded: isSymbol, places, projected } = scopeOf({ tool });
  return readings
    .map((isApplied) => parse(request, request.spans.filter(isApplied), searchable.catalog.vocabulary))
    .filter((parsed) => projected || !asksForecast(parsed))
    .flatMap((parsed) =>
      nearMisses(parsed, searchable).flatMap((entry): Hit[] => {
        const target = place(entry, parsed);
        if (!target) return [];
        const { id } = target.concepts[0] ?? entry;
        const subject = isSymbol ? spoken(id) : id;
        const call = rewordedCall({ tool, arguments: {}, parse: parsed, subject, placeless: places !== 'countries' });
        const distance = distanceOf(entry, termsOf(parsed), searchable) + (projected ? FORECAST_DISTANCE : 0);
        return [{ target, call, distance }];
      }),
    );
}

/** A state, a county or a metro area has the families of its level. */
function localHits({ request, readings }: Browsing): Hit[] {
  const [area, other] = codesOf({ facts: mergeFacts(request.spans.map(({ facts }) => facts)) });
  if (!area || other || !isWithinUS(area)) return [];
  const placed = readings.filter((reading) => reading !== PERIOD);
  return hitsIn('economic_series', localSearchableOf(patternsAt(levelOf(area))), inUSPlace, {
    request,
    readings: placed,
  });
}

/** In the order in which equally near series are listed. */
const CATALOG_HITS: Record<DataToolName, (browsing: Browsing) => Hit[]> = {
  economic_series: (browsing) => [
    ...localHits(browsing),
    ...hitsIn('economic_series', nationalSearchable(), inUS, browsing),
  ],
  world_economy: (browsing) => hitsIn('world_economy', worldSearchable(), inCountries(worldOfferings), browsing),
  price_history: (browsing) => hitsIn('price_history', marketSearchable(), traded, browsing),
  economic_outlook: (browsing) =>
    hitsIn('economic_outlook', outlookSearchable(), inCountries(outlookOfferings), browsing),
};

/** The catalogs' series that hold every specific word, the nearest first. A series may come more than once. */
export const catalogHits = (request: Request, tool?: DataToolName): Hit[] =>
  firstWithHits((readings) =>
    Object.entries(CATALOG_HITS).flatMap(([name, hits]) => (!tool || name === tool ? hits({ request, readings }) : [])),
  );

/** The World Bank's list is the same array each time, and is indexed once. */
const indexed = new WeakMap<WorldEntry[], Searchable<WorldEntry>>();

/** The same among the entries of a source's own list. */
export const LIST_HITS = {
  // Only its title says where one of FRED's series is, so a place stays among the words.
  economic_series: (entries: FredEntry[], request: Request): Hit[] =>
    hitsIn('economic_series', nationalSearchableOf(entries), inUS, { request, readings: [PERIOD] }),
  world_economy(entries: WorldEntry[], request: Request): Hit[] {
    const searchable = indexed.get(entries) ?? worldSearchableOf(entries);
    indexed.set(entries, searchable);
    return nearestFirst(
      hitsIn('world_economy', searchable, inCountries(worldOfferings), { request, readings: [PERIOD_AND_PLACE] }),
    );
  },
};
