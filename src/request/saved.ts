import { once } from '../words/once.js';

/** What the build must work out, as JSON. */
export const TABLES = new Map<string, () => string>();

function plainOnly(key: string, value: unknown): unknown {
  const isPlain =
    value instanceof Object
      ? Array.isArray(value) || value.constructor === Object
      : typeof value !== 'number' || Number.isFinite(value);
  if (!isPlain) throw new TypeError(`"${key}" cannot be saved as JSON.`);
  return value;
}

/**
 * As `once`, for plain data that is the same in every run. The build puts the data in place of the call, and leaves
 * out whatever only `make` needs. From source the data passes through JSON too, so that tests see what users get.
 */
export function saved<Table>(name: string, make: () => Table): () => Table {
  const json = (): string => JSON.stringify(make(), plainOnly);
  TABLES.set(name, json);
  return once(() => JSON.parse(json()));
}
