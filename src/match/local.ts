// A subject in a state, a county, a metro area or a city. No place ever answers for another.
import type { FredEntry } from '../catalog/entry.js';
import type { Level, Pattern } from '../catalog/fred/local/family.js';
import { inPlace, patternsAt, placeInWords } from '../catalog/fred/local/index.js';
import { idFrom, levelOf, mergedAreaOf } from '../catalog/fred/local/parts.js';
import { isWithinUS, type Meaning } from '../request/places/area.js';
import { listOfAreas, nameOfArea } from '../request/places/areas.js';
import { divisionOf, metroAround, metroOf } from '../request/places/metros.js';
import type { Call } from '../result/calls.js';
import type { Note } from '../result/result.js';
import { areasOf } from './areas.js';
import { type Identified, identify, type Tolerance } from './identify.js';
import { assumed } from './merge.js';
import { declined, refusalOfNoMatch } from './no-match.js';
import { type Rewording, wordsOfOffer } from './offer.js';
import type { Parse } from './parse.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Searchable } from './searchable.js';

type EconomicCall = Call<'economic_series'>;

interface LocalSeries {
  found: Identified<FredEntry>;
  notes: Note[];
}

/** An area that a place's name may mean, for the series that `suits` allows. */
interface Reading {
  area: string;
  suits: (pattern: Pattern) => boolean;
  note?: string;
}

/** Their names are a metro area's too, for what is measured only over one: "New York CPI". */
const NAMESAKES: Record<string, string> = { 'US-NY': 'US-M35620', 'US-C35620': 'US-M35620', 'US-DC': 'US-M47900' };

const WIDER = 'The whole metropolitan area, not the city alone.';
const DIVIDED = 'The part of the metropolitan area that holds the city, since the whole has no such series.';
const REDRAWN = 'Connecticut replaced its counties with planning regions in 2022, so their series may end about then.';

const any = (): boolean => true;
const isOfMarket = ({ ofMarket }: Pattern): boolean => ofMarket === true;

function readingsOf(area: string, { city }: Meaning): Reading[] {
  const [metro, namesake] = [city && metroOf(area), NAMESAKES[area]];
  if (!metro) {
    const suits = (pattern: Pattern): boolean => isOfMarket(pattern) && pattern.hasNoState === true;
    return [{ area, suits: any }, ...(namesake ? [{ area: namesake, suits, note: WIDER }] : [])];
  }
  const division = divisionOf(metro);
  return [
    { area, suits: isOfMarket, note: WIDER },
    ...(division ? [{ area: division.code, suits: isOfMarket, note: DIVIDED }] : []),
    { area: city as string, suits: any },
  ];
}

/** Other areas that share a place's name. They may be offered, as what they are. */
function relativesOf(area: string): string[] {
  const metro = levelOf(area) === 'state' ? undefined : (metroOf(area) ?? metroAround(area));
  const all = metro ? [metro.code, divisionOf(metro)?.code ?? [], metro.city].flat() : [];
  return all.filter((code) => code !== area);
}

/** The resolver of one subject among the patterns of a level. */
type Indexer = (patterns: Pattern[]) => Searchable<Pattern>;
const byLevel = new Map<Level, Searchable<Pattern>>();

export function settleLocal(
  call: EconomicCall,
  parse: Parse,
  tolerance: Tolerance,
  indexOf: Indexer,
): LocalSeries | Refusal {
  const place = parse.facts.places.find(({ codes }) => codes.some(isWithinUS)) as Meaning;
  const first = place.codes.find(isWithinUS) as string;

  function searchableFor(area: string, suits: Reading['suits']): Searchable<Pattern> {
    const level = levelOf(area);
    const searchable = byLevel.get(level) ?? indexOf(patternsAt(level));
    byLevel.set(level, searchable);
    return { ...searchable, accepts: (pattern, ...rest) => searchable.accepts(pattern, ...rest) && suits(pattern) };
  }
  const ownSearchable = ({ area, suits }: Reading): Searchable<Pattern> =>
    searchableFor(area, (pattern) => suits(pattern) && inPlace(pattern, area) !== undefined);
  const among = (searchable: Searchable<Pattern>) => identify(parse.request, searchable, { beside: [] }, tolerance);

  const readings = readingsOf(first, place);
  const what = `series for ${placeInWords(place.city ?? first)}`;
  for (const reading of readings) {
    const found = among(ownSearchable(reading));
    if ('id' in found) return placed(call, found, reading);
    if (found.tied.length > 0) return refusalOfNoMatch(call, found, ownSearchable(reading), what);
  }
  const own = place.city ?? first;
  for (const area of relativesOf(own)) {
    const found = among(ownSearchable({ area, suits: any }));
    if ('id' in found) return elsewhere(call, found, own, area);
  }
  const found = among(searchableFor(first, any));
  return 'id' in found
    ? lacking(call, found, first)
    : refusalOfNoMatch(call, found, ownSearchable(readings[0] as Reading), what);
}

const reworded = (call: EconomicCall, parse: Parse, subject: string): Rewording => ({
  ...call,
  parse,
  subject,
  placeless: true,
});

const titleIn = (pattern: Pattern | undefined, area: string): string => `${pattern?.title} in ${placeInWords(area)}`;

/** The series, once it is clear that the request has one place and which. */
function placed(call: EconomicCall, found: Identified<Pattern>, { area, note }: Reading): LocalSeries | Refusal {
  const { parse, entry } = found;
  const named = areasOf(call, parse);
  if (isRefusal(named)) return named;
  if (named.areas.length === 1 && isWithinUS(named.areas[0] as string)) {
    const own = inPlace(entry as Pattern, area) as FredEntry;
    const notes = [...named.notes, ...assumed(note), ...assumed(area.startsWith('US-09') && REDRAWN)];
    return { found: { ...found, id: own.id, entry: own }, notes };
  }
  // A city keeps its bare name, which says less than its metro area's.
  const cities = parse.facts.places.filter(({ city }) => city);
  const nameOf = (code: string): string => {
    const city = cities.find(({ codes }) => codes[0] === code);
    return city ? parse.request.text.slice(city.start, city.end) : nameOfArea(code);
  };
  const series = named.areas.map((code) => wordsOfOffer(reworded(call, parse, `${entry?.title} in ${nameOf(code)}`)));
  const { start, end } = call.arguments;
  return {
    ...declined(found, 'economic_series takes one place a call.'),
    offers: [{ tool: 'compare_series', arguments: { series, start, end } }],
  };
}

function elsewhere(call: EconomicCall, found: Identified<Pattern>, asked: string, area: string): Refusal {
  const size = levelOf(asked) === 'metro' ? 'only a part of it' : 'a wider area';
  const message = `There is no "${found.entry?.title}" for ${placeInWords(asked)} itself. \`next\` has it for ${placeInWords(area)}, which is ${size}.`;
  return declined(found, message, [reworded(call, found.parse, titleIn(found.entry, area))]);
}

/** Others of its level have the series, and this place has not. */
function lacking(call: EconomicCall, found: Identified<Pattern>, area: string): Refusal {
  const { parse, entry } = found;
  const named = areasOf(call, parse);
  if (isRefusal(named)) return named;
  const merged = mergedAreaOf(area);
  const id = merged && idFrom(entry?.id ?? '', { bea: merged.code });
  const none = `There is no "${entry?.title}" for ${placeInWords(area)}`;
  if (merged && id) {
    const message = `${none} alone. \`next\` has it for a wider area, which joins ${listOfAreas(merged.members)}.`;
    return declined(found, message, [reworded(call, parse, id)]);
  }
  if (levelOf(area) !== 'state') return declined(found, `${none} here.`);
  return declined(found, `${none}. Any call in \`next\` is for the whole country.`, [
    reworded(call, parse, entry?.title ?? ''),
  ]);
}
