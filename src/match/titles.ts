// Official titles as people paste them.
import type { Entry } from '../catalog/entry.js';
import { STOCK_PHRASES, TITLE_FORMS } from '../catalog/fred/title-forms.js';
import { matchesOf } from '../request/matches.js';
import { holds } from '../request/range.js';
import { type Request, recognised } from '../request/request.js';
import type { Word } from '../request/word.js';
import { isPercentage } from '../series/transform.js';
import type { Vocabulary } from '../words/index.js';
import { once } from '../words/once.js';

/** A request that is written as a title. */
export interface Title<Entry> {
  /** Without the words that only file the series or repeat others. */
  request: Request;
  /** The terms of those words. */
  optional: string[];
  /** Whether an entry that was found by this name can be the one meant. */
  fits(entry: Entry, name: string[]): boolean;
}

type Stretch = [start: number, end: number];

const stockPhrases = once(() => new RegExp(STOCK_PHRASES.map(({ source }) => source).join('|'), 'gi'));
const PARTING = /[:;] | - |\(.+\)/g;
const ABBREVIATION = /\(([A-Z]{2}[A-Za-z]{0,5})\)/g;
const SHORTEST_TITLE = 4;

/** Capitals on every word but the little ones. They say nothing where there are no small letters, or on a sentence's. */
export function isInTitleCase(text: string): boolean {
  const capitalised = text.match(/\b[A-Z][a-z]/g) ?? [];
  if (/ (?:Its|Is|Was|Did|Since) /.test(text)) return false;
  return capitalised.length >= SHORTEST_TITLE && (text.match(/ [a-z]{5}/g) ?? []).length <= capitalised.length / 4;
}

/** "High Quality Market (HQM)": its letters are those of the words before it, in order. */
function abbreviationsIn(text: string): Stretch[] {
  return matchesOf(text, ABBREVIATION).flatMap(({ 0: whole, 1: letters = '', index }): Stretch[] => {
    const initials = letters.replace(/[a-z]/g, '').split('');
    const spelt = new RegExp(`\\b${initials.join('[a-z]+[ -](?:(?:of|to|and) )?')}[a-z]+ $`, 'i');
    return spelt.test(text.slice(0, index)) ? [[index, index + whole.length]] : [];
  });
}

const within = (words: Word[], ...stretches: Stretch[]): Word[] =>
  words.filter((word) => stretches.some(([start, end]) => word.start >= start && word.start < end));

/** A pasted title says all that its series is. What it leaves unsaid, the series is not. */
type Test = (entry: Entry, request: Request, vocabulary: Vocabulary) => boolean;

/** Fewer words may be a person's own heading: "Unemployment: Black Men". */
const LONG_TITLE = 8;
const OF_PROPORTION = /\b(?:rates?|ratios?|percent(?:age)?|shares? of|share|yields?|spreads?)\b|(?:^|\D)%/i;

/** "Heading: Item", at length. Its commas and its "and" belong to one name. */
export const isLongTitle = ({ text, words }: Request): boolean =>
  words.length >= LONG_TITLE && /\p{L}: \p{Lu}/u.test(text);

/** "Total Loans and Leases: Net Charge-Offs" are dollars, and not the charge-off rate. */
const isRateForAmount: Test = ({ title, unit }, { text, words }) =>
  words.length >= LONG_TITLE &&
  /[:(]/.test(text) &&
  (isPercentage(unit.kind) || unit.kind === 'ratio') &&
  /\b(?:rate|ratio|share)\b/i.test(title) &&
  !OF_PROPORTION.test(text);

/** "Furniture Stores" are not "furniture and home furnishings stores". */
const isWholeForPart: Test = ({ title }, { text, words }, vocabulary) => {
  const [, before, after] = /(\S+) and (\S+(?: \S+)?)/.exec(title) ?? [];
  if (!before || !after || !text.includes(': ') || /\band\b|[&/]/i.test(text)) return false;
  const asked = vocabulary.read(words).map(({ word }) => word);
  const isAsked = (part: string): boolean => vocabulary.terms(part).every((term) => asked.includes(term));
  return isAsked(before) !== isAsked(after);
};

/** An item called "Other …" is what its heading has left over. */
const isHeadingForRest: Test = ({ title }, { text }, vocabulary) => {
  const items = text.split(': ').slice(1);
  const rest = items.slice(-2).findLast((part) => /^other /i.test(part));
  return rest !== undefined && !vocabulary.terms(rest).some((term) => vocabulary.terms(title).includes(term));
};

const SAYS_MORE = [isRateForAmount, isWholeForPart, isHeadingForRest];

export function titleOf(request: Request, vocabulary: Vocabulary): Title<Entry> | undefined {
  const { text, words } = request;
  const stock = matchesOf(text, stockPhrases()).map(({ 0: found, index }): Stretch => [index, index + found.length]);
  const termsIn = (some: Word[]): string[] => vocabulary.read(some).map(({ word }) => word);
  const specificIn = (stretch: Stretch, among = words) =>
    termsIn(within(among, stretch)).filter((term) => !vocabulary.isKind(term));
  const isUndated = (_: Word, at: number): boolean =>
    !request.spans.some((span) => span.role === 'period' && span.facts.window && holds(span, at));
  const isNamed = (stretch: Stretch): boolean => specificIn(stretch, words.filter(isUndated)).length > 0;
  // A mark parts a title only if something is named before it, or within the brackets.
  const isParted = matchesOf(text, PARTING).some(({ 0: mark, index }) =>
    isNamed(mark.startsWith('(') ? [index, index + mark.length] : [0, index]),
  );
  if (stock.length === 0 && !isParted && !isInTitleCase(text)) return undefined;
  const form = TITLE_FORMS.find(({ shape }) => shape.test(text.toLowerCase()));

  const colons = matchesOf(text, /: /g).map(({ index }) => index);
  const [first = 0, previous = 0, last = 0] = [colons[0], colons.at(-2), colons.at(-1)];
  const item = colons.length > 1 ? specificIn([last, text.length]) : [];
  const parent = specificIn([previous, last]);
  // "Rubber and Plastic Products: Plastic Products" is only the plastic.
  const narrows = item.length > 0 && item.every((term) => parent.includes(term));
  const headings: Stretch[] = form?.filed || narrows ? [[form?.filed ? first : previous, last]] : [];

  const spare = within(words, ...stock, ...abbreviationsIn(text), ...headings);
  const kept = words.filter((word) => !spare.includes(word));
  const namesItem = (name: string[]) =>
    headings.length === 0 || item.length === 0 || item.some((term) => name.includes(term));
  const saysMore = (entry: Entry): boolean => SAYS_MORE.some((test) => test(entry, request, vocabulary));
  return {
    request: spare.length > 0 ? recognised({ ...request, words: kept }) : request,
    optional: termsIn(spare),
    fits: (entry, name) => form?.ids?.test(entry.id) !== false && namesItem(name) && !saysMore(entry),
  };
}
