import type { Token } from './split.js';

/** A word after synonyms. `start` and `end` cover everything that it replaced. */
export interface Term extends Token {
  /** It stands for a phrase of the synonym table. */
  phrase?: true;
}

interface PhraseNode {
  next?: Map<string, PhraseNode>;
  terms?: string[];
}

function childOf(node: PhraseNode, word: string): PhraseNode {
  node.next ??= new Map();
  if (!node.next.has(word)) node.next.set(word, {});
  return node.next.get(word) as PhraseNode;
}

export interface Synonyms {
  /** One-word synonyms first, then the longest phrase. */
  apply(tokens: Token[]): Term[];
  /** Every word that the table mentions. */
  words: Set<string>;
}

/**
 * `table` maps a term, or several parted by spaces, to its other spellings, parted by `;`.
 * `wordsOf` gives the words of a spelling.
 */
export function createSynonyms(table: Record<string, string>, wordsOf: (spelling: string) => string[]): Synonyms {
  const single = new Map<string, string[]>();
  const phrases: [string[], string[]][] = [];
  const words = new Set<string>();
  for (const [key, spellings] of Object.entries(table)) {
    const terms = key.split(' ');
    for (const spelling of spellings.split(';')) {
      const phrase = wordsOf(spelling);
      for (const word of phrase) words.add(word);
      if (phrase.length === 1) single.set(phrase[0] as string, terms);
      else phrases.push([phrase, terms]);
    }
  }

  const root: PhraseNode = {};
  for (const [phrase, terms] of phrases) {
    let node = root;
    for (const word of phrase) node = single.get(word)?.reduce(childOf, node) ?? childOf(node, word);
    node.terms = terms;
  }

  function apply(tokens: Token[]): Term[] {
    const plain: Token[] = [];
    for (const token of tokens) {
      const terms = single.get(token.word);
      if (!terms) plain.push(token);
      else for (const word of terms) plain.push({ word, start: token.start, end: token.end });
    }
    const result: Term[] = [];
    for (let at = 0; at < plain.length; at++) {
      const first = plain[at] as Token;
      let terms: string[] | undefined;
      let node = root.next?.get(first.word);
      for (let ahead = at + 1; node && ahead < plain.length; ahead++) {
        node = node.next?.get((plain[ahead] as Token).word);
        if (node?.terms) [terms, at] = [node.terms, ahead];
      }
      if (!terms) result.push(first);
      else
        for (const word of terms)
          result.push({ word, start: first.start, end: (plain[at] as Token).end, phrase: true });
    }
    return result;
  }

  return { apply, words };
}
