import { excerpt } from '../../request/excerpt.js';
import type { Span } from '../../request/facts.js';
import { holds, type Range } from '../../request/range.js';
import { type Request, readRequest, typedText } from '../../request/request.js';
import { isPercentage } from '../../series/transform.js';
import { entriesOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { isJoin, type Piece, spansOutsideSymbols } from './pieces.js';
import type { Subject } from './question.js';

export type Resolver = (words: string) => Resolution | undefined;

const MOST_SUBJECTS = 12;
/** A name such as "CPI less food, shelter and energy" spans this many pieces. */
const MOST_JOINED = 3;
const LISTING = /^(?:and |vs )?(?:a|h|us|tw) ?share\b/;
const UNIT_WORDS = /^(?:percent|percentage|dollar|usd|thousand|[mb]illion|trillion)$/;

/** One subject, split by place where no one call takes all its places: "Texas and Ohio unemployment". */
export function subjectOf(words: string, today: string, resolve: Resolver): Subject | undefined {
  const whole = resolve(words);
  if (whole) return [whole];
  const request = readRequest(words, today);
  const places = request.spans.filter(({ facts }) => facts.places);
  if (places.length < 2 || places.length > MOST_SUBJECTS) return undefined;
  const among = { from: (places[0] as Span).from, to: (places.at(-1) as Span).to };
  const each: Resolution[] = [];
  for (const place of places) {
    const isOthers = (at: number): boolean =>
      places.some((other) => other !== place && holds(other, at)) ||
      (holds(among, at) && isJoin(request, at) && !holds(place, at));
    const one = resolve(excerpt(request, (at) => !isOthers(at)));
    if (!one) return undefined;
    each.push(one);
  }
  return each as Subject;
}

type Sort = 'period' | 'place' | 'figure' | 'unit' | 'transform';

function sortOf({ role, facts }: Span): Sort {
  if (role === 'period' || role === 'place' || role === 'unit') return role;
  return facts.periodic && !facts.smoothing ? 'transform' : 'figure';
}

interface Draft {
  range: Range;
  /** Words from outside the range. */
  lent: number[];
  subject: Subject;
  /** It shares the last words of another's name, and so its transform. */
  borrows: boolean;
}

const wordsOf = ({ from, to }: Range): number[] => Array.from({ length: to - from }, (_, at) => from + at);

/** Resolves each subject of a list, with what it shares with the others: "gold and silver prices in 2020". */
export function severalSubjects(
  request: Request,
  pieces: Piece[],
  taken: Set<number>,
  resolve: Resolver,
): Subject[] | undefined {
  if (pieces.length < 2 || pieces.length > MOST_SUBJECTS * 2) return undefined;
  const spans = spansOutsideSymbols(request).filter(({ from }) => !taken.has(from));
  const inSpan = (at: number): boolean => spans.some((span) => holds(span, at));
  const tried = new Map<string, Subject | undefined>();
  function attempt(range: Range, lent: number[]): Subject | undefined {
    const inner = pieces.filter(({ from }) => from > range.from && from < range.to).map(({ from }) => from);
    const isDropped = (at: number): boolean =>
      taken.has(at) ||
      (isJoin(request, at) &&
        !inSpan(at) &&
        !inner.includes(at) &&
        (at === range.from || !request.spans.some(({ role, to }) => role === 'place' && to === at)));
    const words = excerpt(request, (at) => lent.includes(at) || (holds(range, at) && !isDropped(at)));
    if (!tried.has(words)) tried.set(words, subjectOf(words, request.today, resolve));
    return tried.get(words);
  }
  const placesOutside = (range: Range): number[] =>
    spans.some((span) => span.role === 'place' && holds(range, span.from))
      ? []
      : spans.filter(({ role }) => role === 'place').flatMap(wordsOf);

  /** "Food" in "food and energy prices" ends as the last does, and "women" in "jobs for men and women" starts as the first. */
  function draftOf(range: Range): Draft | undefined {
    const [first, last] = [pieces[0], pieces.at(-1)] as [Piece, Piece];
    const endings = holds(range, last.from) ? [] : last.named.slice(1).map((_, at) => last.named.slice(at + 1));
    const openings = holds(range, first.from) ? [] : first.named.slice(1).map((_, at) => first.named.slice(0, -at - 1));
    const withWords = (lent: number[]): Draft | undefined => {
      const subject = attempt(range, lent) ?? attempt(range, [...lent, ...placesOutside(range)]);
      return subject && { range, lent, subject, borrows: lent.length > 0 };
    };
    const alone = withWords([]);
    // "Oil" alone is a price, which "oil and gas production" does not ask for.
    if (alone && alone.subject[0].call.tool !== 'price_history') return alone;
    // "Nasdaq and FTSE 100" lends no number, and "BYD A shares and H shares" the company.
    const unnumbered = endings.filter((lent) => !lent.some((at) => /^\d/.test(request.words[at]?.word ?? '')));
    const isListing = LISTING.test(
      wordsOf(range)
        .map((at) => request.words[at]?.word)
        .join(' '),
    );
    for (const lent of alone ? [...unnumbered, ...(isListing ? openings : [])] : [...endings, ...openings]) {
      const borrowed = withWords(lent);
      if (borrowed) return borrowed;
    }
    return alone;
  }

  function draftsFrom(at: number): Draft[] | undefined {
    if (at === pieces.length) return [];
    for (let count = 1; count <= MOST_JOINED && at + count <= pieces.length && count < pieces.length; count++) {
      const draft = draftOf({ from: (pieces[at] as Piece).from, to: (pieces[at + count - 1] as Piece).to });
      const rest = draft && memo(at + count);
      if (rest) return [draft, ...rest];
    }
    return undefined;
  }
  const known = new Map<number, Draft[] | undefined>();
  const memo = (at: number): Draft[] | undefined => (known.has(at) ? known : known.set(at, draftsFrom(at))).get(at);

  const drafts = memo(0);
  if (!drafts || drafts.length > MOST_SUBJECTS) return undefined;

  /** "Russell 2000" names no year. */
  const isInName = (span: Span): boolean =>
    drafts.some(
      ({ range, subject }) =>
        holds(range, span.from) &&
        subject[0].reading.some(({ role, words }) => role === 'subject' && words.includes(typedText(request, span))),
    );

  function isShared(span: Span, { borrows, subject }: Draft): boolean {
    if (sortOf(span) !== 'transform' || borrows || span.to <= (pieces[0]?.named[0] ?? 0)) return true;
    // "M2 and CPI year over year" is of both, but "unemployment and CPI year over year" only of prices.
    const isLast = holds(pieces.at(-1) as Piece, span.from) && span.facts.transform !== 'growth';
    return isLast && !entriesOf(subject[0]).some((entry) => 'kind' in entry && isPercentage(entry.kind));
  }

  function share(sort: Sort): boolean {
    const free = spans.filter((span) => sortOf(span) === sort && !isInName(span));
    const units =
      sort === 'unit'
        ? wordsOf(pieces.at(-1) as Piece).filter((at) => !inSpan(at) && UNIT_WORDS.test(request.words[at]?.word ?? ''))
        : [];
    return (drafts as Draft[]).every((draft) => {
      const own = free.filter(({ from }) => holds(draft.range, from));
      const isOwn = (span: Span): boolean =>
        own.some(({ facts }) => sort !== 'figure' || Object.keys(facts).some((key) => key in span.facts));
      const lent = [...free.filter((span) => !isOwn(span) && isShared(span, draft)).flatMap(wordsOf), ...units];
      if (lent.every((at) => holds(draft.range, at))) return true;
      const subject =
        attempt(draft.range, [...draft.lent, ...lent]) ??
        (sort === 'period' ? attempt(draft.range, [...draft.lent, ...lent, ...placesOutside(draft.range)]) : undefined);
      if (subject) Object.assign(draft, { subject, lent: [...draft.lent, ...lent] });
      // Gold has no place, and a rate is in no dollars.
      return (
        subject !== undefined ||
        (sort === 'place' && draft.subject[0].call.tool === 'price_history') ||
        (sort === 'unit' && free.length === 0)
      );
    });
  }
  const sorts: Sort[] = ['period', 'place', 'transform', 'figure', 'unit'];
  return sorts.every(share) ? drafts.map(({ subject }) => subject) : undefined;
}
