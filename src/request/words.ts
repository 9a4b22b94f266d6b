import { split, type Token, tokenize } from '../words/index.js';
import { countAt } from './counts.js';
import { CLIPPINGS } from './lexicon/english/clippings.js';
import { EXPANSIONS } from './lexicon/english/expansions.js';
import { DOLLAR_PREFIXES, SYMBOLS } from './lexicon/english/grammar.js';
import { MARKET_GROUPS } from './lexicon/english/market-groups.js';
import { matchesOf } from './matches.js';
import { numeralAt } from './numerals.js';
import { phraseTable } from './phrase-table.js';
import { saved } from './saved.js';
import { translate } from './translate.js';
import type { Word } from './word.js';
import { textOf } from './word.js';

const SYMBOL = /[%$€£¥+<>#]/g;
const CASHTAG = /(?:^|[\s,(])\$(?!US\b|(?:US|AU|CA|NZ|HK|SG)D\b)[A-Z]{1,5}\b/g;

/** Other English for a stretch of the request. */
export function respell(english: string, { start, end, gap }: Pick<Word, 'start' | 'end' | 'gap'>): Word[] {
  return plainWords(english, 0).map((word, at) => ({ ...word, start, end, gap: at === 0 ? gap : word.gap }));
}

function plainWords(text: string, offset: number): Word[] {
  // The sign of "$ALL" is no dollar, and its letters are no word.
  const tickers = matchesOf(text, CASHTAG).map(({ index, 0: typed }) => index + typed.indexOf('$') + 1);
  const symbols = matchesOf(text, SYMBOL).flatMap(({ 0: typed, index }) => {
    if (tickers.includes(index + 1)) return [];
    // The sign of "Disney+" is part of a product's name, which nothing here knows.
    const isSuffix = /^[a-z]\+(?:\W|$)/i.test(text.slice(index - 1, index + 2));
    const word = isSuffix ? 'plussign' : typed === '>' && text[index - 1] === '-' ? 'to' : SYMBOLS[typed];
    return word ? [{ word, start: index, end: index + 1 }] : [];
  });
  // "The S&P 500's high" is no decade.
  const isPossessive = ({ word, start }: Token): boolean =>
    word === 's' && /(?:\b\d{3}|[1-9]|russell \d+)['’]$/i.test(text.slice(0, start));
  const tokens = [...tokenize(text).filter((one) => !isPossessive(one)), ...symbols].sort((a, b) => a.start - b.start);
  return tokens.map(({ word, start, end }, at) => ({
    word: tickers.includes(start) ? `$${word}` : word,
    start: start + offset,
    end: end + offset,
    typed: text.slice(start, end),
    gap: at === 0 ? ` ${text.slice(0, start)}` : text.slice(tokens[at - 1]?.end, start),
  }));
}

/** English for some words that start at one, and how many they are. */
type Respelling = (words: Word[], at: number) => [english: string | number, length: number] | false | undefined;

const expansions = saved('expansions', () =>
  Object.entries({ ...EXPANSIONS, ...MARKET_GROUPS }).map(([phrase, english]): [string, string] => [
    split(phrase).join(' '),
    english,
  ]),
);

/** Each works on what the one before has left. */
const RESPELLINGS: Respelling[] = [
  (words, at) => Object.hasOwn(CLIPPINGS, words[at]?.typed ?? '') && [CLIPPINGS[words[at]?.typed ?? ''] as string, 1],
  // "A$100" is in Australian dollars.
  (words, at) => {
    const [code, sign] = [DOLLAR_PREFIXES.get(words[at]?.typed ?? ''), words[at + 1]];
    return code !== undefined && sign?.typed === '$' && sign.gap === '' && [code, 2];
  },
  // Dictation spells out initials: "i. b. m."
  (words, at) => {
    const isInitial = ({ typed, gap }: Word, nth: number): boolean =>
      /^[a-z]$/i.test(typed) && (nth === 0 || gap === '. ');
    const length = [...words.slice(at, at + 5).map(isInitial), false].indexOf(false);
    return (
      length > 2 && [
        textOf(words, at, at + length)
          .replaceAll(' ', '')
          .toUpperCase(),
        length,
      ]
    );
  },
  // The tokens leave out "'s", which after a question word is a verb.
  (words, at) =>
    /^(?:how|what|when|where|who)$/.test(words[at]?.word ?? '') &&
    /^['’]s /i.test(words[at + 1]?.gap ?? '') && [`${words[at]?.typed} is`, 1],
  numeralAt,
  countAt,
  phraseTable(expansions),
];

function respelt(words: Word[], find: Respelling): Word[] {
  const result: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const [word, [english, length = 1]] = [words[at] as Word, find(words, at) || []];
    at += length;
    result.push(
      ...(english === undefined ? [word] : respell(String(english), { ...word, end: (words[at - 1] as Word).end })),
    );
  }
  return result;
}

/** The words of NFKC-normalised text. */
export function wordsOf(text: string): Word[] {
  const words = translate(text).flatMap(({ english, start, end }) =>
    english === undefined ? plainWords(text.slice(start, end), start) : respell(english, { start, end, gap: ' ' }),
  );
  // The number of "AUD100" is no part of a name.
  const codes = [...DOLLAR_PREFIXES.values()];
  return RESPELLINGS.reduce(respelt, words).map((word, at, all) =>
    word.gap === '' && codes.includes(all[at - 1]?.typed ?? '') ? { ...word, gap: ' ' } : word,
  );
}
