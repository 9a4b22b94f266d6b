import { FRED_ENTRIES } from '../catalog/fred/index.js';
import { OFFICIAL_TITLES } from '../catalog/fred/official-titles.js';
import { type Request, recognised } from '../request/request.js';
import type { Word } from '../request/word.js';
import { respell, wordsOf } from '../request/words.js';
import { once } from '../words/once.js';

/** The request with other English for a run of its words. */
export function replaced(request: Request, run: Word[], english: string): Request {
  const [first, last] = [run[0] as Word, run.at(-1) as Word];
  const words = request.words.toSpliced(
    request.words.indexOf(first),
    run.length,
    ...respell(english, { ...first, end: last.end }),
  );
  return recognised({ ...request, words });
}

const officialTitles = once(() =>
  FRED_ENTRIES.flatMap(({ id, title }) => {
    const official = OFFICIAL_TITLES[id];
    return official ? { title, official: wordsOf(official) } : [];
  }),
);

function withOwnTitle(request: Request): Request | undefined {
  const { words } = request;
  for (const { title, official } of officialTitles()) {
    const from = words.findIndex((_, at) => official.every(({ word }, ahead) => words[at + ahead]?.word === word));
    if (from >= 0) return replaced(request, words.slice(from, from + official.length), title);
  }
  return undefined;
}

/** "10y BE" is a breakeven, though "be" is filler. Capitals say nothing in a sentence that is all capitals. */
function withBreakeven(request: Request): Request | undefined {
  const { words, text } = request;
  const word = words.find(({ typed }, at) => /^BEs?$/.test(typed) && /^(?:y|yr|year)$/.test(words[at - 1]?.word ?? ''));
  return word && /[a-z]|^\S+ BE\b/.test(text) ? replaced(request, [word], 'breakeven') : undefined;
}

interface Phrase {
  /** Its first group is what is replaced. */
  pattern: RegExp;
  unless?: RegExp;
  english: string;
}

/** Phrases that hang on a word which matching drops or folds: "available" is filler, and "unemployed" the rate. */
const PHRASES: Phrase[] = [
  {
    pattern: /\b(available (?:jobs|positions))\b/di,
    unless: /(?:latest|recent|last|newest|all) available|available \w+ (?:report|data|number|figure|count)/i,
    english: 'job openings',
  },
  { pattern: /\b((?:jobs|positions) (?:are |were )?(?:currently )?available)\b/di, english: 'job openings' },
  {
    pattern:
      /^(?:the )?(unemployed(?: workers?)?)(?: men| women)?(?:\W*$|,? (?:in |since |from )?(?:[a-z]{3,9}\.? |q\d )?\d{4}\b)/di,
    english: 'number of unemployed',
  },
  { pattern: /\bfed(?:eral)? funds (?:rate )?(range)\W*$/di, english: 'target' },
];

function withPhrase(request: Request): Request | undefined {
  const { text, words } = request;
  for (const { pattern, unless, english } of PHRASES) {
    const [from = 0, to = 0] = pattern.exec(text)?.indices?.[1] ?? [];
    const run = words.filter(({ start }) => start >= from && start < to);
    if (run.length > 0 && !unless?.test(text)) return replaced(request, run, english);
  }
  return undefined;
}

/** Spells out what names a US series only exactly as typed. */
export const withVerbatimNames = (request: Request): Request =>
  withOwnTitle(request) ?? withBreakeven(request) ?? withPhrase(request) ?? request;
