// Tables of series that differ only in what they are of.
import type { FredEntry } from '../entry.js';
import { series } from './series.js';

/** An industry, a product or a group. `also` has the words of the headings above it, which never name it alone. */
export type Part = [title: string, names?: string, also?: string];
export type Row = [code: string, ...Part];

type Shared = Pick<FredEntry, 'unit'> & Partial<FredEntry>;

/** What is measured. `*` stands for a part's code in `id`, which is the code alone by default, and for its title in `title`. */
export type Measure = Shared & Pick<FredEntry, 'title' | 'names'>;

const split = (names = ''): string[] => names.split(';').filter((name) => name.trim());

/** Series that are published alike. Each row has a whole id, title and names. */
export const alike = (shared: Shared, rows: Row[]): FredEntry[] =>
  rows.map(([id, title, names = '', also]) =>
    series({ ...shared, id, title, names, also: [also ?? [], shared.also ?? []].flat().join('; ') }),
  );

/** One measure for each part. A series is named by any name of the measure with any name of its part. */
export const breakdown = (measure: Measure, parts: Row[]): FredEntry[] =>
  alike(
    measure,
    parts.map(([code, title, names, also]) => [
      (measure.id ?? '*').replace('*', code),
      measure.title.replace('*', title),
      split(measure.names)
        .flatMap((what) => [title, ...split(names)].map((part) => `${what.trim()} ${part.trim()}`))
        .join('; '),
      also,
    ]),
  );
