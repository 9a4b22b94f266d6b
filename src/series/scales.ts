/** The words for large numbers, smallest first. */
export const SCALES = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };
export type ScaleWord = keyof typeof SCALES;

export const SCALE_WORDS = Object.keys(SCALES) as ScaleWord[];

/** For patterns. It captures nothing. */
export const SCALE_WORD = `(?:${SCALE_WORDS.join('|')})`;

export const isScaleWord = (word: string): word is ScaleWord => Object.hasOwn(SCALES, word);
