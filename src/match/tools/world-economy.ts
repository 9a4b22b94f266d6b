import type { Concept, WorldEntry } from '../../catalog/entry.js';
import { WORLD_ENTRIES, worldOfferings } from '../../catalog/world/index.js';
import { currenciesIn, currencyOfArea } from '../../request/currencies.js';
import { excerpt } from '../../request/excerpt.js';
import { isState, isWithinUS } from '../../request/places/area.js';
import { areaOf, listOfAreas } from '../../request/places/areas.js';
import { holds } from '../../request/range.js';
import type { Request, Requests } from '../../request/request.js';
import { hasTag, tagOf, tagsOf } from '../../request/tags.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import type { Call } from '../../result/calls.js';
import { once } from '../../words/once.js';
import { amountFor, rateOnly } from '../amounts.js';
import { asksSize, asYearsIfAnnual, inCountries, isOffered, placesOf, withSources } from '../countries.js';
import { honoured } from '../honoured.js';
import { type Identified, identify, required, type Tolerance } from '../identify.js';
import { orCompleted, withImpliedSubject } from '../implied.js';
import { statistics } from '../kinds.js';
import { asksForecast, assumed, type Merged, merge } from '../merge.js';
import { type Parse, termsOf } from '../parse.js';
import { Refusal } from '../refusal.js';
import type { Resolution } from '../resolution.js';
import { callWith } from '../scopes.js';
import { type IdRules, indexer, type Known } from '../searchable.js';

type WorldCall = Call<'world_economy'>;

const SIZE = 'NY.GDP.MKTP.CD';
const NO_VINTAGES =
  'These sources keep no vintages here, so "as of" a date cannot be served. Ask for the period itself.';

const byId = once(() => new Map(WORLD_ENTRIES.map((entry) => [entry.id, entry])));
const known = (id: string): Known<WorldEntry> => ({ id, entry: byId().get(id) });

export const worldConcept = (id: string): Concept => ({ ...known(id), offerings: worldOfferings(id, byId().get(id)) });

export const isWorldId = (id: string): boolean => byId().has(id);

const ids: IdRules<WorldEntry> = {
  unmistakable(chunk) {
    // The social protection indicators are the only ones in lower case.
    const id = /^per_/i.test(chunk) ? chunk.toLowerCase() : chunk.toUpperCase();
    const shapes = /^[A-Z][A-Z\d_]+(?:\.[A-Z\d_]+){2,9}$|^[A-Z_]{2,20}\.EST$|^per_[a-z_]+\.[a-z]+_\w+$/;
    return shapes.test(id) ? known(id) : undefined;
  },
  listed: (chunk) => (isWorldId(chunk) ? known(chunk) : undefined),
  plausible: (chunk) => (/^[A-Z]{2}(?:_[A-Z\d]+){2,5}$/.test(chunk) ? { id: chunk } : undefined),
  beside: ['id', 'level'],
};

export const worldSearchable = indexer('world_economy', WORLD_ENTRIES, (entries, postings) => {
  const vocabulary = vocabularyFor({ filler: 'wdi worldbank oecd' });
  const searchable = statistics(entries, vocabulary, postings, (entry, { facts, hints }, kinds, held) => {
    // "The average house price" is an amount of money, which an index of it is not.
    const asksAmount = held.has('cost') && hints.averaged && !hints.change && !kinds.includes('index');
    if (facts.seasonallyAdjusted === false || (asksAmount && entry.unit.kind === 'index')) return undefined;
    // A percent change is taken over a year if one is named, or else at the finest frequency.
    const offerings = worldOfferings(entry.id, entry);
    const annual = offerings.filter(({ frequency }) => frequency === 'annual');
    return !hints.step && (facts.frequency ?? facts.grain) === 'annual' && annual.length > 0 ? annual : offerings;
  });
  return { ...searchable, ids, noun: 'world indicator' };
});

/** Nominal growth is in a country's own money. In dollars it would hold the exchange rate's move. */
function inOwnMoney(found: Identified<WorldEntry>): Identified<WorldEntry> {
  const [terms, own] = [termsOf(found.parse), found.id.replace(/\.CD$/, '.CN')];
  const inDollars = terms.includes('usd') || /dollar|usd|\$/i.test(found.parse.request.text);
  const isGrowth = found.parse.hints.change && terms.includes('nominal') && !inDollars;
  const areCountries = found.parse.facts.places.every(({ codes }) => codes.every((code) => !areaOf(code)?.aggregate));
  return isGrowth && areCountries && found.parse.facts.places[0] && isWorldId(own)
    ? { ...found, ...known(own) }
    : found;
}

/** A rate gives way to its amount, if the words ask for a size. */
function asAmount(call: WorldCall, found: Identified<WorldEntry>): Identified<WorldEntry> {
  const { parse, entry } = found;
  const id = entry && amountFor(entry, parse, found.assumed);
  if (!entry || id === entry.id) return found;
  if (id) return { ...found, ...known(id) };
  throw new Refusal(rateOnly(entry), parse, [{ ...call, parse, subject: entry.id }]);
}

/** "CPI" is its inflation, but in one named month the index. Only an index says how far prices rose between months. */
function asIndex(call: WorldCall, found: Identified<WorldEntry>, merged: Merged): Identified<WorldEntry> {
  const [{ frequency, grain, parse }, { figure, transform }] = [merged, call.arguments];
  const { facts, hints, tags } = parse;
  const isAnnual = (frequency ?? grain ?? 'annual') === 'annual';
  const isOneMonth = facts.grain === 'monthly' && facts.window?.end !== undefined && !facts.inner;
  const hasYears = found.entry?.offerings?.some((offering) => offering.frequency === 'annual');
  const isWhole = tags.some((tag) => tag.kind === 'whole' || (tag.kind === 'summary' && tag.name === 'cagr'));
  const namesRate = termsOf(parse).some((term) => /^(?:inflation|growth|rate)$/.test(term));
  const isOfPrices =
    (hints.change?.ofLevel && (isWhole || !namesRate)) || figure === 'percent_change' || figure === 'cagr';
  const isRebased = transform === 'rebase' && !namesRate;
  const isMeant = isOfPrices ? !isAnnual || !hasYears : found.assumed && !isAnnual && isOneMonth;
  return (isMeant || isRebased) && found.entry?.index ? { ...found, ...known(found.entry.index) } : found;
}

/** The whole rise over some years, which a ranking over them asks for too, is taken from the level. */
function asLevel(
  { arguments: { figure } }: WorldCall,
  found: Identified<WorldEntry>,
  { window, parse }: Merged,
): Identified<WorldEntry> {
  const { tags, hints } = parse;
  const spansYears =
    window.start !== undefined && window.start.slice(0, 4) !== window.end?.slice(0, 4) && !parse.facts.listed;
  const isRanked =
    hints.ranking === 'asked' && hasTag(tags, 'move') && !hasTag(tags, 'summary', 'step', 'when', 'per', 'basis');
  const isWhole =
    hasTag(tags, 'whole') ||
    tagOf(tags, 'summary')?.name === 'cagr' ||
    figure === 'percent_change' ||
    figure === 'cagr';
  const isOfGrowth = tagsOf(tags, 'move').every(({ manner }) => /rate|growth|grew/.test(manner));
  return found.entry?.level && spansYears && isOfGrowth && (isWhole || isRanked)
    ? { ...found, ...known(found.entry.level) }
    : found;
}

export function resolvedIndicator(call: WorldCall, found: Identified<WorldEntry>): Resolution {
  const parse = asYearsIfAnnual(found.parse, worldOfferings(found.id, found.entry));
  const merged = merge(parse, call.arguments);
  const { id, entry } = asIndex(call, asLevel(call, asAmount(call, inOwnMoney(found)), merged), merged);
  if (parse.facts.places.some(({ codes }) => codes.every((code) => isWithinUS(code) && !isState(code))))
    throw new Refusal('This is published for countries, not for counties or cities.', parse);
  const placed = placesOf(call, parse);
  const states = placed.areas.filter(isWithinUS);
  if (states.length > 0)
    throw new Refusal(`world_economy has countries, not US states (${listOfAreas(states)}).`, parse);
  if (asksForecast(parse)) throw new Refusal('world_economy has no forecasts.', parse);
  if (parse.hints.everyState) throw new Refusal('world_economy has countries, not US states.', parse);
  if (parse.facts.asOf) throw new Refusal(NO_VINTAGES, parse);

  const isTrivial = placed.areas.join() === entry?.base && !termsOf(parse).includes(id);
  const offerings = isTrivial ? [] : worldOfferings(id, entry);
  const lacks = (title: string, where: string): string =>
    placed.areas.length > 0 ? `No source here has "${title}"${where}.` : `Name a country for "${title}".`;
  const notes = [...placed.notes, ...assumed(found.assumed && entry?.assumption)];
  const home = entry?.home ?? 'WLD';
  const covered = inCountries([{ id, entry, offerings }], { ...placed, notes }, merged, { home, lacks });

  // A plain question gets annual values. The call for newer ones is offered, if every place has some.
  const { areas, criteria } = covered.target;
  const finer = offerings.filter(({ frequency }) => frequency !== 'annual');
  const isAnnual = !criteria.alike && (criteria.frequency ?? 'annual') === 'annual' && finer.length < offerings.length;
  const hasNewer = entry && isAnnual && areas.every((code) => isOffered(finer, code));
  const next = hasNewer ? [callWith(call.tool, `latest ${entry.title}`, { countries: areas })] : [];
  return { ...honoured(call, { ...merged, ...covered }), next };
}

/** "Japan's GDP in yen" is in its local currency. A bare "dollars" is the US one, in Canada too. */
function inLocalCurrency({ request, facts: { places } }: Parse): Request | undefined {
  const own = places.length === 1 && currencyOfArea(places.flatMap(({ codes }) => codes).join());
  if (!own) return undefined;
  const { words } = request;
  const named = currenciesIn(words).find(({ from, codes }) => codes.includes(own) && words[from - 1]?.word === 'in');
  if (!named || named.codes.includes('USD')) return undefined;
  return excerpt(request, (at) => (at === named.from ? 'local currency' : !holds(named, at)));
}

export function settleWorldEconomy(call: WorldCall, [request]: Requests, tolerance: Tolerance): Resolution {
  function indicatorIn(words: Request): Identified<WorldEntry> {
    const found = identify(words, worldSearchable(), tolerance);
    if ('tied' in found && asksSize(found.parse)) return { ...known(SIZE), assumed: true, parse: found.parse };
    return required(found, call, worldSearchable());
  }
  const complete = (parse: Parse) => withImpliedSubject(parse) ?? inLocalCurrency(parse);
  return resolvedIndicator(call, orCompleted(withSources(call, request), indicatorIn, complete));
}
