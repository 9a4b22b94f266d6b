const US_INDICES = 'S&P 500, DJIA and Nasdaq Composite';
const MAGNIFICENT_SEVEN = 'Apple, Microsoft, Alphabet, Amazon, Nvidia, Meta and Tesla';

/** Every phrase that takes one choice from each list. */
const phrases = (...lists: string[][]): string[] =>
  lists.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`.trim())));

const usIndices = phrases(
  ['three major', '3 major', 'three main', 'big three', 'major', 'main'],
  ['us', ''],
  ['stock market', 'stock', 'market', 'equity', ''],
  ['indices', 'averages'],
  // With neither a count nor a place, the indices may be the world's.
).filter((phrase) => /three|3| us /.test(phrase));

/** Groups of instruments, spelt out as lists. */
export const MARKET_GROUPS: Record<string, string> = {
  ...Object.fromEntries(usIndices.map((phrase) => [phrase, US_INDICES])),
  ...Object.fromEntries(phrases(['magnificent', 'mag'], ['seven', '7']).map((phrase) => [phrase, MAGNIFICENT_SEVEN])),
  faang: 'Meta, Apple, Amazon, Netflix and Alphabet',
};
