import { creditOf } from '../../result/label.js';
import type { Note, Series } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import type { Citation, Panel } from './types.js';

const LONGEST_ANSWER = 200;
const MOST_NOTES = 8;

/** A full stop ends a sentence, but not in "U.S. Treasury" or "Apple Inc. Class A". */
const SENTENCE_END =
  /(?<=[.?!])(?<!\b(?:[A-Z]|Inc|Corp|Co|Ltd|St|Dem|Rep|Fed\. Sts|vs|No)\.)\s+(?=[\p{Lu}\d"$])|(?<=。)/u;

/** What tells the asker how to ask for something else means nothing to a reader. */
const ADVICE = /^(?:(?:For|To) .*, )?(?:ask|add|set|say|use|give|lower|also:) /i;

/** The message's first sentence, unless it is a list too long to be a title. */
export function answerOf(message: string): string | undefined {
  const [sentence = ''] = message.split(SENTENCE_END);
  return sentence.length <= LONGEST_ANSWER ? sentence.replace(/(?<!\.[A-Z])[.。]$/, '') : undefined;
}

/** The notes that bear on what the picture means, the conventions last. */
export function caveatsOf(notes: Note[], panels: Panel[]): string[] {
  const headings = panels.map(({ heading }) => heading.toLowerCase()).join();
  const isNews = (sentence: string): boolean => !headings.includes(sentence.toLowerCase().replace(/^in |\.$/g, ''));
  const texts = notes
    .toSorted((a, b) => Number(a.code === 'assumed') - Number(b.code === 'assumed'))
    .map(({ text }) => text.split(SENTENCE_END).filter((sentence) => !ADVICE.test(sentence) && isNews(sentence)))
    .flatMap((sentences) => sentences.join(' ') || []);
  const more = texts.length - MOST_NOTES;
  return more > 0 ? [...texts.slice(0, MOST_NOTES), `The answer has ${more} more notes.`] : texts;
}

/** Each source once, with its ids and their pages. */
export function citationsOf(all: Series[]): Citation[] {
  const fetched = all.filter(({ source }) => source !== 'computed');
  const origins = groupBy(fetched, (series) =>
    [creditOf(series), series.edition, series.vintage && `as published on ${series.vintage}`]
      .filter(Boolean)
      .join(', '),
  );
  return [...origins].map(([origin, members]) => {
    const [retrieved] = members.flatMap(({ retrieved_at }) => retrieved_at?.slice(0, 10) ?? []).sort();
    return {
      source: retrieved ? `${origin}, retrieved ${retrieved}` : origin,
      links: [...groupBy(members, ({ id }) => id)].map(([id, [first]]) => ({ id, url: first?.url })),
    };
  });
}
