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

/** Entries, indexed so that a match takes no longer as they grow in number. */
export interface Catalog<Entry extends Named> {
  entries: readonly Entry[];
  vocabulary: Vocabulary;
  /** The names whose terms are all among these. */
  namesWithin(terms: string[]): Name<Entry>[];
  /** Every term that an entry is named by or allows. */
  termsOf(entry: Entry): ReadonlySet<string>;
  namesOf(entry: Entry): Name<Entry>[];
  /** Each term with the entries that hold it, in list order. Built on first use. */
  postings(): ReadonlyMap<string, Entry[]>;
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

/** `allowed` gives further terms that an entry holds, such as those of its units. */
export function createCatalog<Entry extends Named>(
  entries: readonly Entry[],
  vocabulary: Vocabulary = createVocabulary(),
  allowed: (entry: Entry, named: ReadonlySet<string>) => Iterable<string> = () => [],
): Catalog<Entry> {
  // A name is stored under its sorted terms, and each of its prefixes under an empty list.
  const byPrefix = new Map<string, Name<Entry>[]>();
  const names = new Map<Entry, Name<Entry>[]>();
  const held = new Map<Entry, Set<string>>();
  const none: Name<Entry>[] = [];
  let postings: Map<string, Entry[]> | undefined;

  function add(entry: Entry, position: number, text: string, assumed: boolean): void {
    const terms = [...new Set(vocabulary.terms(text))].sort();
    if (terms.length === 0) return;
    let key = '';
    for (const term of terms) {
      key += ` ${term}`;
      if (!byPrefix.has(key)) byPrefix.set(key, none);
    }
    const name = { entry, position, terms, assumed };
    const others = byPrefix.get(key) as Name<Entry>[];
    if (others === none) byPrefix.set(key, [name]);
    else others.push(name);
    names.get(entry)?.push(name);
  }

  entries.forEach((entry, position) => {
    names.set(entry, []);
    for (const text of spellOut(entry.names ?? '')) add(entry, position, text, false);
    if (entry.title) add(entry, position, entry.title, false);
    if (entry.assumes) for (const text of spellOut(entry.assumes)) add(entry, position, text, true);
  });

  function namesWithin(terms: string[]): Name<Entry>[] {
    const sorted = [...new Set(terms)].sort();
    const found: Name<Entry>[] = [];
    const extend = (prefix: string, from: number): void => {
      for (let at = from; at < sorted.length; at++) {
        const key = `${prefix} ${sorted[at]}`;
        const here = byPrefix.get(key);
        if (!here) continue;
        found.push(...here);
        extend(key, at + 1);
      }
    };
    extend('', 0);
    return found;
  }

  const namesOf = (entry: Entry): Name<Entry>[] => names.get(entry) ?? [];

  function termsOf(entry: Entry): Set<string> {
    let terms = held.get(entry);
    if (!terms) {
      terms = new Set(namesOf(entry).flatMap((name) => name.terms));
      for (const part of entry.also?.split(';') ?? []) for (const term of vocabulary.terms(part)) terms.add(term);
      for (const term of allowed(entry, new Set(terms))) terms.add(term);
      held.set(entry, terms);
    }
    return terms;
  }

  function buildPostings(): Map<string, Entry[]> {
    const lists = new Map<string, Entry[]>();
    for (const entry of entries) {
      for (const term of termsOf(entry)) {
        if (!lists.has(term)) lists.set(term, []);
        lists.get(term)?.push(entry);
      }
    }
    return lists;
  }

  return { entries, vocabulary, namesWithin, termsOf, namesOf, postings: () => (postings ??= buildPostings()) };
}
