// Ways of asking that stand for plainer ones.

import { measuresIn } from '../match/accounts/item.js';
import { instrumentIn } from '../match/company-topics.js';
import { putTo, resolutionIn } from '../match/settle.js';
import { SYMBOLS } from '../match/tools/symbols.js';
import { currenciesIn } from '../request/currencies.js';
import { excerpt } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { anyHolds, holds, type Range } from '../request/range.js';
import { cuesOf, type Request, readRequest, recognised } from '../request/request.js';
import { tagOf } from '../request/tags.js';
import type { Word } from '../request/word.js';
import { isJoin, piecesOf } from './pieces.js';
import {
  areAmong,
  cuesWith,
  isKind,
  lineOf,
  periodsIn,
  placesIn,
  rangesOf,
  says,
  spansWith,
  termsIn,
  termsOutside,
  without,
  wordAt,
} from './tagged.js';

/** In "growth and inflation", growth is a subject of its own: that of GDP. */
function withGrowthNamed(request: Request): Request | undefined {
  const growths = spansWith(request, 'move:growth', 'move:rate');
  if (growths.length === 0 || !says(request, 'inflation', 'unemployment') || says(request, 'gdp')) return undefined;
  const named = piecesOf(request).flatMap((piece) => piece.named);
  const pivots = cuesWith(request, 'than', 'side');
  const parts = (at: number): boolean =>
    isJoin(request, at) || anyHolds(pivots, at) || /,/.test(request.words[at]?.gap ?? '');
  const followsPivot = (at: number): boolean =>
    pivots.some(({ to }) => to <= at && /^(?:its|the|their|)$/.test(lineOf(request, to, at)));
  const opens = ({ from, to }: Span): boolean =>
    parts(from) || isJoin(request, from - 1) || followsPivot(from) || (parts(to) && !named.includes(from - 1));
  const closes = ({ to }: Span): boolean => (parts(to) || !named.includes(to)) && wordAt(request, to) !== 'of';
  const alone = growths.find((span) => opens(span) && closes(span));
  return alone && excerpt(request, (at) => at !== alone.from || `GDP ${wordAt(request, at)}`);
}

/** Several currencies "against the dollar" are each in dollars, as they are without those words. */
function withoutDollarQuote(request: Request): Request | undefined {
  const all = currenciesIn(request.words);
  const lead = ({ from }: Range): number => from - 1 - Number(wordAt(request, from - 1) === 'the');
  const quote = all.find((one) => one.codes.includes('USD') && wordAt(request, lead(one)) === 'against');
  if (!quote || all.length < 3 || !spansWith(request, 'move', 'extreme')[0]) return undefined;
  return without(request, [{ from: lead(quote), to: quote.to }]);
}

/** "Which company is higher, Apple or Microsoft" ranks only those that it names. */
function withoutSort(request: Request): Request | undefined {
  const sort = spansWith(request, 'places:others').find(({ from }) => wordAt(request, from) === 'which');
  return sort && says(request, 'or') ? without(request, [{ from: sort.from + 1, to: sort.to }]) : undefined;
}

/** What grows "by 2030" grows from this year to that one. */
function withStartNamed(request: Request): Request | undefined {
  const [end, another] = periodsIn(request);
  const isAhead = end && !another && (end.facts.window?.start ?? '') > request.today;
  const moves = spansWith(request, 'move:grew', 'move:rose', 'move:change', 'move:added').length > 0;
  if (!isAhead || !moves || wordAt(request, end.from - 1) !== 'by' || wordAt(request, end.from) === 'in')
    return undefined;
  return recognised(excerpt(request, (at) => at !== end.from - 1 || `forecast from ${request.today.slice(0, 4)} to`));
}

/** Beside another central bank, the Fed is that of the US, so that their rates are one measure. */
function withFedPlaced(request: Request): Request | undefined {
  const terms = termsIn(request);
  const fed = terms.find(({ word }) => word === 'fed');
  const isOfRates = areAmong(terms, 'fed centralbank policy interest rate difference spread gap');
  if (!fed || !isOfRates || placesIn(request).length === 0 || !says(request, 'central')) return undefined;
  return excerpt(request, (at) => (at === fed.start ? 'US central bank' : !holds(fed, at)));
}

/** In "youth unemployment vs the overall rate", the second is of the same thing. */
function withWholeNamed(request: Request): Request | undefined {
  const [pivot] = cuesWith(request, 'versus', 'than', 'side').filter(({ from }) => from > 0);
  const terms = pivot ? termsOutside(request, [...request.spans, pivot]) : [];
  const [whole, ...others] = terms.filter(({ start }) => start >= (pivot?.to ?? 0));

  const named = terms.findLast((term) => term.end <= (pivot?.from ?? 0) && !isKind(term));
  // So is "the national average", where the first is of no place.
  const [nation, another] = placesIn(request);
  const isNation =
    !whole &&
    !spansWith(request, 'places')[0] &&
    pivot &&
    nation &&
    !another &&
    /^(?:(?:to|with) ?)?(?:the)?$/.test(lineOf(request, pivot.to, nation.from)) &&
    nation.from >= pivot.to &&
    nation.facts.places?.[0]?.codes.join() === 'USA';
  const own = isNation
    ? { from: nation.from, to: nation.to + Number(wordAt(request, nation.to) === 'average') }
    : whole;
  if (!own || !named || !(isNation || (whole?.word === 'total' && others.every(isKind)))) return undefined;
  return excerpt(request, (at) =>
    at === own.from ? `overall ${lineOf(request, named.start, named.end)}` : !holds(own, at),
  );
}

/** In "Q4 and full year 2024", the quarter is that year's. */
function withQuarterDated(request: Request): Request | undefined {
  const periods = periodsIn(request);
  const lines = periods.map(({ from, to }) =>
    lineOf(request, from, to).replace(/^(?:(?:in|for|the|full|whole|year) )+/, ''),
  );
  const quarter = periods.find((_, at) => /^(?:q [1-4]|(?:first|second|third|fourth) quarter)$/.test(lines[at] ?? ''));
  const year = lines.find((line) => /^(?:(?:fy|fiscal|fiscal year) \d+|\d{4})$/.test(line));
  const isListed = periods.length === 2 && /^(?:and|&)\b/.test(lineOf(request, periods[0]?.to));
  if (!quarter || !year || !isListed) return undefined;
  return recognised(excerpt(request, (at) => at !== quarter.to - 1 || `${wordAt(request, at)} ${year}`));
}

/** Beside a total of a company's accounts, its dividends are all that it paid, and not one share's. */
function withDividendsPaid(request: Request): Request | undefined {
  const own = request.words.findIndex(({ word }) => word === 'dividend');
  const items = own < 0 ? [] : measuresIn(request).filter(({ from, to }) => from !== own || to > own + 1);
  const areTotals = items.every(
    ({ measure }) => !('measure' in measure) && !/margin|ratio|return|share/.test(measure.title),
  );
  if (!items[0] || !areTotals || anyHolds(items, own) || /^(?:per|yield)$/.test(wordAt(request, own + 1)))
    return undefined;
  return instrumentIn(request) && excerpt(request, (at) => at !== own || 'dividends paid');
}

/** One country is "cheaper" than another by its price level, and not by its inflation. */
function withPriceLevelNamed(request: Request): Request | undefined {
  const dearer = spansWith(request, 'comparative').find(({ facts }) => facts.adds?.includes('price'));
  if (!dearer || placesIn(request).length < 2) return undefined;
  const terms = termsOutside(request, [...request.spans, ...cuesOf(request)]);
  if (!areAmong(terms, 'price live living life')) return undefined;

  const put = `price level index ${tagOf(dearer.tags ?? [], 'comparative')?.sign === 1 ? 'higher' : 'lower'}`;
  return recognised(excerpt(request, (at) => (at === dearer.from ? put : !anyHolds([dearer, ...terms], at))));
}

/** In "is India richer than China was in 2007" and "than China's 2007 level", the year is of the second alone. */
function withNowNamed(request: Request): Request | undefined {
  const [period, another] = request.spans.filter(({ facts }) => facts.window ?? facts.latest);
  const [pivot] = cuesWith(request, 'than', 'side');
  if (!pivot || !period?.facts.window?.end || period.facts.listed || another || period.from <= pivot.to)
    return undefined;
  const isPresent = /\b(?:is|are|has|have|doe|do)\b/.test(lineOf(request, 0, pivot.from));
  const isPast = /\b(?:was|were|had|did)\b/.test(lineOf(request, pivot.to, period.from));
  const isOwned = /^['’]s $/.test(request.words[period.from]?.gap ?? '') && /^\d/.test(wordAt(request, period.from));
  if (!isPresent || !(isPast || isOwned)) return undefined;
  const keeps = (at: number): boolean => at !== period.to || wordAt(request, at) !== 'level';
  return recognised(excerpt(request, (at) => (at === pivot.from ? `now ${wordAt(request, at)}` : keeps(at))));
}

/** Whether 2022's was "the highest since 1981" shows in the leading years from the one to the other. */
function withYearsRanked(request: Request): Request | undefined {
  const [year, since, another] = periodsIn(request);
  const extreme = spansWith(request, 'extreme').find(({ to }) => to === since?.from);
  if (!year || !extreme || !since || another || since.facts.window?.end || placesIn(request).length > 1)
    return undefined;
  const [first, last = ''] = [since, year].map((span) =>
    /^\w+ (\d{4})$|^(\d{4})$/
      .exec(lineOf(request, span.from, span.to))
      ?.slice(1)
      .join(''),
  );
  if (!first || first >= last || year.facts.window?.start !== `${last}-01-01` || !year.facts.window.end)
    return undefined;
  const put = `top 3 ${lineOf(request, extreme.from, extreme.to)} years from ${first} to ${last}`;
  return recognised(excerpt(request, (at) => (at === extreme.from ? put : !anyHolds([year, extreme, since], at))));
}

/** How well an economy did is how it grew, and not its size. */
function withEconomyJudged(request: Request): Request | undefined {
  const isJudged = says(request, 'judging') && spansWith(request, 'extreme').length > 0;
  const isDone = says(request, 'faring') || periodsIn(request)[0] || spansWith(request, 'step')[0];
  if (!isJudged || !isDone || spansWith(request, 'move', 'basis').length > 0) return undefined;
  const terms = termsIn(request);
  const last = terms.at(-1);
  if (!last || !areAmong(terms, 'economy gdp real')) return undefined;
  return recognised(excerpt(request, (at) => at !== last.end - 1 || `${request.words[at]?.typed} growth`));
}

/** The share of a group that is "in the labor force" is its participation, and not its share of the labor force. */
function withParticipationNamed(request: Request): Request | undefined {
  const force = rangesOf(request, 'laborforce')[0];
  const isOfGroup = /\b(?:percent|percentage|share|proportion|fraction) of .* (?:are|is|were|was) in the$/;
  if (!force || !isOfGroup.test(lineOf(request, 0, force.from))) return undefined;
  return excerpt(request, (at) => at !== force.to - 1 || `${wordAt(request, at)} participation`);
}

/** "Each American" is spelt out, so that a total with no series per head can be divided by the population. */
function withPerHeadSpelt(request: Request): Request | undefined {
  const { from = 0, to } = placesIn(request).find(({ facts }) => facts.adds?.includes('capita')) ?? {};
  if (!to || !/^(?:each|every)$/.test(wordAt(request, from))) return undefined;
  // Each one's "share of" a total is that too.
  const end = lineOf(request, to, to + 2) === 'share of' ? to + 2 : to;
  const put = `${request.words[to - 1]?.typed} per person`;
  return recognised(excerpt(request, (at) => (at === to - 1 ? put : at !== from && (at < to || at >= end))));
}

/** "Export Japan's GDP" and "return CPI for May" are orders. Only what is traded has a return, and not as "its price". */
function withoutOrder(request: Request): Request | undefined {
  const isReturn = (): unknown => !says(request, 'price', 'closing') && resolutionIn(putTo('price_history', request));
  const isOrder = /^return (?!(?:of|on|for|from|in|since|between|over|and) )/.test(lineOf(request))
    ? !isReturn()
    : /^(?:export|import|save|research|add|create) \S+['’]s /i.test(request.text);
  return isOrder ? without(request, [{ from: 0, to: 1 }]) : undefined;
}

/** In "HD, LOW and TGT" each is a ticker, though one is a word too. */
function withTickersMarked(request: Request): Request | undefined {
  const { words, spans, text } = request;
  const isListed = (typed = ''): boolean => /^[a-z]{1,5}$/i.test(typed) && SYMBOLS.listed(typed) !== undefined;
  const next = (at: number): number =>
    isJoin(request, at + 1) ? at + 2 : words[at + 1]?.gap.includes(',') ? at + 1 : -1;
  // Between two others, one needs either its capitals or its commas.
  const isBetween = ({ typed }: Word, at: number): boolean =>
    isListed(typed.toUpperCase()) &&
    anyHolds(spans, at) &&
    (isListed(typed)
      ? isListed(words[at - 1]?.typed) && isListed(words[at + 1]?.typed)
      : next(at - 1) === at && isListed(words[at - 1]?.typed) && isListed(words[next(at)]?.typed));
  const tickers = words.flatMap(({ typed }, at) => (/^[A-Z]+$/.test(typed) && isListed(typed) ? at : []));
  const joined = tickers.filter((at) => tickers.some((other) => next(at) === other || next(other) === at));
  const terms = joined.length > 0 ? termsIn(request) : [];
  const plain = joined.filter((at) => terms.some(({ word, start }) => start === at && word === wordAt(request, at)));
  const isMixed =
    plain.some((at) => wordAt(request, at).length > 1) && plain.length < joined.length && /[a-z]/.test(text);
  const listed = isMixed ? joined : words.flatMap((word, at) => (isBetween(word, at) ? at : []));
  if (listed.length === 0) return undefined;
  const starts = listed.flatMap((at) => (words[at]?.gap.endsWith('$') ? [] : words[at]?.start));
  return readRequest(
    text.replace(/\b[a-z]+/gi, (typed, at) => (starts.includes(at) ? `$${typed.toUpperCase()}` : typed)),
    request.today,
  );
}

/** On one day the yield curve is all its yields. Over time it is a spread. */
function withCurveWhole(request: Request): Request | undefined {
  const isOneDay = request.spans.some(({ facts: { window } }) => window?.start && window.start === window.end);
  if (!isOneDay || request.spans.some(({ tags }) => tags)) return undefined;
  const at = request.words.findIndex((_, from) => lineOf(request, from, from + 2) === 'yield curve');
  if (at < 0) return undefined;
  const isBare = areAmong(termsIn(request), 'treasury yield curve');
  return isBare && !says(request, 'whole') ? excerpt(request, (one) => one !== at || 'whole yield') : undefined;
}

export const REWORDINGS = [
  withCurveWhole,
  withTickersMarked,
  withoutOrder,
  withParticipationNamed,
  withPerHeadSpelt,
  withQuarterDated,
  withDividendsPaid,
  withPriceLevelNamed,
  withNowNamed,
  withYearsRanked,
  withEconomyJudged,
  withWholeNamed,
  withoutSort,
  withStartNamed,
  withFedPlaced,
  withGrowthNamed,
  withoutDollarQuote,
];

/** "5s30s" is the longer yield less the shorter. */
export function withCurveSpelt(request: Request): Request | undefined {
  const found = /\b(\d\d?)s(\d\d?)s\b/.exec(request.text);
  if (!found) return undefined;
  const { 0: typed, 1: short, 2: long, index } = found;
  const spelt = `${long} year treasury yield minus ${short} year treasury yield`;
  const offsets = request.words.map(({ start }) => start - index);
  return excerpt(request, (at) =>
    offsets[at] === 0 ? spelt : !anyHolds([{ from: 0, to: typed.length }], offsets[at] ?? 0),
  );
}
