import { type Catalog, type Name, type Named, shortestList } from './catalog.js';

export type Match<Entry> =
  /** `name` holds the terms by which it was found. `assumed`: they mean it only by convention. */
  | { status: 'match'; entry: Entry; name: string[]; assumed: boolean }
  | { status: 'ambiguous'; choices: Entry[] }
  | { status: 'not_found' };

export interface MatchOptions<Entry> {
  /** Terms that a name may use, but that no entry need hold. */
  optional?: string[];
  /** A further test, such as whether the entry is of the kind asked for. */
  accept?: (entry: Entry, name: string[]) => boolean;
}

/** Candidates beyond this are not read, so that a vague request stays quick in a huge catalog. */
const MOST_CANDIDATES = 2000;

const termsOf = (request: string | string[], { vocabulary }: Catalog<Named>): string[] =>
  typeof request === 'string' ? vocabulary.terms(request) : request;

function holdsAll<Entry extends Named>(catalog: Catalog<Entry>, entry: Entry, terms: string[]): boolean {
  const held = catalog.termsOf(entry);
  return terms.every((term) => held.has(term));
}

const rank = <Entry>(name: Name<Entry>): number => name.terms.length + (name.assumed ? 0 : 1000);

/**
 * Matches both ways: the request holds all of one of the entry's names, and the entry holds every specific term of
 * the request. The name that shares the most terms wins. A request is text, or terms from the catalog's vocabulary.
 */
export function matchWords<Entry extends Named>(
  request: string | string[],
  catalog: Catalog<Entry>,
  { optional = [], accept }: MatchOptions<Entry> = {},
): Match<Entry> {
  const terms = termsOf(request, catalog);
  const specific = [...new Set(terms)].filter((term) => !catalog.vocabulary.isKind(term));
  if (specific.length === 0) return { status: 'not_found' };
  const [best, ...others] = catalog
    .namesWithin([...terms, ...optional], specific)
    .filter((name) => holdsAll(catalog, name.entry, specific) && (accept?.(name.entry, name.terms) ?? true))
    .sort((a, b) => rank(b) - rank(a) || a.position - b.position);
  if (!best) return { status: 'not_found' };
  const { entry } = best;
  const isTwin = (other: Entry): boolean =>
    other === entry || (entry.concept !== undefined && other.concept === entry.concept);
  const rivals = others.filter((name) => rank(name) === rank(best) && !isTwin(name.entry)).map((name) => name.entry);
  if (rivals.length > 0) return { status: 'ambiguous', choices: [entry, ...new Set(rivals)] };
  return { status: 'match', entry, name: best.terms, assumed: best.assumed };
}

/** For a refusal: the entries that hold every specific term, those that lack the fewest words first. */
export function suggest<Entry extends Named>(request: string | string[], catalog: Catalog<Entry>): Entry[] {
  const terms = termsOf(request, catalog);
  const specific = [...new Set(terms)].filter((term) => !catalog.vocabulary.isKind(term));
  const lacking = (entry: Entry): number =>
    Math.min(...catalog.namesOf(entry).map((name) => name.terms.filter((term) => !terms.includes(term)).length));
  return shortestList(catalog.postings(), specific)
    .slice(0, MOST_CANDIDATES)
    .map((position) => catalog.entries[position] as Entry)
    .filter((entry) => holdsAll(catalog, entry, specific))
    .map((entry) => ({ entry, lacks: lacking(entry) }))
    .sort((a, b) => a.lacks - b.lacks)
    .map(({ entry }) => entry);
}
