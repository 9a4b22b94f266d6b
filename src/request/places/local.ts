// Counties, metro areas and cities among a request's words.
import type { Word } from '../word.js';
import { isState, lettersOf, type Meaning, meaningOfCode } from './area.js';
import { areaOf, localAreaOf } from './areas.js';
import { countiesNamed } from './counties.js';
import { gazetteer, keyOf } from './gazetteer.js';
import { areaByOtherName, type Metro, mayOpenCity, metrosNamed } from './metros.js';
import { CLIPPED_STATES } from './states.js';

/** A place, and the end of its words. */
interface Found {
  meaning: Meaning;
  to: number;
}

const LONGEST_NAME = 5;
const phrases = (text: string): string[][] => text.split('; ').map((phrase) => phrase.split(' '));

const COUNTY_WORDS = phrases(
  'county city; county town; county; parish; borough city; borough municipality; city and borough; borough; census area; municipality',
);
const METRO_WORDS = phrases(
  'metropolitan statistical area; metropolitan area; metro area; metro region; metropolitan; metro; msa; cbsa; necta; area',
);
const DIVISION_WORDS = phrases('metropolitan division; metro division; msad');
const CITY_WORDS = phrases('city proper; city limit; city; proper');
const BEFORE_METRO = phrases('greater; metro; metropolitan');
/** After these a city's name is part of a bank's or a company's. */
const OF_A_FIRM = /^(?:fed|stock|share|etf|inc|corp|corporation|ticker|earning)$/;

function endOfPhrase(words: Word[], at: number, all: string[][]): number | undefined {
  const phrase = all.find((one) => one.every((word, ahead) => words[at + ahead]?.word === word));
  return phrase && at + phrase.length;
}

const typedIn = (words: Word[], from: number, to: number): string =>
  words
    .slice(from, to)
    .map(({ typed }) => typed)
    .join(' ');

/** Where a name that starts at a word may end, the furthest first. */
function endsFrom(words: Word[], from: number): number[] {
  const ends: number[] = [];
  // Names are compared by their letters, so a number would pass as part of one.
  for (let to = from + 1; to <= from + LONGEST_NAME && /^\p{L}/u.test(words[to - 1]?.typed ?? ''); to++) {
    ends.unshift(to);
    if (/[,;]/.test(words[to]?.gap ?? '')) break;
  }
  return ends;
}

/** "Lake County in 2020" is not in Indiana. */
function postalAt(words: Word[], at: number): string | undefined {
  const { typed = '', gap = '' } = words[at] ?? {};
  const code = Object.hasOwn(CLIPPED_STATES, typed) ? CLIPPED_STATES[typed] : typed.toUpperCase();
  const isMarked = typed === code && (/[,(-]/.test(gap) || words.some((word) => /[a-z]/.test(word.typed)));
  const isSetOff = /[,(]/.test(gap) && (code === 'ME' || /[,)]/.test(words[at + 1]?.gap ?? ''));
  const isWord = /^(?:in|or|me)$/i.test(typed) && !isMarked && !isSetOff && at < words.length - 1;
  return !isWord && areaOf(`US-${code}`) ? code : undefined;
}

/** A state by its name or code. "NY-NJ-PA" is its first. */
export function stateAt(words: Word[], at: number): { state: string; to: number } | undefined {
  for (const to of endsFrom(words, at)) {
    const name = gazetteer().names.get(keyOf(words.slice(at, to).map(({ word }) => word)));
    const state = words[to - 1]?.word !== 'the' && name?.meaning.codes.find(isState);
    if (state) return { state: state.slice(3), to };
  }
  const state = postalAt(words, at);
  let to = at + 1;
  while (words[to]?.gap === '-' && areaOf(`US-${words[to]?.typed.toUpperCase()}`)) to++;
  return state ? { state, to } : undefined;
}

/** The state that a place is said to lie in. In "Austin, New York City" the next place is no state. */
function stateAfter(words: Word[], end: number): { state?: string; to: number } {
  const at = words[end]?.word === 'in' && !postalAt(words, end) ? end + 1 : end;
  const found = stateAt(words, at);
  const isNext = found && (endOfPhrase(words, found.to, COUNTY_WORDS) ?? endOfPhrase(words, found.to, CITY_WORDS));
  return found && !isNext ? found : { to: end };
}

function countyAt(words: Word[], from: number, before?: string): Found | undefined {
  const opening = words[from + 1]?.word === 'of' ? words[from]?.word : undefined;
  const isLed = opening === 'county' || opening === 'parish' || opening === 'city';
  const start = isLed ? from + 2 : from;
  for (const to of endsFrom(words, start)) {
    // "Ford Co." is a company, unless a state follows.
    const clipped = /^(?:co|cnty|cty)$/.test(words[to]?.word ?? '') && stateAt(words, to + 1) ? to + 1 : undefined;
    const ofCounty = isLed ? undefined : (endOfPhrase(words, to, COUNTY_WORDS) ?? clipped);
    const isCity = isLed ? opening === 'city' : !ofCounty;
    const end = ofCounty ?? (words[to]?.word === 'city' ? to + 1 : to);
    // Virginia's cities are counties by law, and go by their bare names.
    if (isCity && !/^(?:va|virginia)$/.test(words[end]?.word ?? '')) continue;
    if (/[,;]/.test(words[to]?.gap ?? '') && end > to) continue;
    const possessive = ofCounty && /^['’]s/.test(words[to]?.gap ?? '') ? 's' : '';
    const named = countiesNamed(typedIn(words, start, to) + possessive).filter((county) => county.isCity === isCity);
    if (named.length === 0) continue;
    const after = stateAfter(words, end);
    const state = after.state ?? before;
    // Only Louisiana has parishes, and only Alaska boroughs. Anyone may call either a county.
    const sort = isLed ? opening : words[to]?.word;
    const alike = named.filter(({ name }) => sort !== 'county' && name.toLowerCase().includes(` ${sort},`));
    const meant = state ? named.filter(({ states }) => states.includes(state)) : alike.length > 0 ? alike : named;
    const codes = meant.map(({ code }) => code);
    return codes.length > 0 ? { meaning: { codes, homonym: codes.length > 1 }, to: after.to } : undefined;
  }
  return undefined;
}

/** The end of "-Round Rock-Georgetown". A comma or "and" would make a list. */
function endOfCities(words: Word[], at: number, others: string[]): number {
  if (/[,;]/.test(words[at]?.gap ?? ',')) return at;
  const to = endsFrom(words, at).find((end) => others.includes(lettersOf(typedIn(words, at, end))));
  return to ? endOfCities(words, to, others) : at;
}

/** What is said before a city's name. */
interface Lead {
  state?: string;
  of?: 'metro' | 'city';
}

/** One metro area as a reading of the words after its chief city's name, which ends at `end`. */
function asMetro(words: Word[], end: number, metro: Metro, lead: Lead): Found | undefined {
  const cities = endOfCities(words, end, metro.others);
  const ofCity = cities === end ? endOfPhrase(words, end, CITY_WORDS) : undefined;
  const divided = (at: number): number | undefined => endOfPhrase(words, at, DIVISION_WORDS);
  const mark = (at: number): number => divided(at) ?? endOfPhrase(words, at, METRO_WORDS) ?? at;
  const named = ofCity ?? cities;
  const after = stateAfter(words, mark(named));
  const [state, to] = [after.state ?? lead.state, mark(after.to)];
  if (state && !metro.states.includes(state)) return undefined;
  if ((divided(named) ?? divided(after.to)) && !metro.isDivision) return undefined;
  // Only a metro area lies in several states.
  const isAcross = after.to > mark(named) + 1 && words[after.to - 1]?.gap === '-';
  const isWhole = isAcross || cities > end || mark(named) > named || to > after.to || lead.of === 'metro';
  if (isWhole) return { meaning: meaningOfCode(metro.code), to };
  // Kansas City, KS is another city than the chief one.
  const city = state && state !== metro.states[0] ? undefined : metro.city;
  if (!city || (metro.bare === 'unclear' && !state)) return undefined;
  if (ofCity || lead.of === 'city' || (metro.bare === 'state' && state)) return { meaning: meaningOfCode(city), to };
  const isFirm = words.slice(to, to + 3).some(({ word }, at) => OF_A_FIRM.test(word) && (at === 0 || word !== 'fed'));
  return metro.bare === 'state' || isFirm ? undefined : { meaning: { ...meaningOfCode(metro.code), city }, to };
}

function byOtherName(words: Word[], end: number, key: string): Found | undefined {
  const area = localAreaOf(areaByOtherName(key) ?? '');
  if (!area || OF_A_FIRM.test(words[end]?.word ?? '')) return undefined;
  const { state, to } = stateAfter(
    words,
    (area.code.startsWith('US-M') && endOfPhrase(words, end, METRO_WORDS)) || end,
  );
  return !state || area.states.includes(state) ? { meaning: meaningOfCode(area.code), to } : undefined;
}

/** The reading that takes the most words, and of those the first. */
const longest = (all: (Found | undefined)[]): Found | undefined =>
  all.reduce((best, one) => (one && one.to > (best?.to ?? 0) ? one : best), undefined);

function cityAt(words: Word[], from: number, state?: string): Found | undefined {
  const isCity = words[from]?.word === 'city' && words[from + 1]?.word === 'of';
  const start = isCity ? from + 2 : (endOfPhrase(words, from, BEFORE_METRO) ?? from);
  if (!mayOpenCity(words[start]?.typed ?? '')) return undefined;
  const lead: Lead = { state, of: isCity ? 'city' : start > from ? 'metro' : undefined };
  return longest(
    endsFrom(words, start).flatMap((end) => {
      const key = lettersOf(typedIn(words, start, end));
      return [...metrosNamed(key).map((metro) => asMetro(words, end, metro, lead)), byOtherName(words, end, key)];
    }),
  );
}

const COUNTY_SIGNS = new Set('county co cnty cty parish borough census municipality va virginia'.split(' '));

function mayOpenCounty(words: Word[], from: number): boolean {
  for (let at = from; at <= from + LONGEST_NAME; at++) if (COUNTY_SIGNS.has(words[at]?.word ?? '')) return true;
  return false;
}

function placeAt(words: Word[], from: number, state?: string): Found | undefined {
  const city = cityAt(words, from, state);
  const county = mayOpenCounty(words, from) ? countyAt(words, from, state) : undefined;
  // A metro division may be named after its chief county, which is still only that county.
  const saysCounty = words.slice(from, county?.to ?? from).some(({ word }) => word === 'county');
  return longest(saysCounty ? [county, city] : [city, county]);
}

/** The county, metro area or city whose name starts at a word. Its state may come first: "CA-San Diego". */
export function localAt(words: Word[], from: number): Found | undefined {
  const found = placeAt(words, from);
  const state = !found && words[from + 1]?.gap === '-' ? postalAt(words, from) : undefined;
  return state ? placeAt(words, from + 1, state) : found;
}
