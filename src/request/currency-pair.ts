import { split } from '../words/index.js';
import { conventionalPair, currenciesIn, currencyOf, currencyOfArea, type Mention } from './currencies.js';
import type { Span } from './facts.js';
import { holds } from './range.js';
import type { Request } from './request.js';
import { hasTag, tagOf } from './tags.js';
import { baseVocabulary } from './vocabulary.js';
import type { Word } from './word.js';

export interface PairRequest {
  /** Base then quote, as six letters. More than one when a name such as "peso" leaves a choice. */
  pairs: string[];
  /** The words gave the direction. If not, it is the market's. */
  directed: boolean;
  /** The recognisers' spans that still apply. */
  spans: Span[];
}

const SAYS_EXCHANGE = new Set(split('exchangerate fx currency'));
const ALLOWED = new Set([
  ...SAYS_EXCHANGE,
  ...split(
    `rate exchange price vs per cross spot 1 count worth cost convert conversion pair close reference
    nominal level equal buy strength noon onshore buying get mid fixing percent closed closing trade`,
  ),
]);
/** Names that are more often something else. They count only when joined to another currency. */
const SHY = /^(?:real|won|rand|sol|som|dong|lev|kip|zig|dollar|usd)$/;
const JOINS = /^(?:to|in|into|per|vs|versus|against)$/;

const wordsBetween = (words: Word[], a: Mention, b: Mention): string[] =>
  words.slice(a.to, b.from).map(({ word }) => word);

const isJoined = (words: Word[], a: Mention, b: Mention): boolean =>
  a.from === b.from ||
  wordsBetween(words, a, b).some((word) => JOINS.test(word)) ||
  /\//.test(words[b.from]?.gap ?? '');

/** In "Japanese yen (USD/JPY)" the joined pair gives the direction, and the third name only repeats one of them. */
function withoutGloss(words: Word[], mentions: Mention[]): Mention[] {
  const joins = mentions.flatMap((mention, at) =>
    at > 0 && isJoined(words, mentions[at - 1] as Mention, mention) ? at : [],
  );
  const pair = joins.length === 1 ? mentions.slice((joins[0] as number) - 1, (joins[0] as number) + 1) : mentions;
  const repeats = ({ codes }: Mention): boolean => pair.some((one) => one.codes.some((code) => codes.includes(code)));
  return mentions.every(repeats) ? pair : mentions;
}

/** "The dollar rate in Mexico" and "dollars to Indian money" name the second currency by its place. */
function namesCurrency(words: Word[], first: Mention, { from, to }: Span, rest: string[]): boolean {
  const asksPrice =
    rest.some((term) => /^(?:rate|price|worth|cost)$/.test(term)) ||
    /^how much (?:is|was) /.test(words.map(({ word }) => word).join(' '));
  return first.to <= from && (words[to]?.word === 'money' || (words[from - 1]?.word === 'in' && asksPrice));
}

/** What leads the first name, and what stands between the two, where the first is the one that the price is in. */
const QUOTE_FIRST: [lead: RegExp, between: RegExp][] = [
  [/^/, /\bper\b/],
  [/\bmany$/, /^/],
  // "The cost in yen of one dollar".
  [/\b(?:in|what)$/, /^(?:of|for|worth)\b(?!.*\b(?:against|vs|versus|to)\b)/],
  [/\bagainst(?: the)?$/, /^/],
  // "Yen for one dollar", where no amount leads the yen.
  [/^$|\b(?:the|of|much)$/, /\b(?:for|buy|to|in) (?:one|1|a|each)$/],
  // "The yen at 150 to the dollar".
  [/^/, /\b(?:below|above|under|over|past|hit|reach) \d+(?: \d+)? to the$/],
];

function isQuoteFirst(words: Word[], a: Mention, b: Mention): boolean {
  const lead = words.slice(0, a.from).map(({ word }) => word);
  const between = wordsBetween(words, a, b).join(' ');
  return QUOTE_FIRST.some(([before, among]) => before.test(lead.join(' ')) && among.test(between));
}

/** When the yen "falls below 155", the yen per dollar rise above it. */
function ofQuote(words: Word[], span: Span): Span {
  const threshold = tagOf(span.tags ?? [], 'threshold');
  const falls = /^(?:fall|fell|fallen|drop|dropped|dip|dipped|sink|sank)$/.test(words[span.from]?.word ?? '');
  return threshold?.relation === '<' && falls ? { ...span, tags: [{ ...threshold, relation: '>' }] } : span;
}

/** Reads a request that names currencies and nothing else. */
export function readPair({ words, spans }: Request): PairRequest | undefined {
  const mentions = currenciesIn(words).filter(
    ({ from, to }) => !spans.some((span) => holds(span, from) && span.to - span.from > to - from),
  );
  const named = withoutGloss(words, mentions);
  const others = spans.filter((span) => !mentions.some(({ from, to }) => from < span.to && to > span.from));
  const places = others.filter(({ role }) => role === 'place');
  if (named.length + places.length === 0) return undefined;
  const left = words.filter((_, at) => ![...mentions, ...others].some((taken) => holds(taken, at)));
  const rest = baseVocabulary()
    .read(left.filter(({ word }) => word !== 'per'))
    .map(({ word }) => word);
  const isByPlace =
    named.length === 1 && places.length === 1 && namesCurrency(words, named[0] as Mention, places[0] as Span, rest);
  if (!rest.every((term) => ALLOWED.has(term) || (isByPlace && term === 'money'))) return undefined;
  const saysExchange = isByPlace || rest.some((term) => SAYS_EXCHANGE.has(term));

  const ofPlaces = places.map(({ facts }) => currencyOfArea(facts.places?.[0]?.codes.join() ?? ''));
  if (ofPlaces.includes(undefined)) return undefined;
  const byPlace = ofPlaces.filter((code) => !named.some(({ codes }) => codes.includes(code as string))) as string[];
  const narrowed = named.map(({ codes }) =>
    codes.some((code) => ofPlaces.includes(code)) ? codes.filter((code) => ofPlaces.includes(code)) : codes,
  );
  const [first, second = ['USD'], third] = [...narrowed, ...byPlace.map((code) => [code])];
  if (!first || third || (byPlace.length > 0 && !saysExchange)) return undefined;

  const [a, b] = named as [Mention?, Mention?];
  if (a && b && wordsBetween(words, a, b).includes('or')) return undefined;
  const joined = a && b && isJoined(words, a, b);
  const isBare = (mention: Mention | undefined, pattern: RegExp): boolean =>
    mention !== undefined && mention.to - mention.from === 1 && pattern.test(words[mention.from]?.word ?? '');
  if (!joined && named.some((mention) => isBare(mention, /^real$/))) return undefined;
  const wordlike = a && currencyOf(words[a.from]?.typed.toUpperCase() ?? '')?.wordlike;
  if (!b && !saysExchange && places.length === 0 && (wordlike || isBare(a, SHY))) return undefined;

  const quoteFirst = a && b && isQuoteFirst(words, a, b);
  // "The yen rose" and "the yen's high" are of its own worth, whichever way markets quote it.
  const isOwnWorth =
    !saysExchange &&
    !rest.includes('rate') &&
    others.some(
      ({ tags = [] }) =>
        hasTag(tags, 'extreme', 'move') ||
        (hasTag(tags, 'comparative') && others.some(({ role }) => role === 'period')),
    );
  const directed = b !== undefined || (isByPlace && byPlace.length > 0) || isOwnWorth;
  const pairs = first.flatMap((one) =>
    second.flatMap((other) =>
      one === other
        ? []
        : (directed ? (quoteFirst ? [other, one] : [one, other]) : conventionalPair(one, other)).join(''),
    ),
  );
  if (pairs.length === 0) return undefined;
  const speaksOfQuote =
    a !== undefined &&
    !saysExchange &&
    !rest.includes('rate') &&
    first.includes(pairs[0]?.slice(3) ?? '') &&
    others.some(({ from, tags = [] }) => hasTag(tags, 'threshold') && from >= a.to && from < (b?.from ?? words.length));
  const applied = others.filter(({ role }) => role !== 'place');
  return { pairs, directed, spans: speaksOfQuote ? applied.map((span) => ofQuote(words, span)) : applied };
}
