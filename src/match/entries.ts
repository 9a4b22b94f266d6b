import type { Entry, Instrument } from '../catalog/entry.js';
import type { Resolution } from './resolution.js';

/** The catalogs' entries for what a resolution fetches. An id that no catalog holds has none. */
export const entriesOf = ({ target }: Resolution): (Entry | Instrument)[] =>
  target.concepts.flatMap(({ entry }) => entry ?? []);

/** The id of the one series that it fetches. A list of measures has none. */
export const idOf = ({ target: { concepts, criteria } }: Resolution): string | undefined =>
  criteria.forecast ? undefined : concepts[0]?.id;
