import { split } from '../words/index.js';
import { once } from '../words/once.js';
import { EXPANSIONS } from './lexicon/english/expansions.js';
import { MARKET_GROUPS } from './lexicon/english/market-groups.js';
import { saved } from './saved.js';

interface Stretch {
  word: string;
  start: number;
  end: number;
}

const table = saved('expansions', () =>
  Object.entries({ ...EXPANSIONS, ...MARKET_GROUPS }).map(
    ([phrase, english]) => [split(phrase).join(' '), english] as const,
  ),
);
const expansions = once(() => new Map(table()));
const openings = once(() => new Set([...expansions().keys()].map((phrase) => phrase.split(' ')[0])));
const LENGTHS = [6, 5, 4, 3, 2, 1];

/** The words with each phrase of `EXPANSIONS` spelt out, the longest first. */
export function expanded<Word extends Stretch>(
  words: Word[],
  respell: (english: string, over: Word) => Word[],
): Word[] {
  const result: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const first = words[at] as Word;
    const phrases = openings().has(first.word) ? LENGTHS.map((length) => words.slice(at, at + length)) : [];
    const englishOf = (phrase: Word[]) => expansions().get(phrase.map(({ word }) => word).join(' '));
    const phrase = phrases.find(englishOf);
    result.push(...(phrase ? respell(englishOf(phrase) as string, { ...first, end: phrase.at(-1)?.end }) : [first]));
    at += phrase?.length ?? 1;
  }
  return result;
}
