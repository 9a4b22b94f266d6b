import { creditOf } from '../../result/label.js';
import type { Series, SeriesDescription } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import type { Citation } from './types.js';

/** A full stop ends a sentence, but not in "U.S. Treasury" or "Apple Inc. Class A". */
const SENTENCE_END =
  /(?<=[.?!])(?<!\b(?:[A-Z]|Inc|Corp|Co|Ltd|St|Dem|Rep|Fed\. Sts|vs|No)\.)\s+(?=[\p{Lu}\d"$])|(?<=。)/u;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);

/** The message's first sentence, as a title. */
export const answerOf = (message: string): string =>
  (sentencesOf(message.split('\n')[0] as string)[0] as string).replace(/(\.[A-Z]\.)$|[.。:]$/, '$1');

/** Each source once, with its ids and their pages. */
export function citationsOf(all: (SeriesDescription & Partial<Series>)[]): Citation[] {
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
