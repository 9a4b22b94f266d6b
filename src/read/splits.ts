// Questions that fall into parts at their places, versions or partners.

import { currenciesIn } from '../request/currencies.js';
import { excerpt } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { PARTNERS } from '../request/lexicon/english/grammar.js';
import { VERSIONS } from '../request/lexicon/english/operations.js';
import { JOINS } from '../request/lexicon/english/pairs.js';
import { anyHolds, type Range, wordsIn } from '../request/range.js';
import { type Request, recognised } from '../request/request.js';
import { tagOf } from '../request/tags.js';
import { isJoin, piecesOf } from './pieces.js';
import { cuesWith, lineOf, placesIn, says, spansWith, wordAt } from './tagged.js';

const MOST_PAIRS = 6;
const OF_PARTNERS = new Set([...PARTNERS.values()].flat());

/** Places that each have a period or an extreme of their own, as the stretches that go together. */
export function pairedWithPlaces(request: Request): Span[][] | undefined {
  const places = placesIn(request);
  if (places.length < 2 || places.length > MOST_PAIRS) return undefined;
  const periodOf = ({ facts }: Span) => !facts.listed && (facts.window ?? facts.latest);
  const extremeOf = ({ tags = [] }: Span) => tagOf(tags, 'extreme')?.end;
  for (const meaningOf of [periodOf, extremeOf]) {
    const own = request.spans.filter(meaningOf);
    if (own.length !== places.length || new Set(own.map((span) => JSON.stringify(meaningOf(span)))).size < 2) continue;
    const pairs = places.map((place, at) => [place, own[at] as Span].sort((a, b) => a.from - b.from));
    if (pairs.flat().every(({ from }, at, all) => from > (all[at - 1]?.from ?? -1))) return pairs;
  }
  return undefined;
}

/** "China GDP 2010, India 2020" asks for two figures, and not for four. */
export function eachPlaceItsOwn(request: Request): Request[] | undefined {
  const pairs = pairedWithPlaces(request);
  if (!pairs) return undefined;
  // Where each place has its own subject too, the list is read piece by piece.
  const pivots = cuesWith(request, 'howMuch', 'operator').length > 0 ? [] : cuesWith(request, 'than', 'side');
  const isParting = (at: number): boolean => isJoin(request, at) || pivots.some(({ to }) => at === to - 1);
  const names = piecesOf(request, undefined, true).flatMap(({ named }) => named.filter((at) => !isParting(at)));
  const pivot = pairs[1]?.[0]?.from ?? 0;
  const [before, after] = [names.filter((at) => at <= pivot), names.filter((at) => at > pivot)].map((side) =>
    side.map((at) => wordAt(request, at)).join(),
  );
  if (before && after && before !== after) return undefined;
  return pairs.map((pair) =>
    excerpt(request, (at) => !isParting(at) && (anyHolds(pair, at) || !anyHolds(pairs.flat(), at))),
  );
}

/** In "US GDP vs China and Japan combined" and "Canada vs the G7 average", the total is of one side. */
export function sidesOfTotal(request: Request): Request[] | undefined {
  const places = placesIn(request);
  const isOfGroup = ({ from }: Span): boolean =>
    places.some(({ to, facts }) => to === from && facts.places?.[0]?.codes[1]);
  const total = spansWith(request, 'summary:sum')[0] ?? spansWith(request, 'summary:mean').find(isOfGroup);
  const isBetween = ({ from }: Span): boolean =>
    places.some(({ to }) => to <= from) && places.some((one) => one.from > from);
  const pivot = total && cuesWith(request, 'versus', 'than', 'side').find(isBetween);
  const areGroups = places.filter(({ facts }) => facts.places?.[0]?.codes[1]).length > 1;
  if (!pivot || areGroups || cuesWith(request, 'howMuch', 'operator').length > 0) return undefined;
  const comparing = [pivot, ...spansWith(request, 'comparative')];
  const isOfOneSide = (at: number): boolean => isJoin(request, at) || anyHolds([total, ...places], at);
  return [false, true].map((isAfter) =>
    excerpt(request, (at) => !anyHolds(comparing, at) && (!isOfOneSide(at) || at > pivot.from === isAfter)),
  );
}

/** "GDP, nominal and PPP" and "the IMF's and the OECD's forecast" ask for one subject in two versions. */
function eachVersion(request: Request): Request[] | undefined {
  for (const from of request.words.keys()) {
    const to = from + 2 + Number(/^(?:the|at|in|per)$/.test(wordAt(request, from + 2)));
    const start = from - Number(/^(?:in|per)$/.test(wordAt(request, from - 1)));
    const isOf = (own: number, at: number): boolean => at === own || (at === own - 1 && wordAt(request, at) === 'per');
    const isPair = VERSIONS.includes([wordAt(request, from), wordAt(request, to)].sort().join(' '));
    if (isPair && isJoin(request, from + 1))
      return [from, to].map((own) => recognised(excerpt(request, (at) => isOf(own, at) || at < start || at > to)));
  }
  return undefined;
}

/** In "imports from China and Mexico", both are partners. */
function eachPartner(request: Request): Request[] | undefined {
  const first = request.findings.find(({ governor }) => governor !== undefined);
  const others = first ? placesIn(request).filter(({ from }) => from >= first.to) : [];
  if (!first || !others[0] || !request.words.some(({ word }) => OF_PARTNERS.has(word))) return undefined;
  const list = { from: first.from, to: (others.at(-1) as Span).to };
  const isListed = wordsIn(list).every((at) => anyHolds([first, ...others], at) || isJoin(request, at));
  if (!isListed || spansWith(request, 'summary:sum', 'extreme').length > 0) return undefined;
  const shared = (at: number): boolean => !anyHolds([list, ...spansWith(request, 'comparative')], at);
  return [first, ...others].map((own) => recognised(excerpt(request, (at) => shared(at) || anyHolds([own], at))));
}

/** "The euro against the pound and the yen" is two pairs, and no price of each in dollars. */
function eachPair(request: Request): Request[] | undefined {
  const all = currenciesIn(request.words);
  const gaps = all.slice(1).map(({ from }, at) => ({ from: (all[at] as Range).to, to: from }));
  const isListing = ({ from, to }: Range): boolean =>
    /^(?:(?:and|&|or|the|a)\b ?)*$/.test(lineOf(request, from, to)) &&
    (wordsIn({ from, to }).some((at) => isJoin(request, at)) || request.words[from]?.gap.includes(',') === true);
  const [pivot, another] = gaps.filter((gap) => !isListing(gap));
  if (all.length < 3 || !pivot || another) return undefined;
  if (!JOINS.test(lineOf(request, pivot.from, pivot.to)) && !says(request, 'many')) return undefined;
  const struck = [...all, ...gaps.filter((gap) => gap !== pivot)];
  const [bases, quotes] = [all.filter(({ to }) => to <= pivot.from), all.filter(({ from }) => from >= pivot.to)];
  return bases.flatMap((base) =>
    quotes.map((quote) => excerpt(request, (at) => anyHolds([base, quote], at) || !anyHolds(struck, at))),
  );
}

/** Each gives the question as several, with one subject in all. */
export const SPLITS = [eachPair, eachPartner, eachVersion, eachPlaceItsOwn, sidesOfTotal];
