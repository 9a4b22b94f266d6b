/** Some of a request's words, from inclusive and to exclusive. */
export interface Range {
  from: number;
  to: number;
}

export const holds = ({ from, to }: Range, at: number): boolean => at >= from && at < to;

export const wordsIn = ({ from, to }: Range): number[] => Array.from({ length: to - from }, (_, at) => from + at);
