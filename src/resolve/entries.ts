import type { Entry, Instrument } from '../catalog/entry.js';
import type { Resolution } from './resolution.js';

/** The catalogs' entries for what a resolution fetches. An id that no catalog holds has none. */
export const entriesOf = ({ target }: Resolution): (Entry | Instrument)[] =>
  ('measures' in target ? target.measures : [target]).flatMap(({ entry }) => entry ?? []);
