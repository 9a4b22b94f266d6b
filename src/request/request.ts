import type { Token } from '../words/index.js';
import { excerpt } from './excerpt.js';
import type { Span } from './facts.js';
import { framingOf } from './framing.js';
import { BASE_YEARS } from './recognisers/base-years.js';
import { CITATIONS } from './recognisers/citations.js';
import { DATES } from './recognisers/dates.js';
import { FREQUENCIES } from './recognisers/frequencies.js';
import { grammarOf } from './recognisers/grammar.js';
import { MOVEMENTS } from './recognisers/movements.js';
import { PERIODS } from './recognisers/periods.js';
import { recognisePlaces } from './recognisers/places.js';
import { RANKINGS } from './recognisers/rankings.js';
import { type Line, lineOf, type Recogniser } from './recognisers/rule.js';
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
const recognise = grammarOf('requests', [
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
]);

/** Tokens whose positions count words, so that a term can be traced to the words that it stands for. */
export const numbered = (words: Word[]): Token[] => words.map(({ word }, at) => ({ word, start: at, end: at + 1 }));

/** What every tool's recognisers find in some words, before overlaps are settled. */
interface Findings {
  line: Line;
  candidates: Span[];
  phrases: Token[];
}

function findingsIn(words: Word[], today: string): Findings {
  const line = lineOf(words, today);
  return { line, candidates: recognise(line), phrases: baseVocabulary().phrases(numbered(words)) };
}

function spansAmong({ candidates, phrases }: Findings, more: Span[]): Span[] {
  // A phrase of the lexicon shields its words: "current account" is not "current", nor "US dollar" a place.
  const shielded = ({ from, to }: Span): boolean =>
    phrases.some(
      ({ start, end }) => start < to && end > from && end - start >= to - from && (start < from || end > to),
    );
  const spans: Span[] = [];
  const unshielded = [...candidates, ...more].filter((span) => !shielded(span));
  for (const span of unshielded.sort((a, b) => b.to - b.from - (a.to - a.from))) {
    if (!spans.some(({ from, to }) => from < span.to && to > span.from)) spans.push(span);
  }
  return spans.sort((a, b) => a.from - b.from);
}

type Unread = Omit<Request, 'spans' | 'asides'> & Partial<Request>;

function requestOf({ text, words, today, extra, asides = [] }: Unread, findings: Findings): Request {
  const more = extra.flatMap((recogniser) => recogniser(findings.line));
  return { text, words, spans: spansAmong(findings, more), today, extra, asides };
}

/** Runs the recognisers over a request's words, afresh. */
export const recognised = (unread: Unread): Request => requestOf(unread, findingsIn(unread.words, unread.today));

interface Read {
  request: Request;
  findings: Findings;
}

function readText(text: string, today: string, asides: string[] = []): Read {
  const words = wordsOf(text);
  const findings = findingsIn(words, today);
  return { request: requestOf({ text, words, today, extra: [], asides }, findings), findings };
}

function withoutFraming(read: Read): Read {
  const { request } = read;
  const { words: framing, since } = framingOf(request);
  if (framing.size === 0) return read;
  const starts = [...framing].filter((at) => !framing.has(at - 1));
  const asides = starts.map((from) => {
    let to = from;
    while (framing.has(to)) to++;
    return typedText(request, { from, to });
  });
  const text = excerpt(request, (at) => (at === since ? 'since' : !framing.has(at)));
  return readText(text, request.today, asides);
}

/** What a pasted prompt brings along: tags, and the marks of a quotation, a heading or a list. */
const MARKUP = /<\/?[a-z_]{1,20}>|^(?:>+|#{2,}|\d{1,2}[.)](?= +[A-Z])) */gm;

/** Each tool that a call tries reads the same words. They are forgotten as soon as the call yields. */
const lately = new Map<string, Read>();
const MOST_REMEMBERED = 64;

export function readRequest(typed: string, today: string, extra: Recogniser[] = []): Request {
  const key = `${today} ${typed}`;
  let read = lately.get(key);
  if (!read) {
    read = withoutFraming(readText(typed.normalize('NFKC').replace(MARKUP, '').trim(), today));
    if (lately.size === 0) void Promise.resolve().then(() => lately.clear());
    if (lately.size >= MOST_REMEMBERED) lately.delete(lately.keys().next().value as string);
    lately.set(key, read);
  }
  return extra.length > 0 ? requestOf({ ...read.request, extra }, read.findings) : read.request;
}

/** What the user typed for some of the words. */
export const typedText = ({ text, words }: Request, { from, to }: Pick<Span, 'from' | 'to'>): string =>
  text.slice(words[from]?.start, words[to - 1]?.end);
