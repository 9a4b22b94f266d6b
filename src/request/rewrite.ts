import type { Word } from './word.js';
import { wordsOf } from './words.js';

export interface Worded {
  text: string;
  words: Word[];
}

/** Whether to keep a word, or the English to put in its place. */
export type Keeps = (at: number) => boolean | string;

export interface Rewritten extends Worded {
  /** For each word, where it stood before. One that was put in has no such place. */
  origins: (number | undefined)[];
}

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
export function rewrite({ text, words }: Worded, keeps: Keeps): Rewritten {
  const kept = words.map((_, at) => keeps(at));
  const broken = new Set(words.flatMap(({ start }, at) => (kept[at] === true ? [] : start)));
  const isWhole = (at: number): boolean => !broken.has(words[at]?.start ?? -1);
  const result: Rewritten = { text: '', words: [], origins: [] };
  function add(word: Word, origin?: number): void {
    result.words.push(word);
    result.origins.push(origin);
  }
  for (const [at, word] of words.entries()) {
    const [keep, before, last] = [kept[at], words[at - 1], result.words.at(-1)];
    if (!keep) continue;
    if (last && before?.start === word.start && isWhole(at)) {
      add({ ...word, start: last.start, end: last.end }, at);
      continue;
    }
    const isAfterPut = typeof kept[at - 1] === 'string';
    const follows = before && before.end <= word.start && (isAfterPut || isWhole(at - 1));
    const between = text.slice(before?.end ?? 0, word.start);
    const gap = follows ? between.replace(/ {2,}/g, ' ') : ` ${signIn(between)}`;
    const written = (keep !== true || isAfterPut) && !gap.includes(' ') ? ` ${gap}` : gap;
    result.text += last ? written : written.trimStart();
    const start = result.text.length;
    result.text += keep !== true ? keep : isWhole(at) ? text.slice(word.start, word.end) : word.typed;
    const lead = follows && last ? word.gap : gap;
    if (keep === true) add({ ...word, start, end: result.text.length, gap: lead }, at);
    else
      for (const [index, put] of wordsOf(keep).entries()) add({ ...shifted(put, start), gap: index ? put.gap : lead });
  }
  return result;
}
