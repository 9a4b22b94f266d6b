import { once } from '../words/once.js';

/** JSON by name. The build defines it, so that a first request need not work these tables out. */
declare const SAVED_TABLES: Record<string, string> | undefined;

/** What the build must work out. */
export const TABLES = new Map<string, () => unknown>();

/** What the build saved under a name. Nothing, when run from source. */
export function savedTable<Table>(name: string): Table | undefined {
  const json = typeof SAVED_TABLES === 'undefined' ? undefined : SAVED_TABLES[name];
  return json === undefined ? undefined : JSON.parse(json);
}

/** As `once`, for plain data that is the same in every run. */
export function saved<Table>(name: string, make: () => Table): () => Table {
  TABLES.set(name, make);
  return once(() => savedTable<Table>(name) ?? make());
}
