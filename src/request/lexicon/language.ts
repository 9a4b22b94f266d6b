/** A regular expression, and English for it or a way to make that from its groups. Looking around it reads context. */
export type Pattern = [pattern: string, english: string | ((...groups: string[]) => string)];

/** A language is a lexicon into English. The rest of the resolver then works for it unchanged. */
export interface Language {
  /** Finds text in this language. */
  script: RegExp;
  /** English, and its spellings parted by spaces. Of two with one spelling, the later stands. */
  words: () => [english: string, spellings: string][];
  /** For what holds a number or depends on its neighbours. They outrank words, and the earlier the later. */
  patterns: Pattern[];
  /** Maps variant letters to the lexicon's own, keeping the length. */
  fold: (text: string) => string;
}
