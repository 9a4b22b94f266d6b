// What a set of words cannot tell apart. An entry may hold every word of a request, and still be its neighbour.
import type { Naming } from '../catalog/entry.js';
import { isMaturity } from '../request/terms/maturities.js';
import { isPercentage } from '../series/transform.js';
import type { Unit } from '../series/unit.js';
import { type Catalog, matchWords, split, type Term } from '../words/index.js';
import { type Parse, termsOf } from './parse.js';
import { isInTitleCase } from './titles.js';

type Candidate = Naming & { unit?: Unit };

/** An entry that holds all of a subject, with the terms of the name by which it was found. */
interface Fit {
  entry: Candidate;
  name: string[];
  parse: Parse;
  catalog: Catalog<Candidate>;
}

const wordAt = ({ request }: Parse, at: number): string => request.words[at]?.word ?? '';

const positionsOf = ({ request }: Parse, pattern: RegExp): number[] =>
  request.words.flatMap(({ word }, at) => (pattern.test(word) ? at : []));

/** The subject's specific terms among some of its words. */
const specificIn = ({ parse, catalog }: Fit, from: number, to = Number.POSITIVE_INFINITY): string[] =>
  parse.terms.flatMap(({ word, start }) =>
    start >= from && start < to && !catalog.vocabulary.isKind(word) ? word : [],
  );

const isNamedAt = ({ parse, name }: Fit, at: number): boolean =>
  parse.terms.some(({ word, start, end }) => at >= start && at < end && name.includes(word));

const HALVES = split('goods services');

/** "Service exports" are not the exports of goods and services. */
function isWholeForHalf({ entry, name, parse, catalog }: Fit): boolean {
  const isWhole = HALVES.every((half) => catalog.termsOf(entry).has(half) && !name.includes(half));
  return isWhole && HALVES.filter((half) => termsOf(parse).includes(half)).length === 1;
}

const LENGTHS: Record<string, string> = {
  hourly: 'hour',
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
  annual: 'year',
  yearly: 'year',
};

/** "Weekly earnings" are a week's, and not hourly earnings by the week. "Annual wage growth" is on the year. */
function isPerOtherLength(fit: Fit): boolean {
  const { words } = fit.parse.request;
  const per = fit.entry.unit?.per ?? '';
  if (!Object.values(LENGTHS).includes(per) || words.some(({ word }) => word === per || LENGTHS[word] === per))
    return false;
  const grows = words.some(({ word }) => /^(?:growth|change|increase|gain|rise|inflation)$/.test(word));
  return words.some(
    ({ word }, at) => Object.hasOwn(LENGTHS, word) && isNamedAt(fit, at + 1) && (word === 'weekly' || !grows),
  );
}

/** Where "unemployment level" is a count, "unemployment level of men" is no rate. */
function isRateForLevel({ entry, parse, catalog }: Fit): boolean {
  const level = parse.terms.findIndex(({ start }) => /^level$/i.test(parse.request.words[start]?.typed ?? ''));
  const terms = termsOf(parse);
  if (level < 1 || !entry.unit || !isPercentage(entry.unit.kind) || terms.includes('rate')) return false;
  const plain = matchWords(terms.slice(level - 1, level + 1), catalog);
  return plain.status === 'match' && plain.name.includes('level') && plain.entry.unit?.kind === 'count';
}

const PROPORTION = /^(?:percent|percentage|pct|share|proportion|fraction)$/;

/** "Unemployed persons" are counted, unless the words ask for their share. */
function isRateForPeople({ entry, parse }: Fit): boolean {
  const isCounted = positionsOf(parse, /^unemployed$/).some((at) => /^(?:person|people)$/.test(wordAt(parse, at + 1)));
  const saysShare = termsOf(parse).some((term) => PROPORTION.test(term) || /^(?:rate$|ratio$|per:)/.test(term));
  return isCounted && !saysShare && entry.unit !== undefined && isPercentage(entry.unit.kind);
}

/** "Health spending as a share of government spending" is not government health spending as a share of GDP. */
function isOfOtherWhole(fit: Fit): boolean {
  const { entry, name, parse, catalog } = fit;
  const at = positionsOf(parse, PROPORTION).findLast((one) => wordAt(parse, one + 1) === 'of');
  if (!entry.unit?.of || at === undefined) return false;
  const { words } = parse.request;
  const close = words.findIndex(({ gap }, one) => one > at && /[,)]/.test(gap));
  const [part, asked] = [specificIn(fit, 0, at), specificIn(fit, at + 1, close < 0 ? undefined : close)];
  // "Women's share of parliament" only says where they sit.
  const isStated = words[at]?.gap.includes('(') || [1, 2].some((back) => wordAt(parse, at - back) === 'as');
  if (part.length === 0 || asked.length === 0 || !(isStated || part.includes(asked.at(-1) ?? ''))) return false;
  const [whole, titled] = [catalog.vocabulary.terms(entry.unit.of), catalog.vocabulary.terms(entry.title ?? '')];
  const isUnsaid = whole.some((term) => !asked.includes(term) && !catalog.vocabulary.isKind(term));
  return isUnsaid && asked.some((term) => !whole.includes(term) && (titled.includes(term) || name.includes(term)));
}

/** A title says when it is of a share. The percent of "Top 1%" does not. */
function isShareForAmount({ entry, parse, catalog }: Fit): boolean {
  const { words, text } = parse.request;
  if (!entry.unit || !isPercentage(entry.unit.kind) || !isInTitleCase(text)) return false;
  const saysShare = words.some(
    ({ word }, at) => (PROPORTION.test(word) && !/^\d/.test(wordAt(parse, at - 1))) || /^(?:rate|ratio|to)$/.test(word),
  );
  const [first = ''] = termsOf(parse);
  const leadsWithWhole = text.includes(':') && catalog.vocabulary.terms(entry.unit.of ?? '').includes(first);
  const isTotal = wordAt(parse, 0) === 'total' && /\bshare\b/i.test(entry.title ?? '');
  return !saysShare && (leadsWithWhole || isTotal);
}

/** Billions of anything are not each person's. */
function isEachForAll({ entry, parse }: Fit): boolean {
  const terms = termsOf(parse);
  const saysEach = terms.some((term) => term.startsWith('per:') || term === 'capita' || term === 'rate');
  return /people|person/.test(entry.unit?.per ?? '') && !saysEach && terms.some((term) => term.endsWith('illion'));
}

const JOIN = /^(?:and|&|or)$/;
const PLAIN_VARIANT = /^(?:total|overall|headline|aggregate|item)$/;

/** "Total and core PCE" and "GDP and real GDP" hold only the words of the second, but ask for both. */
function isOneOfTwo(fit: Fit): boolean {
  const { entry, name, parse, catalog } = fit;
  const entryOf = (terms: string[]): Candidate | undefined => {
    const match = matchWords(terms, catalog);
    return match.status === 'match' ? match.entry : undefined;
  };
  const isPlain = (at: number): boolean => PLAIN_VARIANT.test(wordAt(parse, at));
  const isOwn = (at: number): boolean =>
    split(`${entry.title} ${entry.names} ${entry.also}`)
      .join(' ')
      .includes(`${wordAt(parse, at - 1)} and ${wordAt(parse, at + 1)}`);
  function namesTwo(at: number): boolean {
    const after = wordAt(parse, at + 1) === 'all' ? at + 2 : at + 1;
    return (isPlain(at - 1) && isNamedAt(fit, at + 1)) || (isNamedAt(fit, at - 1) && isPlain(after)) || repeatsName(at);
  }
  function repeatsName(at: number): boolean {
    const [left, right] = [specificIn(fit, 0, at), specificIn(fit, at)];
    if (!name.some((term) => left.includes(term) && right.includes(term))) return false;
    const [one, other] = [entryOf(left), entryOf(right)];
    return Boolean(one && other && one !== other && [one, other].includes(entry));
  }
  // A title's commas part its qualifiers, and make no list.
  const { text, words } = parse.request;
  const isListed =
    !/[(:;]/.test(text) && !isInTitleCase(text) && words.some(({ gap }, at) => /[,/]/.test(gap) && repeatsName(at));
  return isListed || positionsOf(parse, JOIN).some((at) => namesTwo(at) && !isOwn(at));
}

/** "The 10 year" is a bond. "12 months" is a length of time. */
function isBondForLength({ parse: { facts, terms, request } }: Fit): boolean {
  const isPeriod = ({ word, start, end }: Term): boolean =>
    isMaturity(word) &&
    (request.words[start]?.word === '12' ||
      (facts.places.length === 0 && /(?:month|year)s$/i.test(request.words[end - 1]?.typed ?? '')));
  return terms.every(isPeriod);
}

const FILLER_NOUN =
  /^(?:trend|data|series|view|graph|table|measure|metric|source|track|report|figure|stat|info|check)$/;

/** "Citi Trends stock" is not Citi's: between a name and "stock", a noun is more of the name. */
function isStartOfLongerName(fit: Fit): boolean {
  const { entry, parse } = fit;
  const endsName = (at: number): boolean => /^(?:stock|share|inc|corp|corporation|ltd|plc)$/.test(wordAt(parse, at));
  const isOwn = (at: number): boolean => split(entry.title ?? '').includes(wordAt(parse, at));
  return (
    'proper' in entry &&
    positionsOf(parse, FILLER_NOUN).some((at) => isNamedAt(fit, at - 1) && endsName(at + 1) && !isOwn(at))
  );
}

const CONFUSIONS = [
  isWholeForHalf,
  isPerOtherLength,
  isRateForLevel,
  isRateForPeople,
  isOfOtherWhole,
  isShareForAmount,
  isEachForAll,
  isOneOfTwo,
  isBondForLength,
  isStartOfLongerName,
];

/** Whether the order of the words, or the entry's unit, shows that another series is meant. */
export const isNeighbour = (fit: Fit): boolean => CONFUSIONS.some((confuses) => confuses(fit));
