import { split, type Token, tokenize } from './split.js';
import { createSynonyms, type Term } from './synonyms.js';

export interface VocabularyOptions {
  /** Words that ask but name nothing, parted by spaces. Default: a few English ones. */
  filler?: string;
  /** Words for the sort of answer wanted. An entry need not hold them. */
  kind?: string;
  /** A term → its other spellings, parted by `;`. They work inside any phrase. */
  synonyms?: Record<string, string>;
  /** The spellings in `synonyms` are already split and prepared, with one space between words. */
  prepared?: boolean;
  /** Rewrites the words before synonyms apply: to join a number to its unit, say. */
  prepare?: (tokens: Token[]) => Token[];
  /** Rewrites the terms before filler is dropped: to scope a negation, say. */
  refine?: (terms: Term[]) => Term[];
}

/** How text becomes terms. Requests and entries pass through the same one. */
export interface Vocabulary {
  /** The kind and specific terms among some words. */
  read(tokens: Token[]): Term[];
  terms(text: string): string[];
  /** The stretches of some words that are phrases of the synonym table. */
  phrases(tokens: Token[]): Term[];
  isKind(term: string): boolean;
  isFiller(word: string): boolean;
  /** The words of its synonym table. */
  words: ReadonlySet<string>;
  /** The same, with other filler and kind words. The synonyms are shared. */
  with(words: Pick<VocabularyOptions, 'filler' | 'kind'>): Vocabulary;
}

const PLAIN_FILLER = 'a an the of for in on to is are what whats show me give get find please';

export function createVocabulary(options: VocabularyOptions = {}): Vocabulary {
  const { prepare = (tokens) => tokens, refine = (terms) => terms } = options;
  const synonyms = createSynonyms(options.synonyms ?? {}, (spelling) =>
    options.prepared ? spelling.split(' ') : prepare(tokenize(spelling)).map(({ word }) => word),
  );

  function withWords({
    filler = options.filler ?? PLAIN_FILLER,
    kind = options.kind ?? '',
  }: VocabularyOptions): Vocabulary {
    const [fillers, kinds] = [new Set(split(filler)), new Set(split(kind))];
    const read = (tokens: Token[]): Term[] =>
      refine(synonyms.apply(prepare(tokens))).filter(({ word }) => !fillers.has(word));
    return {
      read,
      terms: (text) => read(tokenize(text)).map(({ word }) => word),
      phrases: (tokens) => synonyms.apply(prepare(tokens)).filter(({ phrase }) => phrase),
      isKind: (term) => kinds.has(term),
      isFiller: (word) => fillers.has(word),
      words: synonyms.words,
      with: withWords,
    };
  }
  return withWords({});
}
