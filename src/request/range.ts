/** Some of a request's words, from inclusive and to exclusive. */
export interface Range {
  from: number;
  to: number;
}

export const holds = ({ from, to }: Range, at: number): boolean => at >= from && at < to;
