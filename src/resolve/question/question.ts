import type { Arithmetic } from '../../request/question/operators.js';
import type { Request } from '../../request/request.js';
import type { Reading } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import type { Window } from '../../series/types.js';
import type { Resolution } from '../resolution.js';

/** One measure, from one call or, where a call takes one place, from several. They share one `wanted`. */
export type Subject = [Resolution, ...Resolution[]];

/** What a whole question asks for. */
export interface Question {
  subjects: Subject[];
  /** Done to all the subjects' series, in order. */
  operation?: Arithmetic;
  /** In the place of `operation`: done to the two subjects' figures, and not to their series. */
  between?: 'difference' | 'ratio';
  /** For `deflate`: the period whose prices are wanted. Default: the newest. */
  pricesOf?: Window;
  reading: Reading[];
  /** One call to a data tool says the same. */
  plain?: true;
}

export const questionOf = (resolution: Resolution): Question => ({
  subjects: [[resolution]],
  reading: resolution.reading,
  plain: true,
});

/** Subjects that were read apart, as one question. Each stretch of its reading stands once. */
export function together({ asides }: Request, subjects: Subject[], more: Reading[] = []): Question {
  const all = [
    ...asides.map((words): Reading => ({ words, role: 'filler' })),
    ...subjects.flat().flatMap(({ reading }) => reading),
    ...more,
  ];
  return { subjects, reading: [...new Map(all.map((part) => [`${part.role} ${part.words}`, part])).values()] };
}

/** Equal for two resolutions that ask for the same. */
export function keyOf({ target: { concepts, areas, wish }, transform, window, wanted }: Resolution): string {
  const series = concepts.map((concept) => ({ ...concept, entry: undefined }));
  return JSON.stringify([series, areas, wish, transform, window, wanted.kinds, wanted.smoothing]);
}

/** "The US economy and Mexico's, by GDP" names one subject twice, and so does "Johnson & Johnson". */
export const withoutRepeats = (subjects: Subject[]): Subject[] =>
  [...groupBy(subjects, ([first]) => keyOf(first)).values()].map(([subject]) => subject as Subject);

/** The question with every one of its resolutions changed. */
export const withEach = (question: Question, change: (one: Resolution) => Resolution): Question => ({
  ...question,
  subjects: question.subjects.map((subject) => subject.map(change) as Subject),
});
