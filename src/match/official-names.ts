// A source's own name for a series, word for word among a request's words.
import type { WorldEntry } from '../catalog/entry.js';
import { matchesOf } from '../request/matches.js';
import { readRequest } from '../request/request.js';
import type { Matcher } from './matcher.js';
import { isRefusal } from './refusal.js';
import { isOfWorld } from './scopes.js';
import { type Attempt, putTo } from './settle.js';

/** Signs count: "teachers (% female)" is not "teachers, female". */
const TOKEN = /\p{L}+|\p{N}+|[%$+]/gu;
const SAME_WORDS = new Map(Object.entries({ percent: '%', pct: '%' }));

const tokensOf = (text: string): { word: string; start: number; end: number }[] =>
  matchesOf(text, TOKEN).map(({ 0: typed, index }) => ({
    word: SAME_WORDS.get(typed.toLowerCase()) ?? typed.toLowerCase(),
    start: index,
    end: index + typed.length,
  }));

const keyOf = (tokens: { word: string }[]): string => tokens.map(({ word }) => word).join(' ');

/** A name that two series share means neither. */
type Names = Map<string, WorldEntry | undefined>;
const indexed = new WeakMap<WorldEntry[], Names>();

function namesOf(list: WorldEntry[]): Names {
  const names: Names = indexed.get(list) ?? new Map();
  if (indexed.has(list)) return names;
  for (const entry of list) {
    const key = keyOf(tokensOf(entry.title.normalize('NFKC')));
    names.set(key, names.has(key) ? undefined : entry);
  }
  indexed.set(list, names);
  return names;
}

interface Mention {
  entry: WorldEntry;
  start: number;
  end: number;
}

function longestName(text: string, names: Names): Mention | undefined {
  const tokens = tokensOf(text);
  for (let count = tokens.length; count > 0; count--) {
    for (let from = 0; from + count <= tokens.length; from++) {
      const run = tokens.slice(from, from + count);
      const entry = names.get(keyOf(run));
      const [start = 0, end = 0] = [run[0]?.start, run.at(-1)?.end];
      if (entry) return { entry, start, end: end + Number(text[end] === ')' && entry.title.endsWith(')')) };
    }
  }
  return undefined;
}

/** A call in which an id stands for the name that was typed. */
export interface Renamed {
  attempt: Attempt;
  id: string;
  typed: string;
}

/** The call by the id of the longest name in it, if all its other words can be applied. `picked` chose its tool. */
export function byOfficialName(
  { call, requests: [request] }: Attempt,
  list: WorldEntry[],
  picked?: Matcher,
): Renamed | undefined {
  const { text, today, asides, beside } = request;
  const name = longestName(text, namesOf(list));
  if (!name) return undefined;
  const { id } = name.entry;
  const [before, after] = [text.slice(0, name.start), text.slice(name.end)];
  // A name may hold what looks like a place, so only the other words say whether one was named.
  const placed = picked
    ?.attemptsAt({ ...readRequest(before + after, today), beside })
    .find((one) => isOfWorld(one.call));
  const renamed = { ...readRequest(`${before.trimEnd()} ${id} ${after.trimStart()}`, today), asides, beside };
  const attempt = putTo('world_economy', renamed, (placed?.call ?? call).arguments);
  const outcome = attempt.guess();
  return isRefusal(outcome) && outcome.unmatched ? undefined : { attempt, id, typed: text.slice(name.start, name.end) };
}
