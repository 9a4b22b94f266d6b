// What the tools for countries' records and forecasts share.

import type { Concept } from '../catalog/entry.js';
import { areaServing, type Offering } from '../catalog/offering.js';
import { isWithinUS } from '../request/places/area.js';
import { areaOf, listOfAreas } from '../request/places/areas.js';
import { SOURCE_NAMES } from '../request/recognisers/set-phrases.js';
import { alsoRecognising, type Request, typedText } from '../request/request.js';
import { hasTag, tagOf, tagsOf } from '../request/tags.js';
import type { DataCall } from '../result/calls.js';
import type { SourceId } from '../result/sources.js';
import type { Window } from '../series/types.js';
import { type Areas, areasOf } from './areas.js';
import { RANKED_ALIKE } from './local.js';
import { assumed, type Merged } from './merge.js';
import type { Offer } from './offer.js';
import { type Parse, termsOf } from './parse.js';
import { Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';

/** With a ranking, no `areas` means every country. */
type Placed = Areas & Pick<Resolution, 'ranking'>;

const countriesOf = ({ arguments: args }: DataCall): string[] => ('countries' in args && args.countries) || [];

/** Beside `countries`, "OECD" names the source, as it does beside a country in the words. */
export function withSources(call: DataCall, request: Request): Request {
  const countries = countriesOf(call);
  const isSource = countries.length > 0 && !countries.some((one) => /oecd|^oed$/i.test(one));
  const findings = request.findings.filter((one) => !(isSource && /^oecd$/i.test(typedText(request, one))));
  return alsoRecognising({ ...request, findings }, SOURCE_NAMES);
}

const unlisted = (whole: string, parse: Parse): Refusal =>
  new Refusal(`The members of ${listOfAreas([whole])} are not listed here. Name them, or a region.`, parse);

/** The areas to load for a request that may rank or list countries. A region is then its members. */
export function placesOf(call: DataCall, parse: Parse): Placed {
  const { facts, request, hints, tags } = parse;
  const isOfAll = /^(?:all|every)(?: countr(?:y|ies))?$/i.test(countriesOf(call).join());
  if (isOfAll && facts.places.length === 0) return { areas: [], notes: [], ranking: {} };
  const { areas, notes } = areasOf(call, parse, true);
  if (areas.some(isWithinUS) && hints.ranking === 'asked') throw new Refusal(RANKED_ALIKE, parse);
  const pool = areas.filter((code) => code !== 'WLD');
  // A whole whose members are not known cannot be ranked within.
  const [whole, another] = pool.filter((code) => areaOf(code)?.aggregate);
  const isWithin = hints.ranking === 'asked' || (hints.ranking && /^which /i.test(request.text));
  if (whole && !another && isWithin && (pool.length === 1 || hasTag(tags, 'rank'))) throw unlisted(whole, parse);
  // "Which emerging economies" names the whole, and asks among its members.
  const isAmong =
    termsOf(parse).includes('economy') || /^which (?:\S+ ){1,3}(?:economies|markets)\b/i.test(request.text);
  const isOfOne = pool.length === 1 && !hasTag(tags, 'rank', 'places') && !isAmong;
  // The members of a currency union have one central bank.
  if (hints.ranking === 'possible' && facts.places.length === 1 && /\bECB\b|central bank/i.test(request.text))
    return areasOf(call, parse);
  // With two periods, it is those that are compared.
  const comparesMembers =
    facts.places.length === 1 &&
    pool.length > 1 &&
    !facts.listed &&
    request.words.some(({ word }) => /^compar(?:e|ison)$/.test(word));
  const asksWhich = isAmong && /^which /i.test(request.text);
  if ((!hints.ranking || isOfOne) && !comparesMembers && !(asksWhich && pool.length === 1)) return areasOf(call, parse);
  if (pool.length === 1 && whole && (asksWhich || hasTag(tags, 'extreme'))) throw unlisted(whole, parse);
  // "Where do India and China rank" is among all, and not between the two.
  const areSingle = facts.places.every(({ codes, members }) => codes.length === 1 && (!members || codes[0] === 'WLD'));
  const isAmongAll = pool.length > 1 && areSingle && hasTag(tags, 'rank') && /^where\b/i.test(request.text);
  if (pool.length === 1 || isAmongAll) return { areas: [], notes, ranking: { of: pool } };
  const isCount = hasTag(tags, 'tally') && !hasTag(tags, 'step');
  // "Which EU countries have inflation above 5%" and "which of them shrank" list only those.
  const moves = tagsOf(tags, 'move').some(({ manner, falls }) => falls || manner === 'rose' || manner === 'grew');
  const isSifted = hasTag(tags, 'threshold') || (moves && /^(?:which|what)\b/i.test(request.text));
  const isFilter = isSifted && facts.places.length === 1 && !hasTag(tags, 'step', 'when', 'streak', 'order');
  if (pool.length > 1 && !hasTag(tags, 'extreme', 'rank') && !isCount && !isFilter) return { areas: pool, notes };
  // A country named beside a region is the one whose position is asked for.
  const singled = facts.places.flatMap(({ codes, members }) => (members || codes.join() === 'WLD' ? [] : codes));
  const asksPosition = singled.length > 0 && singled.length < pool.length && hasTag(tags, 'rank');
  return { areas: pool, notes, ranking: { of: asksPosition ? singled : undefined } };
}

export const isOffered = (offerings: Offering[], place: string, window: Window = {}): boolean =>
  offerings.some((offering) => areaServing(offering, place, window));

const HOMES: Record<string, string> = { WLD: 'the world as a whole', USA: 'the United States' };

interface Coverage {
  /** The place that is meant when none is named. */
  home: string;
  /** Says that a concept cannot be had, for some places or at all. */
  lacks: (title: string, where: string) => string;
  instead?: Offer[];
}

/** Some concepts in those of the places that have any of them. Throws if none has. */
export function inCountries(
  concepts: Concept[],
  { areas: named, notes, ranking: asked }: Placed,
  { parse, window, frequency, grain }: Merged,
  { home, lacks, instead }: Coverage,
): Pick<Resolution, 'target' | 'ranking' | 'notes'> {
  const { facts, request, hints, tags } = parse;
  // What has a home of its own, as Euribor has, is lowest on some date.
  const ranking = named.length === 0 && hints.ranking === 'possible' && !HOMES[home] ? undefined : asked;
  const isPlaceless = named.length === 0 && !ranking;
  const places = isPlaceless ? [home] : named;
  const gaps = concepts.flatMap(({ id, entry, offerings }) => {
    const missing = places.filter((code) => !isOffered(offerings, code, window));
    const text = lacks(entry?.title ?? id, missing.length > 0 ? ` for ${listOfAreas(missing)}` : '');
    return missing.length > 0 || offerings.length === 0 ? { code: 'missing_area' as const, text } : [];
  });
  const all = concepts.flatMap(({ offerings }) => offerings);
  const areas = places.filter((code) => isOffered(all, code, window));
  if (gaps[0] && (all.length === 0 || (places.length > 0 && areas.length === 0)))
    throw new Refusal(gaps[0].text, parse, instead);
  // "Now" asks for the finest values there are, but a ranking needs a period that most countries have.
  // So does a peak or a passing within one year.
  const isInYear = window.start && window.start.slice(0, 4) === window.end?.slice(0, 4);
  const passes = !hints.change && tagsOf(tags, 'threshold').some(({ event, level }) => event && level?.inPercent);
  const isOfDates = passes || hasTag(tags, 'extreme', 'ever');
  const isFine = !ranking && (facts.latest || facts.daily || (isInYear && isOfDates && grain === 'annual'));
  const finest = frequency ?? hints.step ?? tagOf(tags, 'step')?.unit ?? (isFine ? 'daily' : grain);
  const source = facts.source as SourceId | undefined;
  const criteria = { window, frequency: finest, source, alike: Boolean(ranking), places, today: request.today };
  const where = HOMES[home] ?? `for ${listOfAreas([home])}`;
  const choice = assumed(isPlaceless && `No place was named, so this is ${where}.`);
  return { target: { concepts, areas, criteria }, ranking, notes: [...notes, ...choice, ...gaps] };
}

/** "2005-10" is October for a series with months, and otherwise six years. */
export function asYearsIfAnnual(parse: Parse, offerings: Offering[]): Parse {
  const { orYears } = parse.facts;
  if (!orYears || offerings.some(({ frequency }) => frequency === 'monthly')) return parse;
  const inner = { start: `${orYears.start.slice(0, 4)}-12-31`, end: `${orYears.end.slice(0, 4)}-01-01` };
  return { ...parse, facts: { ...parse.facts, window: orYears, inner, grain: 'annual' } };
}

/** "The largest economy" and "what will GDP be" ask for its size, where "GDP forecast" asks for its growth. */
export function asksSize(parse: Parse): boolean {
  const [{ facts, request, hints, tags }, terms] = [parse, termsOf(parse)];
  if (hints.change || !/^(?:total,)?(?:gdp|economy)(?:,level|,size|,total)?$/.test(terms.join())) return false;
  const isFuture =
    (!facts.forecast && (facts.window?.start ?? '') > request.today) ||
    /\bwill\b.*\bbe\b|\bprojected gdp\b/i.test(request.text);
  const level = tagOf(tags, 'threshold')?.level;
  if (level) return level.scaled === true;
  return isFuture || hasTag(tags, 'extreme', 'rank') || request.words.some(({ word }) => /^(?:size|total)$/.test(word));
}
