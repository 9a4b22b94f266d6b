import type { FredEntry, Member } from '../entry.js';
import { series } from './series.js';

/** A family's members by id. */
export type Rows = Record<string, [title: string, names?: string, also?: string]>;

export const membersOf = (rows: Rows): Required<Member>[] =>
  Object.entries(rows).map(([id, [title, names = '', also = '']]) => ({ id, title, names, also }));

/** Series that are published alike. Each holds the shared `also` words beside its own. */
export const alike = (shared: Pick<FredEntry, 'unit'> & Partial<FredEntry>, rows: Rows): FredEntry[] =>
  membersOf(rows).map((member) =>
    series({ ...shared, ...member, also: [shared.also, member.also].filter(Boolean).join('; ') }),
  );

/** Gives a few members of a family the fields that its rows lack, such as a convention or a twin. */
export const amended = (entries: FredEntry[], fields: Record<string, Partial<FredEntry>>): FredEntry[] =>
  entries.map((entry) => ({ ...entry, ...fields[entry.id] }));
