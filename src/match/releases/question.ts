import { type CalendarName, RELEASES, type ScheduledRelease } from '../../catalog/releases.js';
import { simplify } from '../../request/lexicon/chinese/characters.js';
import { type Request, recognised } from '../../request/request.js';
import { hasTag } from '../../request/tags.js';
import { baseVocabulary } from '../../request/vocabulary.js';
import { wordsOf } from '../../request/words.js';
import { InvalidRequest, NotFound } from '../../result/errors.js';
import type { Reading } from '../../result/result.js';
import { addDays } from '../../series/calendar.js';
import type { Window } from '../../series/types.js';
import { parse } from '../parse.js';
import { countIn, type Mark, marksIn } from './marks.js';
import { stretchesOf } from './stretches.js';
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
  if (has('amount') || (has('when') && has('what')) || (has('next') && has('last'))) return false;
  if (!has('subject')) return !has('meeting') && has('release', 'schedule');
  if (has('when')) return !has('past') || has('release', 'report', 'meeting', 'next', 'last');
  if (has('expected')) return false;
  return has('date', 'schedule', 'next', 'meeting') || (has('release', 'report') && isNear);
}

/** Whatever else it says, such a question is about a date that no data tool has. */
const isUnmistakable = (has: Has): boolean => has('when', 'date', 'schedule') && has('release', 'meeting');

function unknown(reading: Reading[], named: ScheduledRelease[]): NotFound {
  const words = reading.filter(({ role }) => role === 'unmatched').map((one) => `"${one.words}"`);
  const offers = named.length > 0 ? named.map(({ title }) => `next ${title}`) : ['upcoming releases'];
  return new NotFound(
    `No release calendar here covers ${words.join(', ')}. Dates are known for the US only: FOMC meetings, ` +
      'and releases of BLS and BEA such as the jobs report, CPI, PPI, JOLTS, GDP, PCE and trade.',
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
export function releaseQuestion({ text: typed, asides, today }: Request): ReleaseQuestion | undefined {
  const text = simplify(typed).replaceAll('’', "'");
  const marks = marksIn(text);
  const has: Has = (...kinds) => marks.some(({ kind }) => kinds.includes(kind));
  if (!asksForDates(has) && !isUnmistakable(has)) return undefined;

  const blanked = marks.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    typed,
  );
  const request = recognised({ text: blanked, words: wordsOf(blanked), today });
  const rest = parse(request, request.spans, baseVocabulary());
  const reading = [
    ...stretchesOf(marks, rest).map(({ start, end, role }) => ({ words: typed.slice(start, end), role })),
    ...asides.map((words): Reading => ({ words, role: 'filler' })),
  ];
  const named = [...new Set(marks.flatMap((mark) => (mark.kind === 'subject' ? [mark.release] : [])))];
  if (reading.some(({ role }) => role === 'unmatched')) {
    if (isUnmistakable(has)) throw unknown(reading, named);
    return undefined;
  }
  // "When was inflation last above 8%" asks about the figures.
  if (!asksForDates(has) || hasTag(rest.tags, 'threshold', 'claim', 'extreme', 'move', 'streak')) return undefined;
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
