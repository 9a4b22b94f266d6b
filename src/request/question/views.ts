import { excerpt } from '../excerpt.js';
import type { Span } from '../facts.js';
import { holds, type Range } from '../range.js';
import { type Request, typedText } from '../request.js';
import { isJoin, piecesOf } from './pieces.js';

export const MOST_VIEWS = 6;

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

export const COMPARES = /^(?:compare|compared|vs|versus|against|above|below|than|higher|lower|relative)$/;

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
