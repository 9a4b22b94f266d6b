// Ways of asking that stand for a plainer question.
import { isCounting } from '../../figures/index.js';
import { currenciesIn } from '../currencies.js';
import { excerpt, joined } from '../excerpt.js';
import { mergeFacts, type Span } from '../facts.js';
import { holds } from '../range.js';
import { type Request, readRequest } from '../request.js';
import type { Word } from '../words.js';
import { isJoin, piecesOf } from './pieces.js';

/** In "growth and inflation", growth is a subject of its own: that of GDP. */
function withGrowthNamed(request: Request): Request | undefined {
  const { words, spans } = request;
  if (!spans.some(({ facts }) => facts.transform === 'growth')) return undefined;
  const named = new Set(piecesOf(request, new Set()).flatMap((piece) => piece.named));
  const parts = (at: number): boolean => isJoin(request, at) || /,/.test(words[at]?.gap ?? '');
  const standsAlone = ({ from, to }: Span): boolean =>
    (parts(from) || isJoin(request, from - 1) || (parts(to) && !named.has(from - 1))) &&
    (parts(to) || !named.has(to)) &&
    words[to]?.word !== 'of';
  const growth = spans.find((span) => span.facts.transform === 'growth' && standsAlone(span));
  const isMacro =
    words.some(({ word }) => /^(?:inflation|unemployment)$/.test(word)) && !words.some(({ word }) => word === 'gdp');
  return growth && isMacro ? excerpt(request, (at) => at !== growth.from || `GDP ${words[at]?.word}`) : undefined;
}

/** "5s30s" is the longer yield less the shorter. */
export function withCurveSpelt(request: Request): Request | undefined {
  const found = /\b(\d\d?)s(\d\d?)s\b/.exec(request.text);
  if (!found) return undefined;
  const { 0: typed, 1: short, 2: long, index } = found;
  return excerpt(request, (at) => {
    const { start } = request.words[at] as Word;
    if (start === index) return `${long} year treasury yield minus ${short} year treasury yield`;
    return start < index || start >= index + typed.length;
  });
}

const isFree = ({ spans }: Request, at: number): boolean => !spans.some((span) => holds(span, at));

const SIDES: Record<string, string> = {
  above: 'above',
  exceed: 'above',
  exceeded: 'above',
  outpace: 'above',
  outpaced: 'above',
  higher: 'above',
  overtake: 'above',
  overtook: 'above',
  pass: 'above',
  passed: 'above',
  surpass: 'above',
  surpassed: 'above',
  below: 'below',
  lower: 'below',
};

const asksOccasion = ({ facts }: Span): boolean => Boolean(facts.occurrence || facts.statistics?.some(isCounting));

/** "When was A last above B" and "how many months was A below B" ask it of their difference and zero. */
function withDifferenceCrossing(request: Request): Request | undefined {
  const { words, spans, today } = request;
  if (!spans.some(({ facts }) => facts.when || facts.statistics || facts.occurrence) && words[1]?.word !== 'time')
    return undefined;
  const pivot = words.findIndex(({ word }, at) => Object.hasOwn(SIDES, word) && isFree(request, at));
  if (pivot < 0 || spans.some(({ facts }) => facts.threshold)) return undefined;
  const order = words.findIndex(({ word }, at) => /^(?:first|last)$/.test(word) && at < pivot && isFree(request, at));
  const isPassing = /^(?:overt|(?:sur)?pass)/.test(words[pivot]?.word ?? '');
  const isCrossing = isPassing || /^(?:go|went|rise|rose|fall|fell)$/.test(words[pivot - 1]?.word ?? '');
  if (order < 0 && !isCrossing && !spans.some(asksOccasion)) return undefined;
  const isAsking = (at: number): boolean =>
    spans.some((span) => holds(span, at) && (asksOccasion(span) || span.facts.when));
  const isSpent = (at: number): boolean =>
    at === order ||
    (at === pivot - 1 && isCrossing && !isPassing) ||
    (at === order + 1 && words[at]?.word === 'time') ||
    (at === pivot + 1 && words[at]?.word === 'than');
  const difference = excerpt(request, (at) => (at === pivot ? 'minus' : !isAsking(at) && !isSpent(at)));
  const level = `was ${words[order]?.word ?? ''} ${SIDES[words[pivot]?.word ?? '']} 0`;
  return joined(difference, excerpt(request, isAsking), readRequest(level, today));
}

/** "Which of gold and silver gained the most" asks for each one's whole change, and not for its best month. */
function withoutChoosing(request: Request): Request | undefined {
  const { words, spans } = request;
  const superlative = spans.find(({ facts }) => facts.extremes && !facts.inTime);
  if (!superlative || !/^(?:which|who)$/.test(words[0]?.word ?? '')) return undefined;
  const { moves, window, by, step, everyCountry, everyState, places } = mergeFacts(spans.map(({ facts }) => facts));
  if (!moves || !window?.start || by || step || everyCountry || everyState) return undefined;
  const isSeveral = places.length > 1 || piecesOf(request, new Set()).length > 1;
  return isSeveral ? excerpt(request, (at) => !holds(superlative, at)) : undefined;
}

/** "Against the dollar, did the euro or the pound rise more" quotes both in dollars. */
function withQuoteLast(request: Request): Request | undefined {
  const { words } = request;
  const from = words.findIndex(({ word }) => word === 'against');
  const [quote, ...others] = from < 0 ? [] : currenciesIn(words);
  if (!quote || others.length < 2 || quote.from < from || quote.from > from + 2) return undefined;
  const isQuote = (at: number): boolean => holds({ from, to: quote.to }, at);
  return joined(
    excerpt(request, (at) => !isQuote(at)),
    excerpt(request, isQuote),
  );
}

/** The question as it is meant, where its own words would be misread. */
export function inPlainerWords(request: Request): Request {
  const plainer =
    withGrowthNamed(request) ?? withDifferenceCrossing(request) ?? withoutChoosing(request) ?? withQuoteLast(request);
  return plainer ? { ...plainer, asides: request.asides } : request;
}
