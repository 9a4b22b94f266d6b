import type { Role } from '../../result/result.js';
import type { Facts, Span } from '../facts.js';
import type { Word } from '../word.js';

/** The words on one line, for patterns to read. Each word is followed by one space. */
export interface Line {
  words: Word[];
  text: string;
  /** ISO day. */
  today: string;
}

type Read = Partial<Facts> & Pick<Span, 'tags'>;

export type Recogniser = (line: Line) => Span[];

/** Between numbers the punctuation of a date is kept: `2024 -09 -30`, `03 /04 /2020`. */
export function lineOf(words: Word[], today: string): Line {
  const text = words.map(({ word, gap }, at) => {
    const inDate = /^\d/.test(word) && /^\d/.test(words[at - 1]?.word ?? '') && /^[-/.]$/.test(gap);
    return `${inDate ? gap : ''}${word} `;
  });
  return { words, text: text.join(''), today };
}

const countWords = (text: string): number => text.split(' ').length - 1;

/** `pattern` matches whole words. `read` gives nothing for a match that means nothing after all. */
export function rule(
  role: Role,
  pattern: string,
  read: Read | ((groups: (string | undefined)[], line: Line, from: number) => Read | undefined),
  yielding?: true,
): Recogniser {
  let regex: RegExp | undefined;
  return (line) => {
    regex ??= new RegExp(`(?<![^ ])(?:${pattern}) `, 'g');
    const spans: Span[] = [];
    for (let found = regex.exec(line.text); found; found = regex.exec(line.text)) {
      const from = countWords(line.text.slice(0, found.index));
      const meant = typeof read === 'function' ? read(found.slice(1), line, from) : read;
      if (!meant) continue;
      const { tags, ...facts } = meant;
      spans.push({
        from,
        to: from + countWords(found[0]),
        role,
        facts,
        tags: tags?.map((tag) => ({ ...tag })),
        yielding,
      });
    }
    return spans;
  };
}
