// Tables of series that differ only in what they are of.
import type { FredEntry } from '../entry.js';
import { alike } from './rows.js';

/** An industry, a product or a group. `also` has the words of the headings above it, which never name it alone. */
export type Part = [title: string, names?: string, also?: string];
export type Row = [code: string, ...Part];

/** What is measured. `*` stands for a part's code in `id`, which is the code alone by default, and for its title in `title`. */
export type Measure = Pick<FredEntry, 'title' | 'names' | 'unit'> & Partial<FredEntry>;

const split = (names = ''): string[] => names.split(';').filter((name) => name.trim());

/** One measure for each part. A series is named by any name of the measure with any name of its part. */
export const breakdown = (measure: Measure, parts: Row[]): FredEntry[] =>
  parts.flatMap(([code, title, names, also]) => {
    const named = split(measure.names).flatMap((what) =>
      [title, ...split(names)].map((part) => `${what.trim()} ${part.trim()}`),
    );
    return alike(measure, {
      [(measure.id ?? '*').replace('*', code)]: [measure.title.replace('*', title), named.join('; '), also],
    });
  });
