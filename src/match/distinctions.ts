// What a set of words cannot tell apart. An entry may hold every word of a request, and still be its neighbour.

import type { Naming } from '../catalog/entry.js';
import { TRAVELLERS } from '../request/lexicon/english/around-places.js';
import { FILLER_NOUNS } from '../request/lexicon/english/grammar.js';
import { isVerbOfMove, tagsOf } from '../request/tags.js';
import { isMaturity } from '../request/terms/maturities.js';
import { isPercentage } from '../series/transform.js';
import type { Unit } from '../series/unit.js';
import { type Catalog, matchWords, split } from '../words/index.js';
import { type Parse, termsOf } from './parse.js';
import { isInTitleCase } from './titles.js';

type Candidate = Naming & { unit?: Unit };

/** An entry that holds all of a subject, with the terms of the `name` by which it was found. */
function fitOf(entry: Candidate, name: string[], parse: Parse, catalog: Catalog<Candidate>) {
  const words = parse.request.words.map(({ word }) => word);
  return {
    entry,
    name,
    parse,
    catalog,
    words,
    terms: termsOf(parse),
    isShare: entry.unit !== undefined && isPercentage(entry.unit.kind),
    isNamedAt: (at: number) =>
      parse.terms.some(({ word, start, end }) => at >= start && at < end && name.includes(word)),
    specificIn: (from: number, to = words.length) =>
      parse.terms.flatMap(({ word, start }) =>
        start >= from && start < to && !catalog.vocabulary.isKind(word) ? word : [],
      ),
  };
}
type Fit = ReturnType<typeof fitOf>;

/** "Service exports" are not the exports of goods and services. */
function isWholeForHalf({ entry, name, terms, catalog }: Fit): boolean {
  const halves = split('goods services').filter((half) => catalog.termsOf(entry).has(half) && !name.includes(half));
  return halves.length === 2 && halves.filter((half) => terms.includes(half)).length === 1;
}

const LENGTHS = new Map(
  Object.entries({ hourly: 'hour', daily: 'day', weekly: 'week', monthly: 'month', annual: 'year', yearly: 'year' }),
);

/** "Weekly earnings" are a week's, and not hourly earnings by the week. "Annual wage growth" is on the year. */
function isPerOtherLength({ entry, words, isNamedAt }: Fit): boolean {
  const per = entry.unit?.per ?? '';
  if (![...LENGTHS.values()].includes(per) || words.some((word) => (LENGTHS.get(word) ?? word) === per)) return false;
  const grows = words.some((word) => /^(?:growth|change|increase|gain|rise|inflation)$/.test(word));
  return words.some((word, at) => LENGTHS.has(word) && isNamedAt(at + 1) && (word === 'weekly' || !grows));
}

/** Where "unemployment level" is a count, "unemployment level of men" is no rate. */
function isRateForLevel({ parse, terms, catalog, isShare }: Fit): boolean {
  const level = parse.terms.findIndex(({ start }) => /^level$/i.test(parse.request.words[start]?.typed ?? ''));
  if (level < 1 || !isShare || terms.includes('rate')) return false;
  const plain = matchWords(terms.slice(level - 1, level + 1), catalog);
  return plain.status === 'match' && plain.name.includes('level') && plain.entry.unit?.kind === 'count';
}

/** The change in "the auto loan rate" is not the rate at which those loans changed. */
function isAmountForRate({ entry, name, parse, words, isNamedAt }: Fit): boolean {
  const isOwnRate = words.some((word, at) => word === 'rate' && isNamedAt(at - 1) && words[at + 1] !== 'of');
  const asksFigure =
    parse.tags.some(isVerbOfMove) || tagsOf(parse.tags, 'summary').some((tag) => tag.name === 'volatility');
  const isAmount = entry.unit?.kind === 'money' || entry.unit?.kind === 'count';
  return isAmount && isOwnRate && asksFigure && !name.some((term) => term === 'rate' || term === 'growth');
}

/** "The dollar index's volatility" is no volatility index. */
const isIndexOfVolatility = ({ name, words }: Fit): boolean =>
  name.includes('volatility') && /\bindex volatility\b|\bvolatility of .*\bindex\b/.test(words.join(' '));

const PROPORTION = /^(?:percent|percentage|pct|share|proportion|fraction)$/;

/** "Unemployed persons" are counted, unless the words ask for their share. */
function isRateForPeople({ words, terms, isShare }: Fit): boolean {
  const saysShare = terms.some((term) => PROPORTION.test(term) || /^(?:rate$|ratio$|per:)/.test(term));
  return (
    isShare &&
    !saysShare &&
    /\bunemployed (?:person|people)\b|\bmost (?:unemployed|children in)\b/.test(words.join(' '))
  );
}

/** "Where do Germany's refugees come from" asks for other countries. */
function isHostForOrigin({ words, terms }: Fit): boolean {
  const asksWhence = /\bfrom (?:wh|in )|\bfrom$/.test(words.join(' '));
  return asksWhence && terms.some((term) => TRAVELLERS.test(`${term}s`)) && !terms.includes('origin');
}

/** "Health spending as a share of government spending" is not government health spending as a share of GDP. */
function isOfOtherWhole({ entry, parse, catalog: { vocabulary }, words, specificIn }: Fit): boolean {
  const at = words.findLastIndex((word, one) => PROPORTION.test(word) && words[one + 1] === 'of');
  if (!entry.unit?.of || at < 0) return false;
  const close = parse.request.words.findIndex(({ gap }, one) => one > at && /[,)]/.test(gap));
  const [part, asked] = [specificIn(0, at), specificIn(at + 1, close < 0 ? undefined : close)];
  // "Women's share of parliament" only says where they sit.
  const isStated =
    parse.request.words[at]?.gap.includes('(') || words[at] !== 'share' || words.slice(at - 2, at).includes('as');
  if (part.length === 0 || !(isStated || part.includes(asked.at(-1) ?? ''))) return false;
  const [whole, own] = [
    vocabulary.terms(entry.unit.of),
    vocabulary.terms(`${entry.title} ${entry.names}`.replaceAll('|', ' ')),
  ];
  const isUnsaid = whole.some((term) => !asked.includes(term) && !vocabulary.isKind(term));
  return isUnsaid && asked.some((term) => !whole.includes(term) && own.includes(term));
}

const OF_WORKERS = 'of (?:the |all |us )*(?:(?:un)?employ(?:ed|ment)|jobless)';
const AMONG = RegExp(`${OF_WORKERS} (?:\\w+ ){0,3}(?:are|is|were|was) |share ${OF_WORKERS}(?:$| in | since )`);

/** The "share of the unemployed who are women" is not the share of women who are unemployed. */
function isRateForMakeup({ entry, words, isShare, specificIn }: Fit): boolean {
  const isOfThem = /employ/i.test(entry.unit?.of ?? '') || /share|percent/i.test(entry.title ?? '');
  const asksShare = words.some((word) => PROPORTION.test(word)) && AMONG.test(words.join(' '));
  return isShare && asksShare && !isOfThem && specificIn(0).length > 1;
}

/** A title says when it is of a share. The percent of "Top 1%" does not. */
function isShareForAmount({ entry, parse: { request }, catalog, words, terms, isShare }: Fit): boolean {
  if (!isShare || !isInTitleCase(request.text) || words.some((word) => /^(?:rate|ratio|to)$/.test(word))) return false;
  if (words.some((word, at) => PROPORTION.test(word) && !/^\d/.test(words[at - 1] ?? ''))) return false;
  const leadsWithWhole =
    request.text.includes(':') && catalog.vocabulary.terms(entry.unit?.of ?? '').includes(terms[0] ?? '');
  return leadsWithWhole || (words[0] === 'total' && /\bshare\b/i.test(entry.title ?? ''));
}

/** Billions of anything are not each person's. */
function isEachForAll({ entry, terms }: Fit): boolean {
  const saysEach = terms.some((term) => /^(?:per:|capita$|rate$)/.test(term));
  return /people|person/.test(entry.unit?.per ?? '') && !saysEach && terms.some((term) => term.endsWith('illion'));
}

/** "Total and core PCE" and "GDP and real GDP" hold only the words of the second, but ask for both. */
function isOneOfTwo({ entry, name, parse: { request }, catalog, words, isNamedAt, specificIn }: Fit): boolean {
  const isPlain = (at: number): boolean => /^(?:total|overall|headline|aggregate|item)$/.test(words[at] ?? '');
  function repeatsName(at: number): boolean {
    const sides = [specificIn(0, at), specificIn(at)];
    if (!name.some((term) => sides.every((side) => side.includes(term)))) return false;
    const named = sides.map((side) => matchWords(side, catalog)).flatMap((one) => ('entry' in one ? one.entry : []));
    return new Set(named).size === 2;
  }
  function joinsTwo(at: number): boolean {
    const after = words[at + 1] === 'all' ? at + 2 : at + 1;
    const namesTwo =
      (isPlain(at - 1) && isNamedAt(at + 1)) ||
      (isNamedAt(at - 1) && (isPlain(after) || words[after] === 'per')) ||
      repeatsName(at);
    const own = split(`${entry.title} ${entry.names} ${entry.also}`).join(' ');
    return namesTwo && !own.includes(`${words[at - 1]} and ${words[at + 1]}`);
  }
  // A title's commas part its qualifiers, and make no list.
  const mayList = !/[(:;]/.test(request.text) && !isInTitleCase(request.text);
  // With nothing between them, two names show by a word that stands twice: "GDP growth GDP per capita".
  const isTwice = (all: string[], word = ''): boolean => all.indexOf(word) < all.lastIndexOf(word);
  const repeats = (at: number): boolean =>
    isNamedAt(at) && isTwice(words.slice(0, at + 1), words[at]) && !isTwice(split(entry.title ?? ''), words[at]);
  return request.words.some(
    ({ word, gap }, at) =>
      (mayList && (/[,/]/.test(gap) || repeats(at)) && repeatsName(at)) ||
      (/^(?:and|&|or)$/.test(word) && joinsTwo(at)),
  );
}

/** "The 10 year" is a bond. "12 months" is a length of time. */
function isBondForLength({ parse: { facts, terms, request }, words }: Fit): boolean {
  const isPlural = (at: number) =>
    facts.places.length === 0 && /(?:month|year)s$/i.test(request.words[at]?.typed ?? '');
  return terms.every(({ word, start, end }) => isMaturity(word) && (words[start] === '12' || isPlural(end - 1)));
}

/** "Citi Trends stock" is not Citi's: between a name and "stock", a noun is more of the name. */
function isStartOfLongerName({ entry, words, isNamedAt }: Fit): boolean {
  const endsName = (at: number): boolean => /^(?:stock|share|inc|corp|corporation|ltd|plc)$/.test(words[at] ?? '');
  const nouns = words.filter((word, at) => FILLER_NOUNS.includes(word) && isNamedAt(at - 1) && endsName(at + 1));
  return 'proper' in entry && nouns.some((noun) => !split(entry.title ?? '').includes(noun));
}

const CONFUSIONS = [
  isWholeForHalf,
  isPerOtherLength,
  isRateForLevel,

  isAmountForRate,
  isIndexOfVolatility,
  isRateForPeople,
  isHostForOrigin,
  isOfOtherWhole,
  isRateForMakeup,
  isShareForAmount,
  isEachForAll,
  isOneOfTwo,
  isBondForLength,
  isStartOfLongerName,
];

/** Whether the order of the words, or the entry's unit, shows that another series is meant. */
export function isNeighbour(...found: Parameters<typeof fitOf>): boolean {
  const fit = fitOf(...found);
  return CONFUSIONS.some((confuses) => confuses(fit));
}
