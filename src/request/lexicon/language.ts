/** A language is a lexicon into English. The rest of the resolver then works for it unchanged. */
export interface Language {
  /** Finds text in this language. */
  script: RegExp;
  /** English, and its spellings parted by spaces. */
  words: () => [english: string, spellings: string][];
  /** For what holds a number: dates, periods and maturities. */
  patterns: [pattern: string, english: (...groups: string[]) => string][];
  /** Maps variant letters to the lexicon's own, keeping the length. */
  fold: (text: string) => string;
}
