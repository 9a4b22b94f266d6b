import type { Word } from './words.js';

/**
 * The text of some of a request's words, with other words in the place of some. It reads as those words did.
 * Where only part of a translated phrase is kept, that part is given in English.
 */
export function excerpt(
  { text, words }: { text: string; words: Word[] },
  keeps: (at: number) => boolean | string,
): string {
  const kept = words.map((_, at) => keeps(at));
  const isWhole = ({ start }: Word): boolean => words.every((word, at) => word.start !== start || kept[at] === true);
  let [result, last] = ['', -1];
  words.forEach((word, at) => {
    const keep = kept[at];
    const before = words[at - 1];
    if (!keep || (last >= 0 && words[last]?.start === word.start && isWhole(word))) return;
    const follows =
      before && before.end <= word.start && (typeof kept[at - 1] === 'string' || (kept[at - 1] && isWhole(before)));
    // A sign before a word, as in `^GSPC`, belongs to it.
    const lead =
      /[^\s,;:?!.，。？]*$/.exec(text.slice(before?.end ?? 0, word.start))?.[0].replace(/^['’]s|^[-/(]+$/, '') ?? '';
    const gap = follows ? text.slice(before.end, word.start) : `${last < 0 ? '' : ' '}${lead}`;
    result +=
      typeof keep === 'string'
        ? `${gap} ${keep} `
        : `${gap}${isWhole(word) ? text.slice(word.start, word.end) : word.typed}`;
    last = at;
  });
  return result.replace(/ {2,}/g, ' ').trim();
}
