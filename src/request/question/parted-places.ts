// Places of one question that do not share its figure, as a request for each.
import { excerpt } from '../excerpt.js';
import type { Span } from '../facts.js';
import { holds } from '../range.js';
import type { Request } from '../request.js';
import { isJoin, piecesOf } from './pieces.js';
import { COMPARES, MOST_VIEWS } from './views.js';

/** Where a comparison parts the places of a request that adds some of them up. */
export function pivotOfTotal({ words, spans }: Request): number | undefined {
  const places = spans.filter(({ facts }) => facts.places);
  if (places.length < 2 || !spans.some(({ facts }) => facts.statistics?.includes('sum'))) return undefined;
  const among = { from: (places[0] as Span).to, to: (places.at(-1) as Span).from };
  const pivot = words.findLastIndex(
    ({ word }, at) => holds(among, at) && (COMPARES.test(word) || word.startsWith('exceed')),
  );
  return pivot < 0 ? undefined : pivot;
}

/** "US GDP vs China and Japan combined" asks for the one side's figure, and for the other side's total. */
export function totalAndOther(request: Request): Request[] | undefined {
  const pivot = pivotOfTotal(request);
  if (pivot === undefined) return undefined;
  const { words, spans } = request;
  const sided = spans.filter(({ facts }) => facts.places || facts.statistics);
  const isComparing = (at: number): boolean =>
    at === pivot || (at < pivot && at > pivot - 3 && /^(?:more|less|\w{3,}er)$/.test(words[at]?.word ?? ''));
  return [false, true].map((isAfter) => {
    const isOthers = (at: number): boolean =>
      at > pivot !== isAfter && (isJoin(request, at) || sided.some((span) => holds(span, at)));
    return excerpt(request, (at) => !isComparing(at) && !isOthers(at));
  });
}

/** Places that each have a period or an extreme of their own, as the stretches that go together. */
export function pairedWithPlaces({ spans }: Request): [Span, Span][] | undefined {
  const places = spans.filter(({ facts }) => facts.places);
  if (places.length < 2 || places.length > MOST_VIEWS) return undefined;
  for (const fact of ['window', 'extremes'] as const) {
    const own = spans.filter(({ facts }) => facts[fact] && !facts.listed);
    if (own.length !== places.length || new Set(own.map(({ facts }) => JSON.stringify(facts[fact]))).size < 2) continue;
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
