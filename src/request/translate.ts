import { once } from '../words/once.js';
import { CHINESE } from './lexicon/chinese/index.js';
import type { Language } from './lexicon/language.js';
import { groupsOf } from './matches.js';

/** A stretch of a request. Without `english` it is read as it stands. */
export interface Piece {
  start: number;
  end: number;
  english?: string;
}

/** The best way to divide the rest of a text. */
interface Division {
  first?: Piece;
  cost: number;
}

const LANGUAGES: Language[] = [CHINESE];

/** A letter that no word accounts for outweighs any number of pieces, and 创业板 指数 beats 创业板指 数. */
const COSTS = { phrase: 10, letter: 11, unknown: 10_000 };

/** A Latin word or a number is never cut, so "NVDA股价" holds no "A股". */
const UNCUT = /[a-z]+|\d+|./isuy;

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

function translatorOf({ script, words, patterns, constructions, fold }: Language): (text: string) => Piece[] {
  const phrases = new Map<string, string>();
  for (const [english, spellings] of words())
    for (const spelling of spellings.split(' ')) phrases.set(fold(spelling), english);
  const longest = Math.max(...[...phrases.keys()].map((phrase) => phrase.length));
  const sticky = patterns.map(([pattern, english]) => [new RegExp(pattern, 'iy'), english] as const);
  const grouped = constructions.map(([pattern, ...english]) => [new RegExp(pattern, 'diy'), english] as const);

  const partsOfConstructions = (text: string, atoms: Piece[]): Piece[] =>
    grouped.flatMap(([pattern, english]) =>
      atoms.flatMap((atom) =>
        groupsOf(matchAt(pattern, text, atom.start)).map(([start, end], at) => {
          const own = english[at];
          return { start, end, english: typeof own === 'function' ? own(text.slice(start, end)) : own };
        }),
      ),
    );

  /** The longest first. */
  function piecesAt(text: string, start: number, parts: Piece[]): Piece[] {
    const pieces: Piece[] = sticky.flatMap(([pattern, english]) => {
      const found = matchAt(pattern, text, start);
      if (!found) return [];
      return {
        start,
        end: pattern.lastIndex,
        english: typeof english === 'string' ? english : english(...found.slice(1)),
      };
    });
    for (let end = Math.min(text.length, start + longest); end > start; end--) {
      const english = phrases.get(text.slice(start, end));
      if (english !== undefined) pieces.push({ start, end, english });
    }
    return [...parts.filter((part) => part.start === start), ...pieces].sort((a, b) => b.end - a.end);
  }

  function divisionsOf(text: string): Map<number, Division> {
    const atoms: Piece[] = [];
    for (let start = 0; matchAt(UNCUT, text, start); start = UNCUT.lastIndex)
      atoms.push({ start, end: UNCUT.lastIndex });
    const parts = partsOfConstructions(text, atoms);
    const best = new Map<number, Division>([[text.length, { cost: 0 }]]);
    for (const atom of atoms.reverse()) {
      const divisions = [...piecesAt(text, atom.start, parts), atom].map((first) => {
        const isUnknown = first === atom && script.test(text.slice(atom.start, atom.end));
        const own = isUnknown ? COSTS.unknown : first.end - first.start === 1 ? COSTS.letter : COSTS.phrase;
        return { first, cost: own + (best.get(first.end)?.cost ?? Number.POSITIVE_INFINITY) };
      });
      best.set(
        atom.start,
        divisions.reduce((least, other) => (other.cost < least.cost ? other : least)),
      );
    }
    return best;
  }

  return (typed) => {
    const best = divisionsOf(fold(typed));
    const pieces: Piece[] = [];
    for (let piece = best.get(0)?.first; piece; piece = best.get(piece.end)?.first) {
      const previous = pieces.at(-1);
      if (previous && previous.english === undefined && piece.english === undefined) previous.end = piece.end;
      else pieces.push({ ...piece });
    }
    return pieces;
  };
}

const TRANSLATORS = LANGUAGES.map((language) => ({
  script: language.script,
  load: once(() => translatorOf(language)),
}));

/** Phrase for phrase, in the fewest pieces that leave the least unread. What is unread stays, and so refuses. */
export const translate = (text: string): Piece[] =>
  TRANSLATORS.find(({ script }) => script.test(text))?.load()(text) ?? [{ start: 0, end: text.length }];

export const isTranslated = (text: string): boolean => LANGUAGES.some(({ script }) => script.test(text));
