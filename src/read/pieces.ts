import { currenciesIn } from '../request/currencies.js';
import type { Span } from '../request/facts.js';
import { holds, type Range } from '../request/range.js';
import { numbered, type Request } from '../request/request.js';
import { markedSymbols } from '../request/symbols.js';
import { isMaturity } from '../request/terms/maturities.js';
import { baseVocabulary } from '../request/vocabulary.js';
import type { Term } from '../words/index.js';

/** A stretch of a question that names something, with the period, place and so on that stand beside it. */
export interface Piece extends Range {
  /** The words that name it. */
  named: number[];
  /** Joined to the piece before by a word such as "and", and not only by a comma. */
  listed: boolean;
}

const JOINS = /^(?:and|&|or|vs|versus|against|plus|alongside|along|compared)$/;
const PUNCTUATION = /[,;/、]| - /;

const isInAge = ({ words }: Request, at: number): boolean =>
  /^(?:\d+|year|yr)$/.test(words[at - 1]?.word ?? '') &&
  /^(?:over|older|under|younger)$/.test(words[at + 1]?.word ?? '') &&
  !/^(?:the|time|\d+)$/.test(words[at + 2]?.word ?? '');

/** Words that part one subject from the next. That of "65 years and over" does not. */
export const isJoin = (request: Request, at: number): boolean =>
  JOINS.test(request.words[at]?.word ?? '') && !isInAge(request, at);

/** The recognisers' spans, but for those inside a symbol such as `$MAX`. */
export function spansOutsideSymbols({ text, words, spans }: Request): Span[] {
  const marks = markedSymbols(text);
  // Beside bitcoin, ETH is no country.
  const isCoin = (from: number): boolean => words[from]?.typed === 'ETH' && /\bBTC\b|bitcoin/i.test(text);
  // "The Australian dollar" is a subject, and no place.
  const currencies = currenciesIn(words).filter(({ from, to, codes }) => to - from > 1 && !codes.includes('USD'));
  return spans.filter(
    ({ from }) =>
      !isCoin(from) &&
      !currencies.some((name) => holds(name, from)) &&
      !marks.some(({ start, end }) => holds({ from: start, to: end }, words[from]?.start ?? -1)),
  );
}

/** "2y, 10y" lists two yields, where "2y 10y" may be their spread. */
const isBetweenMaturities = (terms: Term[], at: number): boolean =>
  terms.filter(({ word, start, end }) => isMaturity(word) && (start === at || end === at)).length === 2;

/** Cuts a question wherever one subject may end. A stretch that names nothing stays with its neighbour. */
export function piecesOf(request: Request, taken: Set<number>, everywhere = false): Piece[] {
  const { text, words } = request;
  const vocabulary = baseVocabulary();
  const spans = spansOutsideSymbols(request);
  const inSpan = (at: number): boolean => spans.some((span) => holds(span, at));
  const terms = vocabulary.read(
    numbered(words).filter((_, at) => !inSpan(at) && !taken.has(at) && !isJoin(request, at)),
  );
  const wholes = [
    ...spans,
    ...vocabulary
      .phrases(numbered(words))
      .flatMap(({ word, start, end }) => (word === 'vs' ? [] : { from: start, to: end })),
  ];
  const marks = markedSymbols(text);
  // Kind words name nothing, but for "nominal and real GDP" and "the dollar index".
  const names = ({ word, start, end }: Term): boolean =>
    !vocabulary.isKind(word) || words[start]?.word === 'nominal' || (word === 'usd' && words[end]?.word === 'index');
  const pieces: Piece[] = [];
  let cut: { at: number; listed: boolean } | undefined = { at: 0, listed: false };
  words.forEach((word, at) => {
    const isInside =
      wholes.some(({ from, to }) => at > from && at < to) ||
      marks.some(({ start, end }) => word.start > start && word.start < end);
    const gap = at > 0 ? text.slice(words[at - 1]?.end, word.start) || word.gap : '';
    const isJoined = !isInside && !inSpan(at) && (isJoin(request, at) || taken.has(at));
    const opensAge = /^\d/.test(word.word) && [1, 2].some((ahead) => isInAge(request, at + ahead));
    if (pieces.length > 0 && (isJoined || (!isInside && !opensAge && PUNCTUATION.test(gap))))
      cut = { at, listed: isJoined || (gap.includes(',') && isBetweenMaturities(terms, at)) };
    const term = terms.find(({ start, end }) => at >= start && at < end);
    const last = pieces.at(-1);
    if (term && names(term) && (cut || (everywhere && term.start === at))) {
      const from = cut?.at ?? at;
      if (last) last.to = from;
      pieces.push({ from, to: words.length, named: [], listed: cut?.listed ?? false });
      cut = undefined;
    }
    if (term && !cut && !isJoined && !inSpan(at)) pieces.at(-1)?.named.push(at);
  });
  return pieces;
}
