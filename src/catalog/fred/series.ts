import type { FredEntry } from '../entry.js';

type Fields = Pick<FredEntry, 'id' | 'title' | 'unit'> & Partial<FredEntry>;

/** A series is monthly and not seasonally adjusted unless its fields say otherwise. */
export function series(fields: Fields): FredEntry {
  return { frequency: 'monthly', adjusted: false, names: '', also: '', ...fields };
}

/** Adds the `also` words that a family shares to each of its entries. */
export function family(shared: { also: string }, entries: FredEntry[]): FredEntry[] {
  return entries.map((entry) => ({ ...entry, also: `${entry.also ?? ''}; ${shared.also}` }));
}
