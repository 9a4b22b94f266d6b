import type { Naming } from '../catalog/entry.js';
import { matchesOf } from '../request/matches.js';
import { type Request, recognised } from '../request/request.js';
import { type Found, find, type NoMatch } from './find.js';
import { paraphrases } from './paraphrase.js';
import { type Parse, parse, termsOf } from './parse.js';
import { respaced } from './repair.js';
import type { Searchable } from './searchable.js';
import { isInTitleCase } from './titles.js';

/** The series that a request names. `entry` is missing for an id that only the source can describe. */
export interface Identified<Entry> {
  id: string;
  entry?: Entry;
  assumed: boolean;
  parse: Parse;
}

type IdReader<Entry> = (chunk: string) => { id: string; entry?: Entry } | undefined;

export interface IdRules<Entry> {
  /** Shapes that can be nothing but an id. They are tried before the words. */
  unmistakable?: IdReader<Entry>;
  /** Ids of the catalog. They are tried after the words. */
  listed?: IdReader<Entry>;
  /** What may be an id. It is tried only when no tool knows the words. */
  plausible?: IdReader<Entry>;
  /** Terms that may stand beside an id that the catalog lacks. */
  beside: string[];
}

/** A stretch of the request's text, and the id that it stands for. */
export interface IdAt<Entry> {
  id: string;
  entry?: Entry;
  start: number;
  end: number;
}

const CHUNK = /[^\s,()[\]"“”?!:;，？。、\p{sc=Han}]+/gu;
/** Each one tried costs a reading of the whole request, and a request with more names no single series. */
const MOST_IDS = 6;
/** In words. Each repair costs a reading too, and no label with a period and some places is longer. */
const LONGEST_MENDED = 48;

/** The chunks of a text that are ids to this reader. */
export function idsIn<Entry>(text: string, read: IdReader<Entry>): IdAt<Entry>[] {
  const ids: IdAt<Entry>[] = [];
  for (const { 0: typed, index } of matchesOf(text, CHUNK)) {
    const hit = read(typed.replace(/\.$|['’]s$/, ''));
    if (hit) ids.push({ ...hit, start: index, end: index + typed.length });
  }
  return ids;
}

/** An id may also be one part of a name in code: `tlt_close`. */
const idsInCode = <Entry>(text: string, read: IdReader<Entry>): IdAt<Entry>[] =>
  idsIn(text.replaceAll('_', ' '), read).filter(({ start, end }) => text[start - 1] === '_' || text[end] === '_');

/** Reads a stretch as its id. The rest must be applied, or be true of the id's entry, or without one be `beside`. */
export function asId<Entry extends Naming>(
  request: Request,
  searchable: Searchable<Entry>,
  beside: string[],
  { id, entry, start, end }: IdAt<Entry>,
): Identified<Entry> | undefined {
  const { catalog } = searchable;
  const from = request.words.findIndex((word) => word.start >= start);
  if (from < 0) return undefined;
  const words = request.words.filter((word) => word.start < start || word.start >= end);
  words.splice(from, 0, { word: '\0', typed: request.text.slice(start, end), gap: ' ', start, end });
  const rest = recognised({ ...request, words });
  // A recogniser may still know the letters as typed: "SLV" is also El Salvador.
  const spans = rest.spans.filter((span) => from < span.from || from >= span.to);
  const parsed = parse(rest, [...spans, { from, to: from + 1, role: 'subject', facts: {} }], catalog.vocabulary);
  const terms = termsOf(parsed);
  const kinds = terms.filter((term) => catalog.vocabulary.isKind(term));
  const fits = entry
    ? terms.every((term) => kinds.includes(term) || catalog.termsOf(entry).has(term)) &&
      searchable.accepts(entry, kinds, parsed)
    : terms.every((term) => beside.includes(term));
  const named = { ...parsed, spans, terms: [...parsed.terms, { word: id, start: from, end: from + 1 }] };
  return fits ? { id, entry, assumed: false, parse: named } : undefined;
}

/** The first of some ids that the rest of the request fits. */
export function firstFitting<Entry extends Naming>(
  request: Request,
  searchable: Searchable<Entry>,
  beside: string[],
  ids: IdAt<Entry>[],
): Identified<Entry> | undefined {
  for (const one of ids.slice(0, MOST_IDS)) {
    const found = asId(request, searchable, beside, one);
    if (found) return found;
  }
  return undefined;
}

function byId<Entry extends Naming>(
  request: Request,
  searchable: Searchable<Entry>,
  rules: IdRules<Entry>,
  read?: IdReader<Entry>,
): Identified<Entry> | undefined {
  if (!read) return undefined;
  const parts = read === rules.listed ? idsInCode(request.text, read) : [];
  return firstFitting(request, searchable, rules.beside, [...idsIn(request.text, read), ...parts]);
}

/** Of the readings that change the fewest words and match, all must mean one entry. */
function byParaphrase<Entry extends Naming>(request: Request, searchable: Searchable<Entry>): Found<Entry> | undefined {
  for (const group of paraphrases(request, searchable.catalog)) {
    const matches = group.map((reading) => find(reading, searchable)).filter((found) => 'entry' in found);
    if (matches.length > 0) return matches.every(({ entry }) => entry === matches[0]?.entry) ? matches[0] : undefined;
  }
  return undefined;
}

/**
 * How loosely words are read. Each is tried only if the one before found nothing, in any catalog that the call may use.
 * - `exact`: words first, then listed ids, since capitals prove nothing.
 * - `mended`: with the spacing repaired, or loose words spelt out.
 * - `guessed`: an unknown token shaped like an id passes through.
 */
export const TOLERANCES = ['exact', 'mended', 'guessed'] as const;
export type Tolerance = (typeof TOLERANCES)[number];

type Listed = Naming & { id: string };
type Search = <Entry extends Listed>(
  request: Request,
  searchable: Searchable<Entry>,
  rules: IdRules<Entry>,
) => Identified<Entry> | Found<Entry> | NoMatch<Entry>;

const nothingFor = <Entry extends Listed>(request: Request, { catalog }: Searchable<Entry>): NoMatch<Entry> => ({
  tied: [],
  parse: parse(request, request.spans, catalog.vocabulary),
});

const isMiss = (found: Found<unknown> | Identified<unknown> | NoMatch<unknown>): boolean =>
  'tied' in found && found.tied.length === 0;

const SEARCHES: Record<Tolerance, Search> = {
  exact(request, searchable, rules) {
    const found = byId(request, searchable, rules, rules.unmistakable) ?? find(request, searchable);
    return (isMiss(found) && byId(request, searchable, rules, rules.listed)) || found;
  },
  mended(request, searchable) {
    if (request.words.length > LONGEST_MENDED) return nothingFor(request, searchable);
    const mended = respaced(request, searchable.catalog);
    const found = mended && find(mended, searchable);
    if (found && !isMiss(found)) return found;
    const nothing = nothingFor(request, searchable);
    // A lone word has no neighbour to say what it stands for, and may be a ticker. A pasted title is spelt out already.
    const isPasted = searchable.titleOf && /[:;,]/.test(request.text) && isInTitleCase(request.text);
    const isLoose = (mended || nothing.parse.terms.length > 1) && !isPasted;
    return (isLoose && byParaphrase(mended ?? request, searchable)) || nothing;
  },
  guessed: (request, searchable, rules) =>
    byId(request, searchable, rules, rules.plausible) ?? nothingFor(request, searchable),
};

export function identify<Entry extends Listed>(
  request: Request,
  searchable: Searchable<Entry>,
  rules: IdRules<Entry>,
  tolerance: Tolerance,
): Identified<Entry> | NoMatch<Entry> {
  const found = SEARCHES[tolerance](request, searchable, rules);
  return 'tied' in found || 'id' in found ? found : { id: found.entry.id, ...found };
}
