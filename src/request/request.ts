import type { Token } from '../words/index.js';
import { excerpt } from './excerpt.js';
import type { Span } from './facts.js';
import { framingOf } from './framing.js';
import { BASE_YEARS } from './recognisers/base-years.js';
import { CITATIONS } from './recognisers/citations.js';
import { DATES } from './recognisers/dates.js';
import { FREQUENCIES } from './recognisers/frequencies.js';
import { MOVEMENTS } from './recognisers/movements.js';
import { PERIODS } from './recognisers/periods.js';
import { recognisePlaces } from './recognisers/places.js';
import { RANKINGS } from './recognisers/rankings.js';
import { lineOf, type Recogniser } from './recognisers/rule.js';
import { SPANS_OF_TIME } from './recognisers/spans-of-time.js';
import { STATISTICS } from './recognisers/statistics.js';
import { THRESHOLDS } from './recognisers/thresholds.js';
import { TRANSFORMS } from './recognisers/transforms.js';
import { UNITS } from './recognisers/units.js';
import { baseVocabulary } from './vocabulary.js';
import { type Word, wordsOf } from './words.js';

/** A request's words, and what the recognisers understood of them. No catalog has been consulted. */
export interface Request {
  /** NFKC-normalised. */
  text: string;
  words: Word[];
  /** In order, and not overlapping. */
  spans: Span[];
  today: string;
  /** What one tool recognises beyond the others. */
  extra: Recogniser[];
  /** Talk that was set aside, and is not in `text`. */
  asides: string[];
}

/** Of two spans that overlap, the longer stands, or else the one that is earlier here. */
const RECOGNISERS: Recogniser[] = [
  recognisePlaces,
  ...THRESHOLDS,
  ...SPANS_OF_TIME,
  ...STATISTICS,
  ...MOVEMENTS,
  ...TRANSFORMS,
  ...UNITS,
  ...BASE_YEARS,
  ...CITATIONS,
  ...DATES,
  ...PERIODS,
  ...FREQUENCIES,
  ...RANKINGS,
];

/** Tokens whose positions count words, so that a term can be traced to the words that it stands for. */
export const numbered = (words: Word[]): Token[] => words.map(({ word }, at) => ({ word, start: at, end: at + 1 }));

/** Runs the recognisers over a request's words, afresh. */
export function recognised({
  text,
  words,
  today,
  extra,
  asides = [],
}: Omit<Request, 'spans' | 'asides'> & Partial<Request>): Request {
  const line = lineOf(words, today);
  // A phrase of the lexicon shields its words: "current account" is not "current", nor "US dollar" a place.
  const phrases = baseVocabulary().phrases(numbered(words));
  const shielded = ({ from, to }: Span): boolean =>
    phrases.some(
      ({ start, end }) => start < to && end > from && end - start >= to - from && (start < from || end > to),
    );
  const spans: Span[] = [];
  const candidates = [...RECOGNISERS, ...extra]
    .flatMap((recognise) => recognise(line))
    .filter((span) => !shielded(span));
  for (const span of candidates.sort((a, b) => b.to - b.from - (a.to - a.from))) {
    if (!spans.some(({ from, to }) => from < span.to && to > span.from)) spans.push(span);
  }
  return { text, words, spans: spans.sort((a, b) => a.from - b.from), today, extra, asides };
}

function withoutFraming(request: Request): Request {
  const { words: framing, since } = framingOf(request);
  if (framing.size === 0) return request;
  const starts = [...framing].filter((at) => !framing.has(at - 1));
  const asides = starts.map((from) => {
    let to = from;
    while (framing.has(to)) to++;
    return typedText(request, { from, to });
  });
  const text = excerpt(request, (at) => (at === since ? 'since' : !framing.has(at)));
  return recognised({ ...request, text, words: wordsOf(text), asides });
}

/** What a pasted prompt brings along: tags, and the marks of a quotation, a heading or a list. */
const MARKUP = /<\/?[a-z_]{1,20}>|^(?:>+|#{2,}|\d{1,2}[.)](?= +[A-Z])) */gm;

/** Each tool that is tried reads the same words. */
const lately = new Map<string, Request>();
const MOST_REMEMBERED = 64;

export function readRequest(typed: string, today: string, extra: Recogniser[] = []): Request {
  const key = `${today} ${typed}`;
  let request = lately.get(key);
  if (!request) {
    const text = typed.normalize('NFKC').replace(MARKUP, '').trim();
    request = withoutFraming(recognised({ text, words: wordsOf(text), today, extra: [] }));
    if (lately.size >= MOST_REMEMBERED) lately.clear();
    lately.set(key, request);
  }
  return extra.length > 0 ? recognised({ ...request, extra }) : request;
}

/** What the user typed for some of the words. */
export const typedText = ({ text, words }: Request, { from, to }: Pick<Span, 'from' | 'to'>): string =>
  text.slice(words[from]?.start, words[to - 1]?.end);
