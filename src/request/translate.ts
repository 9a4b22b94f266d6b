import { once } from '../words/once.js';
import { CHINESE } from './lexicon/chinese/index.js';
import type { Language } from './lexicon/language.js';

/** A stretch of a request. Without `english` it is read as it stands. */
export interface Piece {
  start: number;
  end: number;
  english?: string;
}

const LANGUAGES: Language[] = [CHINESE];

function translatorOf({ words, patterns, fold }: Language): (text: string) => Piece[] {
  const phrases = new Map<string, string>();
  for (const [english, spellings] of words())
    for (const spelling of spellings.split(' ')) phrases.set(fold(spelling), english);
  const longest = Math.max(...[...phrases.keys()].map((phrase) => phrase.length));
  const sticky = patterns.map(([pattern, english]) => [new RegExp(pattern, 'uy'), english] as const);

  function pieceAt(text: string, start: number): Piece | undefined {
    let best: Piece | undefined;
    for (let end = Math.min(text.length, start + longest); end > start && !best; end--) {
      const english = phrases.get(text.slice(start, end));
      if (english !== undefined) best = { start, end, english };
    }
    for (const [pattern, english] of sticky) {
      pattern.lastIndex = start;
      const found = pattern.exec(text);
      if (found && pattern.lastIndex > (best?.end ?? start))
        best = { start, end: pattern.lastIndex, english: english(...found.slice(1)) };
    }
    return best;
  }

  return (typed) => {
    const text = fold(typed);
    const pieces: Piece[] = [];
    for (let at = 0; at < text.length; at = (pieces.at(-1) as Piece).end) {
      const [piece, previous] = [pieceAt(text, at), pieces.at(-1)];
      if (!piece && previous && previous.english === undefined) previous.end += 1;
      else pieces.push(piece ?? { start: at, end: at + 1 });
    }
    return pieces;
  };
}

const TRANSLATORS = LANGUAGES.map((language) => ({
  script: language.script,
  load: once(() => translatorOf(language)),
}));

/** Word for word, longest phrase first. What a lexicon lacks stays as it is, and so refuses. */
export const translate = (text: string): Piece[] =>
  TRANSLATORS.find(({ script }) => script.test(text))?.load()(text) ?? [{ start: 0, end: text.length }];

export const isTranslated = (text: string): boolean => LANGUAGES.some(({ script }) => script.test(text));
