// The catalog as the build saves it. Most of an entry is the same as its family's, and is written and parsed once.
import type { FredEntry } from '../entry.js';

type Own = 'id' | 'title' | 'names' | 'also';

interface Packed {
  shared: Omit<FredEntry, Own>[];
  rows: [id: string, title: string, names: string, also: string, shared: number][];
}

const sharedOf = ({ id: _id, title: _title, names: _names, also: _also, ...shared }: FredEntry) => shared;

export function packed(entries: FredEntry[]): Packed {
  const texts = entries.map((entry) => JSON.stringify(sharedOf(entry)));
  const numbers = new Map([...new Set(texts)].map((text, at) => [text, at]));
  return {
    shared: [...numbers.keys()].map((text) => JSON.parse(text)),
    rows: entries.map(({ id, title, names = '', also = '' }, at) => [
      id,
      title,
      names,
      also,
      numbers.get(texts[at] ?? '') ?? 0,
    ]),
  };
}

export const unpacked = ({ shared, rows }: Packed): FredEntry[] =>
  rows.map((row) => Object.assign({ id: row[0], title: row[1], names: row[2], also: row[3] }, shared[row[4]]));
