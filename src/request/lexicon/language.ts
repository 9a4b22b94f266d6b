/** A regular expression, and English for it or a way to make that from its groups. */
export type Pattern = [pattern: string, english: string | ((...groups: string[]) => string)];

/**
 * Words that take their meaning from others some way off, as 比 does in A比B高多少. Each group has its English,
 * in order, and the rest of the match is read as usual.
 */
export type Construction = [pattern: string, ...english: (string | ((group: string) => string))[]];

/** A language is a lexicon into English. The rest of the resolver then works for it unchanged. */
export interface Language {
  /** Finds text in this language. */
  script: RegExp;
  /** English, and its spellings parted by spaces. Of two with one spelling, the later stands. */
  words: () => [english: string, spellings: string][];
  /** For what holds a number or has many spellings. They outrank words, and the earlier the later. */
  patterns: Pattern[];
  /** They outrank patterns, and the earlier the later. */
  constructions: Construction[];
  /** Maps variant letters to the lexicon's own, keeping the length. */
  fold: (text: string) => string;
}
