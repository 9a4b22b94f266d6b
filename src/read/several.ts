// A list of subjects, with what they share: "gold and silver prices in 2020".

import { measuresIn } from '../match/accounts/item.js';
import type { Resolver } from '../match/matcher.js';
import { termsOf } from '../match/parse.js';
import { entriesOf, idOf, isPair, isStock, type Resolution, unitOf } from '../match/resolution.js';
import { isTraded } from '../match/scopes.js';
import { unlistedIds } from '../match/settle.js';
import { isInTitleCase, isLongTitle } from '../match/titles.js';
import { currenciesIn } from '../request/currencies.js';
import { excerpt } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { EXCLUDING } from '../request/lexicon/english/grammar.js';
import { OF_THE_US } from '../request/lexicon/english/home.js';
import { anyHolds, holds, type Range, wordsIn } from '../request/range.js';
import { PRICE_OPTIONS, SOURCE_NAMES } from '../request/recognisers/set-phrases.js';
import { findingsIn, type Request, typedText } from '../request/request.js';
import { InvalidRequest } from '../result/errors.js';
import { isPercentage } from '../series/transform.js';
import { split } from '../words/index.js';
import { type Draft, draftsOf, type List } from './drafts.js';
import { operationIn } from './operators.js';
import { isJoin, type Piece, piecesOf, spansOutsideNames } from './pieces.js';
import { type Subject, withoutRepeats } from './question.js';
import { kindOf, reaches } from './reach.js';
import { allOrNone, MOST_SUBJECTS, subjectOf } from './subject.js';
import { cuesWith, isTagged, lineOf, periodsIn, placesIn, rangesOf, says, spansWith, wordAt } from './tagged.js';

/** What the subjects of a list may share, in the order in which it is lent. */
const SORTS = ['period', 'place', 'transform', 'figure', 'unit', 'source', 'option'] as const;
type Sort = (typeof SORTS)[number];

/** In words. It is more than the longest title with a period, some places and a figure. */
const LONGEST_PIECE = 64;

const EXCLUDES = split(EXCLUDING);
const OF_A_SHARE = /stock|share|price|return|clos|perform|dividend|volume/;
const UNIT_WORDS = /^(?:percent|percentage|dollar|usd|spot|thousand|[mb]illion|trillion)$/;

const isGrowth = (span: Span): boolean => span.tags?.length === 1 && isTagged(span, 'move:growth', 'move:rate');

/** "The dividends of Apple and Microsoft", "the total return of SPY and QQQ". */
const isOption = (span: Span): boolean => Boolean(span.facts.field ?? span.facts.adjusted) || isQuotation(span);

/** "In euros", "in cents". */
const isQuotation = (span: Span): boolean =>
  span.to - span.from > 1 && (span.facts.currency !== undefined || isTagged(span, 'measure:cents'));

function sortOf(span: Span): Sort {
  if (span.facts.source) return 'source';
  if (isOption(span)) return 'option';
  if (span.role === 'period' || span.role === 'place' || span.role === 'unit') return span.role;
  return isTagged(span, 'basis', 'scaling') || isGrowth(span) ? 'transform' : 'figure';
}

/** What a span says, as the names of its facts and the kinds of its tags. */
const sayingsOf = ({ facts, tags = [] }: Span): string[] => [
  ...Object.entries(facts).flatMap(([key, value]) => (value === undefined ? [] : key)),
  ...tags.map(({ kind }) => (kind === 'extreme' ? 'summary' : kind)),
];

const isPlaced = (request: Request, spans: Span[], range: Range): boolean =>
  spans.some(({ role, from }) => role === 'place' && holds(range, from)) ||
  wordsIn(range).some((at) => OF_THE_US.test(wordAt(request, at)));

/** A stretch that needs a place, a period or a figure takes the others': "when did gold and silver peak". */
function listOf(request: Request, pieces: Piece[], spans: Span[], taken: Set<number>, resolve: Resolver): List {
  const places = spans.filter(({ role }) => role === 'place');
  const completing = [periodsIn({ spans }), spansWith({ spans }, 'extreme'), spansWith({ spans }, 'threshold')];
  function draft(range: Range, lent: number[] = []): Draft | undefined {
    const isInner = (at: number): boolean =>
      at > range.from && (pieces.some(({ from }) => from === at) || places.some(({ to }) => to === at));
    const isOwn = (at: number): boolean =>
      holds(range, at) && !taken.has(at) && (!isJoin(request, at) || isInner(at) || anyHolds(spans, at));
    const tried = (more: Span[]): Subject | undefined =>
      subjectOf(
        excerpt(request, (at) => isOwn(at) || lent.includes(at) || anyHolds(more, at)),
        resolve,
      );
    const where = isPlaced(request, spans, range) ? [] : places;
    const rest = completing.filter((giving) => !giving.some(({ from }) => holds(range, from))).flat();
    const subject = tried([]) ?? (where[0] && tried(where)) ?? (rest[0] && tried([...where, ...rest]));
    // A source's name is no subject, though alone it asks for that source's outlook.
    const isNamed = subject?.[0].reading.some(({ role }) => role !== 'filler' && role !== 'place' && role !== 'period');
    return subject && isNamed ? { range, lent, subject, borrows: lent.length > 0 } : undefined;
  }
  return { request, pieces, draft };
}

function modifiersOf({ request, pieces }: List): number[] {
  const named = pieces.flatMap((piece) => piece.named);
  const isAtEnd = ({ from, to }: Range): boolean =>
    named.every((at) => at < to) || (to - from > 1 && named.every((at) => at >= from));
  // In "real returns of", the word is of the figure.
  const isOfFigure = ({ to }: Range): boolean =>
    request.spans.some((span) => span.from === to && isTagged(span, 'move:return'));
  const real = rangesOf(request, 'real').filter((range) => isAtEnd(range) || isOfFigure(range));
  const perHead = pieces.length === 2 ? rangesOf(request, 'capita').filter(isAtEnd) : [];
  return [...real, ...perHead].flatMap(wordsIn);
}

const isOneSubject = ([a]: Subject, [b]: Subject): boolean => idOf(a) === idOf(b);

/** Gives each subject the others' spans of one sort, unless it has its own. Nothing, if one cannot take them. */
function sharing(list: List, spans: Span[], drafts: Draft[], sort: Sort): Draft[] | undefined {
  const { request, pieces, draft } = list;
  const [first, last] = [pieces[0], pieces.at(-1)] as [Piece, Piece];
  // "Russell 2000" names no year, but "Japan's exchange rate" still names a place.
  const isInName = (span: Span, { range, subject }: Draft): boolean =>
    holds(range, span.from) &&
    !(span.role === 'place' && isPair(subject[0])) &&
    subject[0].reading.some(({ role, words }) => role === 'subject' && words.includes(typedText(request, span)));
  const applied = spans.filter((span) => sayingsOf(span)[0] && !drafts.some((one) => isInName(span, one)));
  const free = applied.filter((span) => sortOf(span) === sort);
  const isOfDollar = drafts
    .slice(-1)
    .some(({ subject: [one] }) => isPair(one) || entriesOf(one).some(({ title }) => /\bdollar\b/i.test(title)));
  // Without its "in", "dollars" after a year would name that year's prices.
  const units = wordsIn(last)
    .filter((at) => sort === 'unit' && UNIT_WORDS.test(wordAt(request, at)) && !anyHolds(spans, at))
    // In "the Nikkei and USD/JPY" the dollar is the subject's.
    .filter((at) => !isOfDollar || !/dollar|usd/.test(wordAt(request, at)))
    .flatMap((at) => [at, ...[at - 2, at - 1].filter((one) => /^(?:in|current)$/.test(wordAt(request, one)))]);
  // "Adjusted for inflation" at either end, and "per capita" after two, are of all that can take them.
  const ends = sort === 'unit' ? modifiersOf(list) : [];
  function isShared(span: Span, one: Draft): boolean {
    const { borrows, subject, range } = one;
    if ((sort === 'figure' || span.facts.latest) && !reaches(list, applied, drafts, span, one)) return false;
    const own = free.filter(({ from }) => holds(range, from)).flatMap(sayingsOf);
    if (sort === 'figure') return !sayingsOf(span).some((key) => own.includes(key));
    if (own.length > 0 || (sort === 'place' && isPlaced(request, spans, range))) return false;
    // A rate of exchange is in its own currencies.
    if (sort === 'option' && isQuotation(span))
      return (
        isTraded(subject[0].call) &&
        !isPair(subject[0]) &&
        holds(last, span.from) &&
        !currenciesIn(request.words).some(({ from }) => holds(range, from))
      );
    if (sort === 'option')
      return (
        isTraded(subject[0].call) &&
        !/price|clos/.test(lineOf(request, range.from, range.to)) &&
        (span.from <= (first.named[0] ?? 0) || cuesWith(request, 'which').length > 0)
      );
    // In "US GDP and IMF inflation", the source is of its own subject alone.
    if (sort === 'source') return span.from <= (first.named[0] ?? 0) || span.to > (last.named.at(-1) ?? 0);
    // A share's price borrows its company from the accounts, but not their growth.
    const isOfOneName = borrows && !(isTraded(subject[0].call) && drafts.some(({ subject: [{ leaf }] }) => leaf));
    if (sort !== 'transform' || isOfOneName || span.to <= (first.named[0] ?? 0)) return true;
    // "M2 and CPI year over year" is of both, but "unemployment and CPI year over year" only of prices.
    const isRate = isPercentage(unitOf(subject[0])?.kind ?? 'price');
    // "Revenue and EPS growth" is of both too.
    const ids = drafts.flatMap(({ subject: [item] }) => (item.leaf && !item.madeOf?.step ? idOf(item) : []));
    // So is "job and wage growth", where "jobs and wage growth" is not.
    const [word, another] = pieces.flatMap(({ named }) =>
      named.filter((at) => holds(range, at)).map((at) => request.words[at]),
    );
    const [ending] = (drafts.at(-1) as Draft).subject;
    const isAttributive =
      !another &&
      last.named.length === 1 &&
      kindOf(subject[0], false) !== 'rate' &&
      word?.typed.toLowerCase() === word?.word &&
      isTraded(subject[0].call) === isTraded(ending.call) &&
      !lineOf(request, last.from, span.from).includes(word?.word ?? '');
    return (
      holds(last, span.from) && (!isGrowth(span) || isAttributive || new Set(ids).size === drafts.length) && !isRate
    );
  }
  const modified = (one: Draft): Draft => {
    const made = ends.some((at) => !holds(one.range, at)) ? draft(one.range, [...one.lent, ...ends]) : undefined;
    const isSame = made && drafts.some((other) => other !== one && isOneSubject(other.subject, made.subject));
    // Almost any amount can be divided by the population, so only a published figure per head is meant.
    const isMade = made?.subject[0].derive && says(request, 'capita', 'person');
    return made && !isSame && !isMade && kindOf(one.subject[0], false) !== 'rate'
      ? { ...made, borrows: one.borrows }
      : one;
  };
  return allOrNone(drafts.map(modified), (one) => {
    const more = [...free.filter((span) => isShared(span, one)).flatMap(wordsIn), ...units];
    if (more.every((at) => holds(one.range, at))) return one;
    const shared = draft(one.range, [...one.lent, ...more]);
    if (shared) return { ...shared, borrows: one.borrows };
    if (sort === 'option' && free[0])
      throw new InvalidRequest(
        `"${typedText(request, free[0])}" is not served for all of them. Ask for each by itself.`,
      );
    // Gold and a company have no place, and a rate is in no dollars.
    const [{ call, leaf }] = one.subject;
    return (/place|source/.test(sort) && (isTraded(call) || leaf)) || (sort === 'unit' && free.length === 0)
      ? one
      : undefined;
  });
}

/** In "inflation without food and gas", the gas is left out too, and is no second subject. */
function excludesNext(request: Request, { range }: Draft, next: Draft | undefined): boolean {
  const excluding = ({ from, to }: Range): number =>
    wordsIn({ from, to }).find((at) => EXCLUDES.includes(wordAt(request, at))) ?? -1;
  const from = excluding(range);
  if (!next || from < 0 || wordAt(request, next.range.from) !== 'and' || excluding(next.range) >= 0) return false;
  return !wordsIn({ from, to: range.to }).some((at) => isJoin(request, at));
}

/** `taken` are the words of an operation, which part the subjects too. */
export function severalSubjects(
  request: Request,
  resolve: Resolver,
  taken = new Set<number>(),
  pieces = piecesOf(request, taken),
): Subject[] | undefined {
  const isTooLong = pieces.length > MOST_SUBJECTS * 2 || pieces.some(({ from, to }) => to - from > LONGEST_PIECE);
  if (pieces.length < 2 || isTooLong) return undefined;
  // What follows ", in" or ", from" says where the figure is to be found.
  const isSource = ({ from }: Piece): boolean =>
    /,/.test(request.words[from]?.gap ?? '') &&
    /^(?:in|from) the$/.test(lineOf(request, from, from + 2)) &&
    !anyHolds(request.spans, from);
  if (pieces.some(isSource) && !placesIn(request)[1]) return undefined;
  if (taken.size === 0 && isLongTitle(request) && isInTitleCase(request.text)) return undefined;
  const spans = spansOutsideNames(request).filter(({ from }) => !taken.has(from));
  const list = listOf(request, pieces, spans, taken, resolve);
  const others = [...findingsIn(request, SOURCE_NAMES), ...findingsIn(request, PRICE_OPTIONS).filter(isOption)].filter(
    ({ from }) => !anyHolds(spans, from),
  );
  const drafts = SORTS.reduce((all, sort) => all && sharing(list, [...spans, ...others], all, sort), draftsOf(list));
  if (!drafts || drafts.length > MOST_SUBJECTS) return undefined;
  // Beside an item of the accounts, a company with no word for its share is not asked for its price.
  const isBare = ({ subject: [one], range }: Draft): boolean =>
    isStock(one) && !OF_A_SHARE.test(lineOf(request, range.from, range.to));
  if (measuresIn(request).length > 0 && drafts.some(isBare) && !drafts.every(isBare)) return undefined;
  if (drafts.some((one, at) => excludesNext(request, one, drafts[at + 1]))) return undefined;
  // One currency against another is a pair, and not the price of each in dollars.
  const isAgainstOne = drafts.every(({ subject }) => isPair(subject[0])) && says(request, 'against');
  if (isAgainstOne && currenciesIn(request.words).length === drafts.length) return undefined;
  // In "literacy, men vs women", the first piece only heads the list.
  const isHeading =
    drafts.length > 2 && drafts.slice(1).every(({ lent }) => pieces[0]?.named.every((at) => lent.includes(at)));
  return drafts.slice(Number(isHeading)).map(({ subject }) => subject);
}

/** "Inflation and core inflation" holds only the words of core inflation, but "food and beverages" is one name. */
export function hiddenList(request: Request, whole: Resolution, resolve: Resolver): Subject[] | undefined {
  const isCompared = cuesWith(request, 'versus', 'than').some(({ from }) => from > 0);
  if (!isCompared && !request.words.some(({ gap }, at) => isJoin(request, at) || /[,?]/.test(gap))) return undefined;
  // A currency pair is one subject with two names, and "the spread between the 10 and the 2 year" a series of its own.
  const isOfTwo = isPair(whole) || entriesOf(whole).some((entry) => 'pair' in entry);
  const { name = 'list' } = operationIn(request) ?? {};
  // A share of GDP may be one item of a list, unless the words are a title.
  const isItem = name === 'share' && says(request, 'gdp') && !/[:;(]/.test(request.text);
  if (isOfTwo || (name !== 'list' && !isItem)) return undefined;
  const spelt = (words: string): string => ` ${split(words).join(' ').replaceAll('&', 'and')} `;
  const own = spelt(
    entriesOf(whole)
      .flatMap(({ title, names, also }) => [title, names, also])
      .join(' '),
  );
  const isInName = (at: number): boolean => isJoin(request, at) && own.includes(spelt(lineOf(request, at - 1, at + 2)));
  const taken = isCompared && !isItem ? operationIn(request)?.taken : undefined;
  const pieces = piecesOf(request, taken);
  // In "GDP, exports" nothing makes the one a share of the other.
  const isBase = ({ named }: Piece): boolean =>
    named.map((at) => wordAt(request, at)).join() === unitOf(whole)?.of?.toLowerCase();
  const listsBase = pieces.some(isBase) && !says(request, 'ofShareOf');
  const item = pieces.find(({ listed, from }, at) => (listed || (listsBase && at > 0)) && !isInName(from));
  const subjects = withoutRepeats((item && severalSubjects(request, resolve, taken)) || []);
  // "Rent and inflation" is no rent inflation, though rent alone names nothing.
  const isUnsplit = item && subjects.length === 0 && !isInTitleCase(request.text);
  const other = isUnsplit ? resolve(excerpt(request, (at) => at > item.from)) : undefined;
  if (other?.reading.some(({ role }) => role === 'subject') && !unlistedIds(other)[0] && idOf(other) !== idOf(whole))
    throw new InvalidRequest('The words list subjects, and not each names a series. Name each in full.');
  // Pieces that differ only in their places are the whole.
  const keys = subjects.map(([one]) =>
    JSON.stringify([idOf(one), one.window, one.parse.tags, termsOf(one.parse).sort()]),
  );
  if (new Set(keys).size === 1 && subjects.every(([one]) => idOf(one) === idOf(whole)) && whole.target.areas.length > 1)
    return undefined;
  // A piece that is only guessed to be a ticker does not outweigh the whole.
  const isGuess = subjects.flat().some((one) => unlistedIds(one).some((id) => !id.endsWith('=X')));
  return subjects.length > 1 && !isGuess ? subjects : undefined;
}
