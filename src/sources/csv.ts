// Apart from `reading.ts`, so that a source whose tables have no quotes does not load the parser.
import { parse } from 'csv-parse/sync';
import type { Reply } from '../net/types.js';
import { check, tableOf } from './reading.js';

/** Rows by column name. */
export function recordsOf(reply: Reply, ...needed: string[]): Record<string, string>[] {
  const [header = [], ...rows]: string[][] = parse(tableOf(reply), { skip_empty_lines: true });
  check(
    needed.every((name) => header.includes(name)),
    'a table without its usual columns',
  );
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] as string])));
}
