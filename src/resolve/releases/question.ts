import { type CalendarName, RELEASES, type ScheduledRelease } from '../../catalog/releases.js';
import type { Facts } from '../../request/facts.js';
import { simplify } from '../../request/lexicon/chinese/characters.js';
import { readRequest } from '../../request/request.js';
import { baseVocabulary } from '../../request/vocabulary.js';
import { InvalidRequest, NotFound } from '../../result/errors.js';
import type { Reading, Role } from '../../result/result.js';
import { addDays } from '../../series/calendar.js';
import type { Window } from '../../series/types.js';
import { type Parse, parse } from '../parse.js';
import { countIn, type Mark, marksIn } from './marks.js';
import { type Timing, timingOf } from './timing.js';

/** A question about when something is published or decided. */
export interface ReleaseQuestion extends Timing {
  /** Those named or, if none is, the main ones of the calendars meant. */
  releases: ScheduledRelease[];
  /** No release is named, so everything on the calendars is wanted. */
  wantsEverything: boolean;
  /** Which of each release's dates: those to come, those gone by, or all in the window. */
  from: 'future' | 'past' | 'window';
  /** How many of them, from the start or, if negative, from the end. */
  take?: number;
  reading: Reading[];
}

type Has = (...kinds: Mark['kind'][]) => boolean;

/** Whether the words, if there are no others, ask for dates. "The latest jobs report" asks for its figure. */
function asksForDates(has: Has): boolean {
  const isNear = has('tomorrow', 'week', 'weekday') && !has('past');
  if (!has('subject')) return !has('meeting', 'value') && has('release', 'schedule');
  if (has('when')) return !has('past') || has('release', 'report', 'meeting', 'next', 'last');
  if (has('value')) return false;
  return has('date', 'schedule', 'next', 'meeting') || (has('release', 'report') && isNear);
}

/** Whatever else it says, such a question is about a date that no data tool has. */
const isUnmistakable = (has: Has): boolean => has('when', 'date', 'schedule') && has('release', 'meeting');

/** What the common recognisers may find in the rest of the words. Anything more makes it a question about data. */
const OF_PERIODS: (keyof Facts)[] = ['window', 'grain', 'inner', 'listed', 'trailing', 'assumption', 'problem'];

function leftOver({ request, spans, terms }: Parse): Stretch[] {
  const isOurs = ({ places = [], ...facts }: Partial<Facts>): boolean =>
    places.every(({ codes }) => codes.join() === 'USA') &&
    Object.entries(facts).every(([key, value]) => value === undefined || OF_PERIODS.includes(key as keyof Facts));
  return [
    ...spans.filter(({ facts }) => !isOurs(facts)).map(({ from, to }) => ({ start: from, end: to })),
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
const FILLER: Mark['kind'][] = ['filler', 'past', 'value'];

function stretchesOf(marks: Mark[], rest: Parse): Stretch[] {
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

function unknown(reading: Reading[], named: ScheduledRelease[]): NotFound {
  const words = reading.filter(({ role }) => role === 'unmatched').map((one) => `"${one.words}"`);
  const offers = named.length > 0 ? named.map(({ title }) => `next ${title}`) : ['upcoming releases'];
  return new NotFound(
    `No release calendar here covers ${words.join(', ')}. Dates are known for the US only: FOMC meetings, and releases of BLS and BEA such as the jobs report, CPI, PPI, JOLTS, GDP, PCE and trade.`,
    { reading, next: offers.map((question) => ({ tool: 'ask', arguments: { question } })) },
  );
}

function choiceOf(marks: Mark[], has: Has, hasWindow: boolean): Pick<ReleaseQuestion, 'from' | 'take'> {
  const order = marks.find(({ kind }) => kind === 'next' || kind === 'last' || kind === 'first');
  const wantsSeveral =
    !has('subject') ||
    has('schedule') ||
    marks.some(
      ({ kind, text }) =>
        kind !== 'subject' &&
        /(?:meeting|release|report)s$|^(?:upcoming|remaining|left)|[还剩]|[几少]次|哪些/.test(text),
    );
  const take = (order && countIn(order)) ?? (wantsSeveral && order?.kind !== 'first' ? undefined : 1);
  if (has('next')) return { from: 'future', take };
  if (hasWindow) return { from: 'window', take: order && take && (has('last') ? -take : take) };
  return has('last', 'past') ? { from: 'past', take: take && -take } : { from: 'future', take };
}

/** What "upcoming releases" covers. */
const fortnight = (today: string, from: ReleaseQuestion['from']): Window =>
  from === 'past' ? { start: addDays(today, -13), end: today } : { start: today, end: addDays(today, 13) };

/** Nothing for a question about anything else. Throws for one about dates that no calendar here has. */
export function releaseQuestion(question: string, today: string): ReleaseQuestion | undefined {
  const typed = question.normalize('NFKC');
  const text = simplify(typed).replaceAll('’', "'");
  const marks = marksIn(text);
  const has: Has = (...kinds) => marks.some(({ kind }) => kinds.includes(kind));
  if (!asksForDates(has) && !isUnmistakable(has)) return undefined;

  const blanked = marks.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    typed,
  );
  const request = readRequest(blanked, today);
  const rest = parse(request, request.spans, baseVocabulary());
  const reading = stretchesOf(marks, rest).map(({ start, end, role }) => ({ words: typed.slice(start, end), role }));
  const named = [...new Set(marks.flatMap((mark) => (mark.kind === 'subject' ? [mark.release] : [])))];
  if (reading.some(({ role }) => role === 'unmatched')) {
    if (isUnmistakable(has)) throw unknown(reading, named);
    return undefined;
  }
  if (!asksForDates(has)) return undefined;
  if (rest.facts.problem) throw new InvalidRequest(rest.facts.problem, { reading });

  const calendars = marks.flatMap((mark): CalendarName[] => (mark.kind === 'agency' ? [mark.calendar] : []));
  const timing = timingOf({ text, marks, rest, named });
  // "When was GDP first published" is about its history.
  if (has('first') && !timing.window) return undefined;
  const choice = choiceOf(marks, has, timing.window !== undefined);
  const isUnbounded = named.length === 0 && !timing.window && !choice.take;
  return {
    ...timing,
    ...choice,
    ...(isUnbounded && { from: 'window', window: fortnight(today, choice.from) }),
    releases:
      named.length > 0
        ? named
        : RELEASES.filter(({ calendar }) => calendars.length === 0 || calendars.includes(calendar)),
    wantsEverything: named.length === 0,
    reading,
  };
}
