import { once } from './once.js';
import { createVocabulary, type Vocabulary } from './vocabulary.js';

/** How requests refer to something. */
export interface Named {
  /**
   * The defining terms: names parted by `;`, with `a|b` for a choice of words and `_` to join a choice of several
   * (`food cpi|inflation|consumer_prices`). A request must hold every word of one name, in any order.
   */
  names?: string;
  /** A name too, read as it stands. */
  title?: string;
  /** Names that mean this entry only by convention. They lose to any other entry's `names`. */
  assumes?: string;
  /** Names that count only in a match that is given one of `oneOf` as `optional`, such as the code of a place. */
  inContext?: { oneOf: string[]; names?: string; assumes?: string };
  /** Words that a request may add without changing its meaning. Those of the names need no repeating. */
  also?: string;
  /** Entries that share one are twins: a tie between them goes to list order. Any other tie is ambiguous. */
  concept?: string;
}

export interface Name<Entry> {
  entry: Entry;
  position: number;
  /** Sorted. */
  terms: string[];
  assumed: boolean;
}

/** A tree in which a name is stored at the end of its sorted terms. */
interface Branch<Entry> {
  names: Name<Entry>[];
  next?: Map<string, Branch<Entry>>;
}

/** Each term with the positions of the entries that hold it, in list order. */
export interface Postings extends ReadonlyMap<string, number[]> {
  /** The same, but under only the rarest term of each name. Hundreds of entries allow "inflation", and few are named by it alone. */
  leads?: ReadonlyMap<string, number[]>;
}

/** It has every entry that holds all of these terms. */
export function shortestList(postings: Postings, terms: string[]): number[] {
  let shortest: number[] | undefined;
  for (const term of terms) {
    const list = postings.get(term) ?? [];
    if (!shortest || list.length < shortest.length) shortest = list;
  }
  return shortest ?? [];
}

/** Entries, indexed so that a match takes no longer as they grow in number. */
export interface Catalog<Entry extends Named> {
  entries: readonly Entry[];
  vocabulary: Vocabulary;
  /** The names whose terms are all among `terms`. Those of an entry that lacks a `required` term may be missing. */
  namesWithin(terms: string[], required: string[]): Name<Entry>[];
  /** Every term that an entry is named by or allows. */
  termsOf(entry: Entry): ReadonlySet<string>;
  namesOf(entry: Entry): Name<Entry>[];
  /** Built on first use. */
  postings(): Postings;
}

function spellOut(names: string): string[] {
  return names.split(';').flatMap((name) => {
    if (!name.includes('|')) return name;
    let phrases = [''];
    for (const choice of name.split(' ')) {
      phrases = phrases.flatMap((phrase) => choice.split('|').map((word) => `${phrase} ${word}`));
    }
    return phrases;
  });
}

export interface CatalogOptions<Entry> {
  /** Further terms that an entry holds, such as those of its units. */
  allowed?: (entry: Entry, named: ReadonlySet<string>) => Iterable<string>;
  /** What `postings()` gave for these same entries. An entry is then indexed only when a request may mean it. */
  postings?: Postings;
}

export function createCatalog<Entry extends Named>(
  entries: readonly Entry[],
  vocabulary: Vocabulary = createVocabulary(),
  { allowed = () => [], postings: saved }: CatalogOptions<Entry> = {},
): Catalog<Entry> {
  const root: Branch<Entry> = { names: [] };
  const names: Name<Entry>[][] = [];
  const held = new Map<Entry, Set<string>>();
  const positions = once(() => new Map(entries.map((entry, position) => [entry, position])));

  function store(name: Name<Entry>): void {
    let branch = root;
    for (const term of name.terms) {
      branch.next ??= new Map();
      if (!branch.next.has(term)) branch.next.set(term, { names: [] });
      branch = branch.next.get(term) as Branch<Entry>;
    }
    branch.names.push(name);
  }

  function index(position: number): Name<Entry>[] {
    const entry = entries[position];
    if (!entry || names[position]) return names[position] ?? [];
    const read = (texts: string[], assumed: boolean, ...context: string[]): Name<Entry>[] =>
      texts
        .map((text) => vocabulary.terms(text))
        .filter((terms) => terms.length > 0)
        .map((terms) => ({ entry, position, terms: [...new Set([...terms, ...context])].sort(), assumed }));
    const { inContext } = entry;
    names[position] = [
      ...read([...spellOut(entry.names ?? ''), entry.title ?? ''], false),
      ...read(spellOut(entry.assumes ?? ''), true),
      ...(inContext?.oneOf ?? []).flatMap((context) => [
        ...read(spellOut(inContext?.names ?? ''), false, context),
        ...read(spellOut(inContext?.assumes ?? ''), true, context),
      ]),
    ];
    names[position].forEach(store);
    return names[position];
  }

  const namesOf = (entry: Entry): Name<Entry>[] => index(positions().get(entry) ?? -1);

  function termsOf(entry: Entry): Set<string> {
    let terms = held.get(entry);
    if (!terms) {
      terms = new Set(namesOf(entry).flatMap((name) => name.terms));
      for (const context of entry.inContext?.oneOf ?? []) terms.delete(context);
      for (const part of entry.also?.split(';') ?? []) for (const term of vocabulary.terms(part)) terms.add(term);
      for (const term of allowed(entry, new Set(terms))) terms.add(term);
      held.set(entry, terms);
    }
    return terms;
  }

  const postings = once((): Postings => {
    if (saved) return saved;
    const lists = new Map<string, number[]>();
    entries.forEach((entry, position) => {
      for (const term of termsOf(entry)) {
        if (!lists.has(term)) lists.set(term, []);
        lists.get(term)?.push(position);
      }
    });
    const leads = new Map<string, number[]>();
    const bearers = (term: string): number => lists.get(term)?.length ?? 0;
    for (const { terms, position } of names.flat()) {
      const rarest = terms.reduce((a, b) => (bearers(b) < bearers(a) ? b : a));
      if (!leads.has(rarest)) leads.set(rarest, []);
      if (leads.get(rarest)?.at(-1) !== position) leads.get(rarest)?.push(position);
    }
    return Object.assign(lists, { leads });
  });

  function namesWithin(terms: string[], required: string[]): Name<Entry>[] {
    if (saved) {
      const candidates = shortestList(saved, required);
      if (candidates.length === 0 && required.length > 0) return [];
      const led = saved.leads && new Set(terms.flatMap((term) => saved.leads?.get(term) ?? []));
      for (const position of candidates) if (!names[position] && led?.has(position) !== false) index(position);
    }
    const distinct = [...new Set(terms)].sort();
    const found: Name<Entry>[] = [];
    const extend = ({ next }: Branch<Entry>, from: number): void => {
      for (let at = from; next && at < distinct.length; at++) {
        const branch = next.get(distinct[at] as string);
        if (!branch) continue;
        found.push(...branch.names);
        extend(branch, at + 1);
      }
    };
    extend(root, 0);
    return found;
  }

  if (!saved) for (const position of entries.keys()) index(position);
  return { entries, vocabulary, namesWithin, termsOf, namesOf, postings };
}
