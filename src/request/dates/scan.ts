import type { Line } from '../recognisers/rule.js';
import type { Word } from '../word.js';

/**
 * A line as typed, in lower case, for the date grammar to step through. A number keeps the sign that ties it to the
 * word before, with `~` for none at all: `sep -22`, `jun '24`, `feb ~20`, `2014 –15`.
 */
export interface Scan extends Line {
  /** Where each word begins in `text`, after its sign. */
  offsets: number[];
  /** Each word's first three letters, or fewer. None, for a number or a sign. */
  openings: string[];
}

function signOf({ typed, gap }: Word): string {
  if (!/^[\d%]/.test(typed)) return '';
  if (/['’‘]$/.test(gap)) return "'";
  if (/^[–—]$/.test(gap)) return '–';
  return gap === '' ? '~' : /^[-/.]$/.test(gap) ? gap : '';
}

export function scanOf({ words, today }: Line): Scan {
  let text = '';
  const offsets = words.map((word) => {
    text += signOf(word);
    const offset = text.length;
    text += `${word.typed.toLowerCase()} `;
    return offset;
  });
  const openings = offsets.map((offset) => /^[a-z]*/.exec(text.slice(offset, offset + 3))?.[0] ?? '');
  return { words, today, text, offsets, openings };
}

export interface Taken {
  groups: (string | undefined)[];
  /** The word after the last one taken. */
  to: number;
}

const compiled = new Map<string, RegExp>();

const mayOpen = (pattern: string, opening: string): boolean =>
  opening ? pattern.includes(opening) : /\\d|[\d&+>]/.test(pattern);

/**
 * Matches whole words, beginning at one. Compiling is slow, so a pattern is tried only if it holds the first three
 * letters of that word: write `ytd|qtd`, and not `[yq]td`. One that ends in ` $` takes the last word of the line.
 */
export function take(scan: Scan, at: number, pattern: string): Taken | undefined {
  const opening = scan.openings[at];
  return opening !== undefined && mayOpen(pattern, opening) ? matchAt(scan, at, pattern) : undefined;
}

function matchAt({ text, offsets }: Scan, at: number, pattern: string): Taken | undefined {
  let regex = compiled.get(pattern);
  if (!regex) {
    regex = new RegExp(`(?:${pattern})(?: |$)`, 'y');
    compiled.set(pattern, regex);
  }
  regex.lastIndex = offsets[at] as number;
  const found = regex.exec(text);
  return found ? { groups: found.slice(1), to: at + found[0].split(' ').length - 1 } : undefined;
}

/** Steps over words that may be left out. */
export const skip = (scan: Scan, at: number, pattern: string): number => take(scan, at, pattern)?.to ?? at;

/** A pattern, and what its groups mean. `read` gives nothing for a match that means nothing after all. */
export type Form<T> = [
  pattern: string,
  read: (groups: (string | undefined)[], today: string, line: string) => T | undefined,
];

/** There are only so many openings, so this cannot grow far. */
const shortlists = new WeakMap<Form<unknown>[], Map<string, Form<unknown>[]>>();

function formsOpening<T>(opening: string, forms: Form<T>[]): Form<T>[] {
  const known = shortlists.get(forms)?.get(opening);
  if (known) return known as Form<T>[];
  if (!shortlists.has(forms)) shortlists.set(forms, new Map());
  const lists = shortlists.get(forms) as Map<string, Form<T>[]>;
  const list = forms.filter(([pattern]) => mayOpen(pattern, opening));
  lists.set(opening, list);
  return list;
}

/** False where none of the forms can begin, which is at most words. */
export const mayBegin = (scan: Scan, at: number, forms: Form<unknown>[]): boolean =>
  formsOpening(scan.openings[at] ?? '', forms).length > 0;

/** What each form makes of the words at one place. */
export function readings<T>(scan: Scan, at: number, forms: Form<T>[]): { value: T; to: number }[] {
  const opening = scan.openings[at];
  if (opening === undefined) return [];
  const all: { value: T; to: number }[] = [];
  for (const [pattern, read] of formsOpening(opening, forms)) {
    const taken = matchAt(scan, at, pattern);
    const value = taken && read(taken.groups, scan.today, scan.text);
    if (taken && value !== undefined) all.push({ value, to: taken.to });
  }
  return all;
}

/** Of those that go equally far, the first. */
export const longest = <T extends { to: number }>(all: (T | undefined)[]): T | undefined =>
  all.reduce((best, one) => (one && one.to > (best?.to ?? 0) ? one : best), undefined);
