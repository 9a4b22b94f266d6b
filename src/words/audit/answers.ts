import { split } from '../split.js';

/** A value in an answer. A list's items share one path, and each line of a text has its own. */
type Leaf = [path: string, value: string];

export interface Asked {
  request: string;
  answer: unknown;
}

const TIMES = /(?:\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d[\d.:+Z-]*|\b[\d.]+ ?ms\b/g;
const TIME_FIELD = /(?:_at|At|_ms|Ms|\bms|[Tt]imestamp|elapsed|duration|took|latency)$/;

function leavesOf(value: unknown, path = ''): Leaf[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, item]) => leavesOf(item, path ? `${path}.${key}` : key));
  }
  if (value === undefined) return [];
  return String(value as string | number | boolean | null)
    .split('\n')
    .map((line, at): Leaf => [at === 0 ? path : `${path}#${at}`, line]);
}

/** The values at some dotted paths, parted by commas. A path passes through lists: `series.id`. */
export function fieldsOf(answer: unknown, fields: string): string[] {
  const wanted = fields.split(',').map((field) => field.trim());
  const isWanted = (path: string): boolean =>
    wanted.some((field) => `${path}.`.replace('#', '.').startsWith(`${field}.`));
  return leavesOf(answer).flatMap(([path, value]) => (isWanted(path) ? value : []));
}

const withoutTimes = (answer: unknown): Leaf[] =>
  leavesOf(answer).flatMap(([path, value]): Leaf[] =>
    TIME_FIELD.test(path) ? [] : [[path, value.replace(TIMES, '')]],
  );

/**
 * The paths that say nothing of what was found: they change when a request is repeated, or they only ever hold
 * words of the request. Each pair is one request, asked twice.
 */
export function idlePaths(pairs: [Asked, Asked][]): Set<string> {
  const [changing, echoing, telling] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [first, second] of pairs) {
    const words = new Set(split(first.request));
    const again = new Set(withoutTimes(second.answer).map(String));
    for (const leaf of withoutTimes(first.answer)) {
      const [path, own] = [leaf[0], split(leaf[1])];
      if (!again.has(String(leaf))) changing.add(path);
      else (own.length > 0 && own.every((word) => words.has(word)) ? echoing : telling).add(path);
    }
  }
  // An answer that is only a name from the request is still the answer.
  return new Set([...changing, ...[...echoing].filter((path) => telling.size > 0 && !telling.has(path))]);
}

const quoted = (request: string): RegExp =>
  new RegExp(request.replace(/[^\p{L}\p{N}]+/gu, '(?:%[\\dA-F]{2}|[^\\p{L}\\p{N}])*'), 'giu');

/** What an answer says, apart from its idle paths, the time and any quotation of these requests. */
export function gistOf(answer: unknown, requests: string[], idle: Set<string>): string {
  const quotations = requests.toSorted((a, b) => b.length - a.length).map(quoted);
  const unquoted = (text: string): string => quotations.reduce((left, pattern) => left.replace(pattern, ''), text);
  const leaves = withoutTimes(answer).filter(([path]) => !idle.has(path));
  const texts = leaves.map(
    ([path, value]) => `${path}=${leaves.length === 1 && !unquoted(value) ? value : unquoted(value)}`,
  );
  return [...new Set(texts)].join('\n');
}
