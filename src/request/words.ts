import { type Token, tokenize } from '../words/index.js';
import { expanded } from './expand.js';
import { CLIPPINGS } from './lexicon/english/clippings.js';
import { DOLLAR_PREFIXES, SYMBOLS } from './lexicon/english/grammar.js';
import { matchesOf } from './matches.js';
import { withNumerals } from './numerals.js';
import { translate } from './translate.js';
import type { Word } from './word.js';

const SYMBOL = /[%$€£¥+<>#]/g;

/** Other English for a stretch of the request. */
export function respell(english: string, { start, end, gap }: Pick<Word, 'start' | 'end' | 'gap'>): Word[] {
  return plainWords(english, 0).map((word, at) => ({ ...word, start, end, gap: at === 0 ? gap : word.gap }));
}

function plainWords(text: string, offset: number): Word[] {
  const symbols = matchesOf(text, SYMBOL).flatMap(({ 0: typed, index }) => {
    const word = typed === '>' && text[index - 1] === '-' ? 'to' : SYMBOLS[typed];
    return word ? [{ word, start: index, end: index + 1 }] : [];
  });
  // "The S&P 500's high" is no decade.
  const isPossessive = ({ word, start }: Token): boolean =>
    word === 's' && /(?:\b\d{3}|[1-9])['’]$/.test(text.slice(0, start));
  const tokens = [...tokenize(text).filter((token) => !isPossessive(token)), ...symbols].sort(
    (a, b) => a.start - b.start,
  );
  return tokens.map(({ word, start, end }, at) => ({
    word,
    start: start + offset,
    end: end + offset,
    typed: text.slice(start, end),
    gap: at === 0 ? ` ${text.slice(0, start)}` : text.slice(tokens[at - 1]?.end, start),
  }));
}

/** "A$100" is in Australian dollars. */
function withDollarsNamed(words: Word[]): Word[] {
  return words
    .flatMap((word, at) => {
      const isPrefix = (one?: Word, sign?: Word): boolean =>
        sign?.typed === '$' && sign.gap === '' && Object.hasOwn(DOLLAR_PREFIXES, one?.typed ?? '');
      if (isPrefix(words[at - 1], word)) return [];
      return isPrefix(word, words[at + 1])
        ? respell(DOLLAR_PREFIXES[word.typed] as string, { ...word, end: word.end + 1 })
        : word;
    })
    .map((word, at, all) =>
      word.gap === '' &&
      /^[A-Z]{3}$/.test(all[at - 1]?.typed ?? '') &&
      Object.values(DOLLAR_PREFIXES).includes(all[at - 1]?.typed ?? '')
        ? { ...word, gap: ' ' }
        : word,
    );
}

/** The words of NFKC-normalised text. */
export function wordsOf(text: string): Word[] {
  const words = translate(text).flatMap(({ english, start, end }) =>
    english === undefined ? plainWords(text.slice(start, end), start) : respell(english, { start, end, gap: ' ' }),
  );
  const spelt = words.flatMap((word) =>
    Object.hasOwn(CLIPPINGS, word.typed) ? respell(CLIPPINGS[word.typed] as string, word) : word,
  );
  return expanded(withNumerals(withDollarsNamed(spelt)), respell);
}
