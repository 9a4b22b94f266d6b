/** Adds some words to each of an entry's names. */
export const eachName = (names: string, words: string): string => names.replace(/[^;]+/g, (name) => `${name} ${words}`);
