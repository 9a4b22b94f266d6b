import { measuresIn } from '../match/accounts/item.js';
import { entriesOf, idOf } from '../match/entries.js';
import type { Resolver } from '../match/matcher.js';
import { isTraded } from '../match/scopes.js';
import { excerpt } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { OF_THE_US } from '../request/lexicon/english/home.js';
import { holds, type Range, wordsIn } from '../request/range.js';
import type { Request } from '../request/request.js';
import { hasTag } from '../request/tags.js';
import { split } from '../words/index.js';
import { isJoin, type Piece, spansOutsideSymbols } from './pieces.js';
import type { Subject } from './question.js';
import { subjectOf } from './subject.js';

/** A name such as "CPI less food, shelter and energy" spans this many pieces. */
const MOST_JOINED = 3;
/** A longer stretch is no one name, and lends none of its words. */
const LONGEST_LENDER = 16;
const COMPLETING = [
  ({ facts }: Span) => facts.window,
  ({ tags = [] }: Span) => hasTag(tags, 'extreme'),
  ({ tags = [] }: Span) => hasTag(tags, 'threshold'),
];
const LISTING = /^(?:and |vs )?(?:a|h|us|tw) ?share\b/;

/** One subject of a list, resolved from its own stretch of the question. */
export interface Draft {
  range: Range;
  /** Words from outside the range. */
  lent: number[];
  subject: Subject;
  /** It shares words of another's name, and so its transform. */
  borrows: boolean;
}

/** A list of subjects on its way to being resolved. */
export interface List {
  request: Request;
  pieces: Piece[];
  spans: Span[];
  /** Resolves a stretch with some words from outside it. One that needs a place, a period or a figure takes the others'. */
  attempt: (range: Range, lent: number[]) => Subject | undefined;
}

export const isOfTheUs = ({ words }: Request, range: Range): boolean =>
  wordsIn(range).some((at) => OF_THE_US.test(words[at]?.word ?? ''));

export function listOf(request: Request, pieces: Piece[], taken: Set<number>, resolve: Resolver): List {
  const spans = spansOutsideSymbols(request).filter(({ from }) => !taken.has(from));
  const places = spans.filter(({ role }) => role === 'place');
  function withWords(range: Range, lent: number[]): Subject | undefined {
    const isInner = (at: number): boolean =>
      at > range.from && (pieces.some(({ from }) => from === at) || places.some(({ to }) => to === at));
    const isDropped = (at: number): boolean =>
      taken.has(at) || (isJoin(request, at) && !isInner(at) && !spans.some((span) => holds(span, at)));
    return subjectOf(
      excerpt(request, (at) => lent.includes(at) || (holds(range, at) && !isDropped(at))),
      resolve,
    );
  }
  // In "when did gold and silver peak", gold's words are no question without the last one.
  const completing = (range: Range): number[] =>
    COMPLETING.flatMap((gives) => {
      const giving = spans.filter(gives);
      return giving.some(({ from }) => holds(range, from)) ? [] : giving.flatMap(wordsIn);
    });
  function attempt(range: Range, lent: number[]): Subject | undefined {
    const isPlaced = places.some(({ from }) => holds(range, from)) || isOfTheUs(request, range);
    const others = isPlaced ? [] : places.flatMap(wordsIn);
    const withMore = (more: number[], before: number[] = []): Subject | undefined =>
      more.length > 0 ? withWords(range, [...lent, ...before, ...more]) : undefined;
    return withWords(range, lent) ?? withMore(others) ?? withMore(completing(range), others);
  }
  return { request, pieces, spans, attempt };
}

/** Beside a company's accounts, "debt" is that company's, and "Microsoft" asks for the same item and no price. */
function lentByAccounts({ request, pieces, attempt }: List, range: Range): number[][] {
  const all = measuresIn(request);
  if (all.length === 0) return [];
  const beyondItems = ({ named }: Piece): number[] =>
    named.filter((at) => !all.some(({ taken }) => taken.includes(at)));
  const others = pieces.filter(({ from }) => !holds(range, from));
  if (all.some(({ from }) => holds(range, from))) return others.map(beyondItems);
  // The "sales" of "retail sales" are no item.
  const lenders = others.filter((piece) => beyondItems(piece).length === 0 || attempt(piece, [])?.[0].leaf);
  return all.filter(({ from }) => lenders.some((piece) => holds(piece, from))).map(({ taken }) => taken);
}

/** A qualifier with no subject of its own makes no new one from lent words: "financial sector, adjusted for breaks". */
function isStranded({ request, pieces, attempt }: List, { range, lent, subject: [borrower] }: Draft): boolean {
  const named = borrower.reading.flatMap(({ role, words }) => (role === 'subject' ? split(words) : []));
  if (wordsIn(range).some((at) => named.some((word) => split(request.words[at]?.typed ?? '').includes(word))))
    return false;
  const lender = pieces.find((piece) => holds(piece, lent[0] as number));
  const [own] = (lender && attempt(lender, [])) ?? [];
  return own !== undefined && isTraded(borrower.call) && !isTraded(own.call);
}

/** "Composite" in "Dow Jones and Nasdaq Composite" only ends the second's name. Lent, it would turn a price into a statistic. */
function takesName({ pieces, attempt }: List, { subject: [borrower] }: Draft): boolean {
  const [lender] = attempt(pieces.at(-1) as Piece, []) ?? [];
  return isTraded(lender?.call) && !isTraded(borrower.call);
}

/** "Food" in "food and energy prices" ends as the last does, and "women" in "jobs for men and women" starts as the first. */
function draftOf(list: List, range: Range): Draft | undefined {
  const { pieces, attempt } = list;
  const { words } = list.request;
  const [first, last] = [pieces[0], pieces.at(-1)] as [Piece, Piece];
  const lendable = ({ from, named }: Piece): number[] =>
    holds(range, from) || named.length > LONGEST_LENDER ? [] : named.slice(1);
  const endings = lendable(last).map((_, at) => last.named.slice(at + 1));
  const openings = lendable(first).map((_, at) => first.named.slice(0, -at - 1));
  // "The 30 year mortgage rate and the 15 year".
  const firstEndings = lendable(first).map((_, at) => first.named.slice(at + 1));
  function withWords(lent: number[]): Draft | undefined {
    const subject = attempt(range, lent);
    return subject && { range, lent, subject, borrows: lent.length > 0 };
  }
  const alone = withWords([]);
  const filed = alone?.subject[0].leaf ? [] : lentByAccounts(list, range).flatMap((lent) => withWords(lent) ?? []);
  const meant = new Map(
    filed.flatMap((one) =>
      one.subject[0].leaf ? [[`${idOf(one.subject[0])} ${one.subject[0].madeOf?.step}`, one]] : [],
    ),
  );
  // With several of both, the words do not say which go together.
  if (meant.size > 0) return meant.size > 1 ? undefined : [...meant.values()][0];
  // "Gold in euros and yen" asks for no exchange rate.
  const unit = first.named.at(-1) ?? 0;
  const isSecondUnit =
    !holds(range, first.from) && words[unit - 1]?.word === 'in' && alone && idOf(alone.subject[0])?.endsWith('=X');
  if (isSecondUnit) return withWords(wordsIn({ from: first.from, to: unit }));
  // "Gas" in "oil and gas production" is a subject too. "Nonfarm" in "oil and nonfarm payrolls" is none.
  function followsSubject([ending = 0]: number[]): boolean {
    const head = attempt({ from: last.from, to: ending }, []);
    const whole = attempt(last, []);
    return head !== undefined && (isTraded(head[0].call) || !whole || idOf(head[0]) !== idOf(whole[0]));
  }
  const inflation = endings.find((lent) => lent.length === 1 && words[lent[0] as number]?.word === 'inflation');
  const isIndex = alone && entriesOf(alone.subject[0]).some(({ title }) => /\b(?:CPI|PPI|price index)\b/.test(title));
  // "Home prices" has an ending of its own.
  if (inflation && isIndex && words[range.to - 1]?.word !== 'price') return withWords(inflation) ?? alone;
  // "Oil" alone is a price, which "oil and gas production" does not ask for.
  if (alone && !isTraded(alone.subject[0].call)) return alone;
  // "Nasdaq and FTSE 100" lends no number, and "BYD A shares and H shares" the company.
  const unnumbered = endings.filter(
    (lent) => !lent.some((at) => /^\d/.test(words[at]?.word ?? '')) && followsSubject(lent),
  );
  const isListing = LISTING.test(
    wordsIn(range)
      .map((at) => words[at]?.word)
      .join(' '),
  );
  for (const lent of alone
    ? [...unnumbered, ...(isListing ? openings : [])]
    : [...endings, ...openings, ...firstEndings]) {
    const borrowed = withWords(lent);
    if (borrowed && !isStranded(list, borrowed) && !(alone && takesName(list, borrowed))) return borrowed;
  }
  return alone;
}

/** The pieces as subjects, each of as few pieces as will resolve. */
export function draftsOf(list: List): Draft[] | undefined {
  const { pieces } = list;
  const failed = new Set<number>();
  function from(at: number): Draft[] | undefined {
    if (at === pieces.length) return [];
    const most = failed.has(at) ? 0 : Math.min(MOST_JOINED, pieces.length - at, pieces.length - 1);
    for (let count = 1; count <= most; count++) {
      const draft = draftOf(list, { from: (pieces[at] as Piece).from, to: (pieces[at + count - 1] as Piece).to });
      const rest = draft && from(at + count);
      if (rest) return [draft, ...rest];
    }
    failed.add(at);
    return undefined;
  }
  return from(0);
}
