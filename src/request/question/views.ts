import { excerpt } from '../excerpt.js';
import type { Span } from '../facts.js';
import { holds, type Range } from '../range.js';
import { type Request, typedText } from '../request.js';
import { isJoin, piecesOf } from './pieces.js';

const MOST_VIEWS = 6;

const isView = ({ facts }: Span): boolean => Boolean(facts.step || facts.lag || facts.transform === 'yoy');

/** In "50 and 200 day moving average", the earlier lengths share the last one's words. */
function lengthsBefore(request: Request, span: Span): { range: Range; texts: string[] } {
  const isLength = (at: number): boolean =>
    /^(?:\d{1,3}|day|d|week|month)$/.test(request.words[at]?.word ?? '') || isJoin(request, at);
  const lead = request.words[span.from]?.word ?? '';
  const counts: string[] = [];
  let from = span.from;
  for (let at = from - 1; isLength(at); at--) {
    const { word } = request.words[at] as Request['words'][number];
    const isListed =
      isJoin(request, at + 1) ||
      !/^\d/.test(request.words[at + 1]?.word ?? '') ||
      /[,、/]/.test(request.words[at + 1]?.gap ?? '');
    if (/^\d/.test(word) && !isListed) break;
    if (/^\d/.test(word)) [from] = [at, counts.unshift(word)];
  }
  const ending = request.words
    .slice(span.from + 1, span.to)
    .map(({ word }) => word)
    .join(' ');
  return { range: { from, to: span.to }, texts: [...counts, lead].map((count) => `${count} ${ending}`) };
}

/** One subject seen in several ways, as a request for each: "CPI m/m and y/y", "50 and 200 day moving averages". */
export function viewsOf(request: Request): Request[] | undefined {
  const smoothed = request.spans
    .filter(({ facts }) => facts.smoothing)
    .map((span) =>
      /^\d/.test(request.words[span.from]?.word ?? '')
        ? lengthsBefore(request, span)
        : { range: span, texts: [typedText(request, span)] },
    );
  const views =
    smoothed.length > 0
      ? smoothed
      : request.spans.filter(isView).map((span) => ({ range: span, texts: [typedText(request, span)] }));
  // In "the price and its 50-day average", the series itself is one view.
  const lead = (views[0]?.range.from ?? 0) - (request.words[(views[0]?.range.from ?? 0) - 1]?.word === 'its' ? 2 : 1);
  const hasPlain =
    isJoin(request, lead) && /^(?:price|close|level|value|index)$/.test(request.words[lead - 1]?.word ?? '');
  const texts = [...(hasPlain ? [' '] : []), ...new Set(views.flatMap((view) => view.texts))];
  if (texts.length < 2 || texts.length > MOST_VIEWS) return undefined;
  const among = { from: hasPlain ? lead : (views[0]?.range.from ?? 0), to: views.at(-1)?.range.to ?? 0 };
  const isTaken = (at: number): boolean =>
    views.some(({ range }) => holds(range, at)) || (holds(among, at) && isJoin(request, at));
  // "CPI y/y and payrolls m/m" gives each subject its own.
  const isParted = piecesOf(request, new Set()).some(({ named }) =>
    named.some((at) => holds(among, at) && !isTaken(at)),
  );
  return isParted
    ? undefined
    : texts.map((text) => excerpt(request, (at) => (at === among.from ? text.trim() : !isTaken(at))));
}

const COMPARES = /^(?:compare|compared|vs|versus|against|above|below|than|higher|lower|relative)$/;

/** "Now compared with 2019" and "is it above its 10-year average" ask for the newest value, and then for the other. */
export function nowAndThen(request: Request): Request[] | undefined {
  const { words, spans } = request;
  const latest = spans.find(({ facts }) => facts.latest);
  // "Now and at its peak".
  const isComparing = (at: number): boolean =>
    (COMPARES.test(words[at]?.word ?? '') || (at === latest?.to && words[at]?.word === 'and')) &&
    !spans.some((span) => holds(span, at));
  const pivot = words.findIndex((_, at) => isComparing(at));
  if (pivot < 0) return undefined;
  const others = spans.filter(({ facts }) => facts.window || facts.mean || facts.smoothing || facts.extremes);
  const isNow =
    latest !== undefined || others.some(({ from }) => words[from - 1]?.word === 'its' || words[from]?.word === 'its');
  const isOneSubject = piecesOf(request, new Set([...words.keys()].filter(isComparing))).length === 1;
  if (
    !isNow ||
    !isOneSubject ||
    !others.some(({ from }) => from > pivot) ||
    spans.some(({ facts }) => facts.listed || facts.moves)
  )
    return undefined;
  const dropping = (dropped: Span[]): Request =>
    excerpt(request, (at) => !isComparing(at) && !dropped.some((span) => holds(span, at)));
  // A moving average is set against the value of its own date.
  const isShared = ({ facts }: Span): boolean => !latest && !!facts.window && others.some((one) => one.facts.smoothing);
  return [
    dropping(others.filter((span) => span.from > pivot && !isShared(span))),
    dropping(spans.filter(({ facts }) => facts.latest)),
  ];
}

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
  const names = pairs && piecesOf(request, new Set(), true).flatMap(({ named }) => named);
  if (!pairs || !names) return undefined;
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
