import type { Word } from './word.js';
import { wordsOf } from './words.js';

export interface Worded {
  text: string;
  words: Word[];
}

/** Whether to keep a word, or the English to put in its place. */
export type Keeps = (at: number) => boolean | string;

/** A word that was kept, and where it stood before, or one that was put in. */
type Kept = [word: Word, origin?: number];

export const shifted = <Stretch extends { start: number; end: number }>(stretch: Stretch, by: number): Stretch => ({
  ...stretch,
  start: stretch.start + by,
  end: stretch.end + by,
});

/** A sign before a word, as in `^GSPC`, belongs to it. */
const signIn = (gap: string): string => /[^\s,;:?!.，。？]*$/.exec(gap)?.[0].replace(/^['’]s|^[-/(]+$/, '') ?? '';

/**
 * Some words, with a text that shows them as they were typed. Nothing is split or translated again.
 * Where only part of a translated phrase is kept, the text has that part in English.
 */
export function rewrite({ text, words }: Worded, keeps: Keeps): Worded & { origins: (number | undefined)[] } {
  const kept = words.map((_, at) => keeps(at));
  const broken = new Set(words.flatMap(({ start }, at) => (kept[at] === true ? [] : start)));
  const isWhole = (at: number): boolean => !broken.has(words[at]?.start ?? -1);
  const result: Kept[] = [];
  let written = '';
  for (const [at, word] of words.entries()) {
    const [keep, before, last] = [kept[at], words[at - 1], result.at(-1)?.[0]];
    if (!keep) continue;
    if (last && before?.start === word.start && isWhole(at)) {
      result.push([{ ...word, start: last.start, end: last.end }, at]);
      continue;
    }
    const isAfterPut = typeof kept[at - 1] === 'string';
    const follows = before && before.end <= word.start && (isAfterPut || isWhole(at - 1));
    const between = text.slice(before?.end ?? 0, word.start);
    // A question still ends where it did.
    const mark = words[(result.at(-1)?.[1] ?? -2) + 1]?.gap.startsWith('?') ? '?' : '';
    const gap = follows ? between.replace(/ {2,}/g, ' ') : `${mark} ${signIn(between)}`;
    const spaced = (keep !== true || isAfterPut) && !gap.includes(' ') ? ` ${gap}` : gap;
    written += last ? spaced : spaced.trimStart();
    const [start, lead] = [written.length, follows && last ? word.gap : gap];
    written += keep !== true ? keep : isWhole(at) ? text.slice(word.start, word.end) : word.typed;
    if (keep === true) result.push([{ ...word, start, end: written.length, gap: lead }, at]);
    else
      result.push(
        ...wordsOf(keep).map((put, index): Kept => [{ ...shifted(put, start), gap: index ? put.gap : lead }]),
      );
  }
  return { text: written, words: result.map(([word]) => word), origins: result.map(([, origin]) => origin) };
}
