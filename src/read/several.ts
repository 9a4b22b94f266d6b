import { entriesOf } from '../match/entries.js';
import type { Resolver } from '../match/matcher.js';
import { isLongTitle } from '../match/pasted.js';
import { isTraded } from '../match/scopes.js';
import { isInTitleCase } from '../match/titles.js';
import type { Span } from '../request/facts.js';
import { holds, wordsIn } from '../request/range.js';
import { type Request, typedText } from '../request/request.js';
import { hasTag, tagOf } from '../request/tags.js';
import { isPercentage } from '../series/transform.js';
import { type Draft, draftsOf, isOfTheUs, type List, listOf } from './drafts.js';
import type { Piece } from './pieces.js';
import type { Subject } from './question.js';
import { MOST_SUBJECTS } from './subject.js';

/** What the subjects of a list may share, in the order in which it is lent. */
const SORTS = ['period', 'place', 'transform', 'figure', 'unit'] as const;
type Sort = (typeof SORTS)[number];

/** In words. It is more than the longest title with a period, some places and a figure. */
const LONGEST_PIECE = 64;

const UNIT_WORDS = /^(?:percent|percentage|dollar|usd|spot|thousand|[mb]illion|trillion)$/;

const isGrowth = ({ tags = [] }: Span): boolean =>
  tags.length === 1 && /^(?:growth|rate)$/.test(tagOf(tags, 'move')?.manner ?? '');

function sortOf(span: Span): Sort {
  const { role, tags = [] } = span;
  if (role === 'period' || role === 'place' || role === 'unit') return role;
  return hasTag(tags, 'basis', 'scaling') || isGrowth(span) ? 'transform' : 'figure';
}

/** "Russell 2000" names no year. */
const isInName = ({ request }: List, drafts: Draft[], span: Span): boolean =>
  drafts.some(
    ({ range, subject: [{ reading }] }) =>
      holds(range, span.from) &&
      reading.some(({ role, words }) => role === 'subject' && words.includes(typedText(request, span))),
  );

/** What a span says, as the names of its facts and the kinds of its tags. */
const sayingsOf = ({ facts, tags = [] }: Span): string[] => [
  ...Object.entries(facts).flatMap(([key, value]) => (value === undefined ? [] : key)),
  ...tags.map(({ kind }) => (kind === 'extreme' ? 'summary' : kind)),
];

function isShared({ pieces, request, spans }: List, span: Span, { borrows, subject, range }: Draft): boolean {
  if (span.role === 'place')
    return !isOfTheUs(request, range) && !spans.some((own) => own.role === 'place' && holds(range, own.from));
  if (sortOf(span) !== 'transform' || borrows || span.to <= (pieces[0]?.named[0] ?? 0)) return true;
  // "M2 and CPI year over year" is of both, but "unemployment and CPI year over year" only of prices.
  const isLast = holds(pieces.at(-1) as Piece, span.from) && !isGrowth(span);
  return isLast && !entriesOf(subject[0]).some((entry) => 'unit' in entry && isPercentage(entry.unit.kind));
}

/** Gives each subject the others' spans of one sort, unless it has its own. Nothing, if one cannot take them. */
function sharing(list: List, drafts: Draft[], sort: Sort): Draft[] | undefined {
  const { request, pieces, spans } = list;
  const free = spans.filter(
    (span) => sayingsOf(span).length > 0 && sortOf(span) === sort && !isInName(list, drafts, span),
  );
  const isUnit = (at: number): boolean =>
    UNIT_WORDS.test(request.words[at]?.word ?? '') && !spans.some((span) => holds(span, at));
  // Without its "in", "dollars" after a year would name that year's prices.
  const withLead = (at: number): number[] =>
    [at - 2, at - 1].filter((one) => /^(?:in|current)$/.test(request.words[one]?.word ?? '')).concat(at);
  const units =
    sort === 'unit'
      ? wordsIn(pieces.at(-1) as Piece)
          .filter(isUnit)
          .flatMap(withLead)
      : [];
  const shared = drafts.flatMap((draft) => {
    const own = free.filter(({ from }) => holds(draft.range, from));
    const hasOwn = (span: Span): boolean =>
      own.some((one) => sort !== 'figure' || sayingsOf(one).some((key) => sayingsOf(span).includes(key)));
    const more = [...free.filter((span) => !hasOwn(span) && isShared(list, span, draft)).flatMap(wordsIn), ...units];
    if (more.every((at) => holds(draft.range, at))) return draft;
    const lent = [...draft.lent, ...more];
    const subject = list.attempt(draft.range, lent);
    // Gold and a company have no place, and a rate is in no dollars.
    const [{ call, leaf }] = draft.subject;
    const isExempt = sort === 'place' ? isTraded(call) || leaf !== undefined : sort === 'unit' && free.length === 0;
    return subject ? { ...draft, subject, lent } : isExempt ? draft : [];
  });
  return shared.length === drafts.length ? shared : undefined;
}

/** Resolves each subject of a list, with what it shares with the others: "gold and silver prices in 2020". */
export function severalSubjects(
  request: Request,
  pieces: Piece[],
  taken: Set<number>,
  resolve: Resolver,
): Subject[] | undefined {
  if (pieces.length < 2 || pieces.length > MOST_SUBJECTS * 2) return undefined;
  if (pieces.some(({ from, to }) => to - from > LONGEST_PIECE)) return undefined;
  if (taken.size === 0 && isLongTitle(request) && isInTitleCase(request.text)) return undefined;
  const list = listOf(request, pieces, taken, resolve);
  const drafts = SORTS.reduce((all, sort) => all && sharing(list, all, sort), draftsOf(list));
  return drafts && drafts.length <= MOST_SUBJECTS ? drafts.map(({ subject }) => subject) : undefined;
}
