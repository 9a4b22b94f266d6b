import type { Facts } from '../../request/facts.js';
import type { Role } from '../../result/result.js';
import type { Parse } from '../parse.js';
import type { Mark } from './marks.js';

/** What the common recognisers may find in the rest of the words. Anything more makes it a question about data. */
const OF_PERIODS: (keyof Facts)[] = ['window', 'grain', 'inner', 'listed', 'trailing', 'assumption', 'problem'];

function leftOver({ request, spans, terms }: Parse): Stretch[] {
  const isOurs = ({ places = [], ...facts }: Partial<Facts>): boolean =>
    places.every(({ codes }) => codes.join() === 'USA') &&
    Object.entries(facts).every(([key, value]) => value === undefined || OF_PERIODS.includes(key as keyof Facts));
  return [
    ...spans
      .filter(
        ({ facts, tags = [] }) =>
          !isOurs(facts) || tags.some(({ kind }) => kind !== 'verb' && kind !== 'when' && kind !== 'order'),
      )
      .map(({ from, to }) => ({ start: from, end: to })),
    ...terms,
  ].map(({ start, end }) => ({
    start: request.words[start]?.start ?? 0,
    end: request.words[end - 1]?.end ?? 0,
    role: 'unmatched',
  }));
}

interface Stretch {
  start: number;
  end: number;
  role: Role;
}

const SUBJECT: Mark['kind'][] = ['subject', 'agency', 'when', 'date', 'schedule', 'release', 'meeting', 'report'];
const FILLER: Mark['kind'][] = ['filler', 'past', 'what', 'expected'];

/** How each stretch of the question was read. Any that is `unmatched` is no part of a question about dates. */
export function stretchesOf(marks: Mark[], rest: Parse): Stretch[] {
  const roleOf = ({ kind }: Mark): Role =>
    SUBJECT.includes(kind) ? 'subject' : FILLER.includes(kind) ? 'filler' : 'period';
  const unmatched = leftOver(rest);
  const words = rest.request.words.map(({ start, end }, at): Stretch => {
    const isUnmatched = unmatched.some((one) => start >= one.start && end <= one.end);
    const role = rest.spans.find(({ from, to }) => at >= from && at < to)?.role ?? 'filler';
    return { start, end, role: isUnmatched ? 'unmatched' : role };
  });
  const joined: Stretch[] = [];
  for (const one of [...marks.map((mark) => ({ ...mark, role: roleOf(mark) })), ...words].sort(
    (a, b) => a.start - b.start,
  )) {
    const before = joined.at(-1);
    if (before && (before.role === one.role || before.start === one.start)) before.end = one.end;
    else joined.push(one);
  }
  return joined;
}
