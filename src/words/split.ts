/** One word of a text. */
export interface Token {
  /** Lower-case, without accents, singular. */
  word: string;
  /** Where it stands in the text, after NFKC normalisation. */
  start: number;
  end: number;
}

// Letters and digits part ("treasury10yr"), as do Han characters and others. "U.K." and "1,000" stay whole.
const WORD =
  /\b[a-z](?:\.[a-z])+(?!\p{L})|\d{1,3}(?:,\d{3})+(?!\d)|\p{N}+|\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}&])+/giu;
const ASCII_WORD = /\b[a-z](?:\.[a-z])+(?![a-z])|\d{1,3}(?:,\d{3})+(?!\d)|\d+|[a-z&]+/gi;
/** Most word lists need no more than parting at spaces. */
const PLAIN_WORDS = /^[a-z \n]*$/;
const NOT_ASCII = /[^ -~]/;
const POSSESSIVE = /(\p{L}\.?)['’`]s(?![\p{L}\p{N}])/giu;

// Folding need only be consistent, not correct English. These would collide with another word, or miss their own.
const IRREGULAR = new Map([
  ['indices', 'index'],
  ['gases', 'gas'],
  ['futures', 'futures'],
  ['news', 'news'],
  ['movies', 'movie'],
]);

function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is)$/.test(word)) return word;
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|ch|sh)es$/.test(word) ? -2 : -1);
}

const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');

/** The words of a text with their positions. Positions count in `text.normalize('NFKC')`. */
export function tokenize(text: string): Token[] {
  // Unicode classes are several times slower, and catalogs are mostly ASCII.
  const plain = !NOT_ASCII.test(text);
  const normal = plain ? text : text.normalize('NFKC');
  const bare = /['’`]/.test(normal) ? normal.replace(POSSESSIVE, '$1  ') : normal;
  const pattern = plain ? ASCII_WORD : WORD;
  const tokens: Token[] = [];
  // `matchAll` would copy the pattern each time.
  for (let found = pattern.exec(bare); found; found = pattern.exec(bare)) {
    const lower = found[0].toLowerCase();
    const word = lower[1] === '.' || lower.includes(',') ? lower.replace(/[.,]/g, '') : lower;
    tokens.push({ word: singular(plain ? word : withoutAccents(word)), start: found.index, end: pattern.lastIndex });
  }
  return tokens;
}

/** Lower-cases, keeps letters and digits of every script and `&`, and folds plurals and possessives. */
export const split = (text: string): string[] =>
  PLAIN_WORDS.test(text) ? (text.match(/[a-z]+/g) ?? []).map(singular) : tokenize(text).map(({ word }) => word);
