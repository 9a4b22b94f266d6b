import { LOOSE } from '../request/lexicon/english/loose.js';
import { type Request, recognised } from '../request/request.js';
import { respell, type Word } from '../request/words.js';
import type { Catalog, Named } from '../words/index.js';
import { isStrange } from './repair.js';

const MOST_READINGS = 64;
const MOST_COMPLETIONS = 8;
const SHORTEST_CLIPPING = 3;

const LOOSE_WORDS = new Map(Object.entries(LOOSE).map(([word, meanings]) => [word, meanings.split(';')]));

/** A full stop marks a clipping, so "Nonresid." is any known word that starts so. The last one may end a sentence. */
function completions({ text, words }: Request, word: Word, catalog: Catalog<Named>): string[] {
  const isClipped = text[word.end] === '.' && word !== words.at(-1) && word.typed.length >= SHORTEST_CLIPPING;
  if (!isClipped || !isStrange(catalog, word)) return [];
  const known = new Set([...catalog.postings().keys(), ...catalog.vocabulary.words]);
  return [...known].filter((one) => one.startsWith(word.typed.toLowerCase())).slice(0, MOST_COMPLETIONS);
}

/** The request with its loose words spelled out, in groups: first with one word replaced, then with two, and so on. */
export function paraphrases(request: Request, catalog: Catalog<Named>): Request[][] {
  let readings = [{ words: [] as Word[], replaced: 0 }];
  for (const word of request.words) {
    const meanings = (LOOSE_WORDS.get(word.word) ?? completions(request, word, catalog)).map((english) =>
      respell(english, word),
    );
    readings = readings.flatMap(({ words, replaced }) => [
      { words: [...words, word], replaced },
      ...meanings.map((meaning) => ({ words: [...words, ...meaning], replaced: replaced + 1 })),
    ]);
    if (readings.length > MOST_READINGS) return [];
  }
  const groups: Request[][] = [];
  for (const { words, replaced } of readings) {
    if (replaced > 0) groups[replaced - 1] = [...(groups[replaced - 1] ?? []), recognised({ ...request, words })];
  }
  return groups;
}
