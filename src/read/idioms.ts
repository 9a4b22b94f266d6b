// Ways of asking that stand for plainer ones.

import { currenciesIn } from '../request/currencies.js';
import { excerpt } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { holds, type Range } from '../request/range.js';
import { cuesOf, cueTagsOf, type Request } from '../request/request.js';
import { hasTag, tagOf } from '../request/tags.js';
import type { Word } from '../request/word.js';
import { isJoin, piecesOf } from './pieces.js';

const MOST_PAIRS = 6;

/** In "growth and inflation", growth is a subject of its own: that of GDP. */
export function withGrowthNamed(request: Request): Request {
  const { words, spans, asides } = request;
  const growths = spans.filter(({ tags = [] }) => /^(?:growth|rate)$/.test(tagOf(tags, 'move')?.manner ?? ''));
  const isMacro =
    words.some(({ word }) => /^(?:inflation|unemployment)$/.test(word)) && !words.some(({ word }) => word === 'gdp');
  if (growths.length === 0 || !isMacro) return request;
  const named = new Set(piecesOf(request, new Set()).flatMap((piece) => piece.named));
  const parts = (at: number): boolean => isJoin(request, at) || /,/.test(words[at]?.gap ?? '');
  const alone = growths.find(
    ({ from, to }) =>
      (parts(from) || isJoin(request, from - 1) || (parts(to) && !named.has(from - 1))) &&
      (parts(to) || !named.has(to)) &&
      words[to]?.word !== 'of',
  );
  return alone ? { ...excerpt(request, (at) => at !== alone.from || `GDP ${words[at]?.word}`), asides } : request;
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

/** Places that each have a period or an extreme of their own, as the stretches that go together. */
export function pairedWithPlaces({ spans }: Request): [Span, Span][] | undefined {
  const places = spans.filter(({ facts }) => facts.places);
  if (places.length < 2 || places.length > MOST_PAIRS) return undefined;
  for (const meaningOf of [
    ({ facts }: Span) => !facts.listed && facts.window,
    ({ tags = [] }: Span) => tagOf(tags, 'extreme')?.end,
  ]) {
    const own = spans.filter(meaningOf);
    if (own.length !== places.length || new Set(own.map((span) => JSON.stringify(meaningOf(span)))).size < 2) continue;
    const pairs = places.map((place, at): [Span, Span] => [place, own[at] as Span]);
    const ends = pairs.flatMap((pair) => pair.map(({ from }) => from).sort((a, b) => a - b));
    if (ends.every((from, at) => from > (ends[at - 1] ?? -1))) return pairs;
  }
  return undefined;
}

/** "China GDP 2010, India 2020" asks for two figures, and not for four. */
export function eachPlaceItsOwn(request: Request): Request[] | undefined {
  const pairs = pairedWithPlaces(request);
  if (!pairs) return undefined;
  const names = piecesOf(request, new Set(), true).flatMap(({ named }) => named);
  // Where each place has its own subject too, the list is read piece by piece.
  const [, second] = pairs as [unknown, [Span, Span]];
  const pivot = Math.min(second[0].from, second[1].from);
  const [before, after] = [false, true].map((isAfter) =>
    names
      .filter((at) => at > pivot === isAfter)
      .map((at) => request.words[at]?.word)
      .join(),
  );
  if (before && after && before !== after) return undefined;
  return pairs.map((pair) => {
    const others = pairs.filter((other) => other !== pair).flat();
    return excerpt(request, (at) => !isJoin(request, at) && !others.some((span) => holds(span, at)));
  });
}

/** In "US GDP vs China and Japan combined", the total is of one side. */
export function sidesOfTotal(request: Request): Request[] | undefined {
  const { spans } = request;
  const total = spans.find(({ tags = [] }) => tagOf(tags, 'summary')?.name === 'sum');
  const places = spans.filter(({ facts }) => facts.places);
  const pivot = cuesOf(request).find(
    ({ from, tags = [] }) =>
      hasTag(tags, 'versus', 'than', 'side') &&
      places.some(({ to }) => to <= from) &&
      places.some((one) => one.from > from),
  );
  if (!total || !pivot || hasTag(cueTagsOf(request), 'howMuch', 'operator')) return undefined;
  return [false, true].map((isAfter) => {
    const comparatives = spans.filter(({ tags = [] }) => hasTag(tags, 'comparative'));
    const others = [pivot, ...comparatives, ...[total, ...places].filter(({ from }) => from > pivot.from !== isAfter)];
    const isAmongOthers = (at: number): boolean => isJoin(request, at) && at > pivot.from !== isAfter;
    return excerpt(request, (at) => !isAmongOthers(at) && !others.some((span) => holds(span, at)));
  });
}

/** Several currencies "against the dollar" are each in dollars, as they are without those words. */
export function withoutDollarQuote(request: Request): Request {
  const { words, spans, asides } = request;
  const all = currenciesIn(words);
  const lead = ({ from }: Range): number => from - 1 - Number(words[from - 1]?.word === 'the');
  const quote = all.find((one) => one.codes.includes('USD') && words[lead(one)]?.word === 'against');
  if (!quote || all.length < 3 || !spans.some(({ tags = [] }) => hasTag(tags, 'move'))) return request;
  return { ...excerpt(request, (at) => at < lead(quote) || at >= quote.to), asides };
}
