import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What the check found of one entry. With neither field, the entry is confirmed. */
export interface Verdict {
  id: string;
  title: string;
  wrong?: string;
  unconfirmed?: string;
}

export function table<Row>(folder: string, path: string, key: keyof Row): Map<unknown, Row> {
  const lines = readFileSync(join(folder, path), 'utf8').trim().split('\n');
  return new Map(lines.map((line): Row => JSON.parse(line)).map((row) => [row[key], row]));
}

export const firstProblem = (...problems: (string | false | undefined)[]): string | undefined =>
  problems.find((problem) => typeof problem === 'string');
