import { saved } from '../request/saved.js';
import type { DataToolName } from '../result/calls.js';
import { groupBy } from '../series/group-by.js';
import type { Postings } from '../words/index.js';

/** Dozens of terms are held by every share, so each list is written once, and a term gives its number. */
interface Packed {
  terms: string[];
  numbers: number[];
  lists: number[][];
}

function packedLists(postings: Postings): Packed {
  const alike = [...groupBy([...postings.values()], String).values()];
  const numbers = new Map(alike.flatMap((lists, at) => lists.map((list) => [list, at])));
  return {
    terms: [...postings.keys()],
    numbers: [...postings.values()].map((list) => numbers.get(list) as number),
    lists: alike.map(([list]) => list as number[]),
  };
}

export const packed = (postings: Postings): Packed[] => [postings, postings.leads ?? new Map()].map(packedLists);

function unpacked({ terms, numbers, lists }: Packed): Postings {
  const postings = new Map<string, number[]>();
  for (let at = 0; at < terms.length; at++) postings.set(terms[at] as string, lists[numbers[at] as number] as number[]);
  return postings;
}

/** The build saves them, so that a first request need not index a whole catalog. From source there are none. */
export function savedPostings(tool: DataToolName): Postings | undefined {
  const [postings, leads] = saved<Packed[]>(`postings of ${tool}`, () => [])().map(unpacked);
  return postings && Object.assign(postings, { leads });
}
