import { addDays } from '../../series/calendar.js';
import { isCoarser } from '../../series/periods.js';
import type { Facts } from '../facts.js';
import { type Mention, mentionAt } from './mention.js';
import { DAY, MONTH, monthOf } from './parts.js';
import { dayOf, type Period, yearOf, years } from './period.js';
import { longest, type Scan, skip, take } from './scan.js';
import { likeFirst, YEAR } from './years.js';

/** Some words, and what they say about the period. */
export interface Phrase {
  to: number;
  facts: Partial<Facts>;
}

export const OF_EVERY_YEAR =
  'One month or quarter is not taken from every year. Name the years, such as "June 2022 and June 2023", or write where(x, month(x) == 6).';
export const UNTIL = '(?:up )?(?:to|until|till|til)|through(?: to)?|thru';
export const BEFORE = 'before|pre|prior to';
const NOW = '(?:the )?(?:now|today|present(?: day)?|date|current|latest)';
const DASH = /^\s*(?:[-–—−~→⇒]+|\.\.+)\s*$/;

/** What any phrase carries over from its periods. */
export function carried(...periods: Period[]): Partial<Facts> {
  const assumptions = new Set(periods.flatMap(({ assumption }) => assumption ?? []));
  return {
    grain: periods.map(({ grain }) => grain).reduce((finest, grain) => (isCoarser(finest, grain) ? grain : finest)),
    assumption: [...assumptions].join(' ') || undefined,
    problem: periods.find(({ problem }) => problem)?.problem,
  };
}

/** An edge of a period is one day. */
export const pinned = (period: Period): Period =>
  period.edge ? { ...period, start: period[period.edge], end: period[period.edge] } : period;

export const dayBefore = ({ start, end, edge }: Period): string => (edge === 'end' ? end : addDays(start, -1));

/** What follows an end is measured from that end's value. */
export const since = (period: Period): Partial<Facts> => ({
  ...carried(period),
  window: { start: period.edge === 'end' ? addDays(period.end, 1) : period.start },
  trailing: period.edge === 'end' || undefined,
});

export function range(first: Period, last: Period): Partial<Facts> {
  const [a, b] = [pinned(first), pinned(last)];
  return { ...carried(a, b), window: { start: a.start, end: b.end }, inner: { start: a.end, end: b.start } };
}

/** An end without a year takes the nearest that keeps the two in order: "Dec - Feb 2015". */
function sharingYear(a: Mention, b: Mention): [Period, Period] {
  if (a.inYear) {
    const year = yearOf(b.period.end);
    const last = b.inYear ? { ...b.period, problem: b.inYear(year).problem } : b.period;
    return [a.inYear(a.inYear(year).start > last.end ? year - 1 : year), last];
  }
  const year = yearOf(a.period.start);
  return [a.period, b.inYear?.(b.inYear(year).end < a.period.start ? year + 1 : year) ?? likeFirst(b.period, a.period)];
}

/** "2014–15", "2019/20" and "1998 to 02". After a hyphen, up to 12 is a month. */
function shortYears(scan: Scan, at: number): Phrase | undefined {
  const taken = take(scan, at, `${YEAR} ([-–/]|to )(\\d\\d)(?! (?:[-/.]\\d+|[a-z]|~%|years?|months?|${MONTH}) )`);
  if (!taken) return undefined;
  const [first, sign, short] = [Number(taken.groups[0]), taken.groups[1], Number(taken.groups[2])];
  const last = first + ((short - (first % 100) + 100) % 100);
  const isMonth = short >= 1 && short <= 12 && (sign === '-' || (sign === '/' && last > first + 1));
  const isAhead = last - (last % 100) > first && last > yearOf(scan.today);
  const splitYear = (last === first + 1 && sign !== 'to ') || undefined;
  return isMonth || isAhead ? undefined : { to: taken.to, facts: { ...range(years(first), years(last)), splitYear } };
}

/** "June 9-23, 2014" and "9 to 23 June 2014". */
function daysOfMonth(scan: Scan, at: number): Phrase | undefined {
  const days = `${DAY} (?:[-–]|(?:${UNTIL}|and) )?${DAY}`;
  const taken = take(scan, at, `(?:${MONTH} ${days}|${DAY} (?:[-–]|(?:${UNTIL}) )${DAY} ${MONTH}) ${YEAR}`);
  if (!taken) return undefined;
  const month = monthOf(taken.groups[0] ?? taken.groups[5]);
  const [first = 0, last = 0, year = 0] = taken.groups.map(Number).filter((number) => number >= 0);
  return first < last ? { to: taken.to, facts: range(dayOf(year, month, first), dayOf(year, month, last)) } : undefined;
}

/** Where the second end begins, if something joins it to the first. */
function joined(scan: Scan, at: number, isBetween: boolean): number | undefined {
  const word = take(scan, at, isBetween ? `and|&|${UNTIL}` : `(?:and )?(?:${UNTIL}|ending(?: in)?)`);
  if (word) return word.to;
  if (!DASH.test(scan.words[at]?.gap ?? '')) return undefined;
  return skip(scan, at, '>');
}

function twoEnds(scan: Scan, first: Mention | undefined, isBetween: boolean): Phrase | undefined {
  if (!first) return undefined;
  const at = joined(scan, first.to, isBetween);
  const last = mentionAt(scan, at ?? first.to);
  if (at === undefined) {
    // "2019 2024", as typed into a search box.
    const [isSpaced, next] = [scan.words[first.to]?.gap === ' ', take(scan, first.to, '\\d+')];
    const isPair =
      isSpaced && next && last?.period.grain === first.period.grain && last.period.start > first.period.end;
    return isPair ? { to: last.to, facts: range(first.period, last.period) } : undefined;
  }
  // "In January, 2010 to 2025" is every January.
  if (last?.period.grain === 'annual' && first.period.grain !== 'annual' && scan.words[first.to - 1]?.gap.includes(','))
    return { to: last.to, facts: { ...range(first.period, last.period), problem: OF_EVERY_YEAR } };
  const now = take(scan, at, NOW);
  const inclusive = take(scan, first.to, 'through|thru') && true;
  return longest([
    last && { to: last.to, facts: { ...range(...sharingYear(first, last)), inclusive } },
    now && { to: now.to, facts: since(first.period) },
  ]);
}

/** "A to B", however it is joined. After "between", "and" joins too. */
export const rangeAt = (scan: Scan, at: number, first: Mention | undefined, isBetween: boolean): Phrase | undefined =>
  longest([shortYears(scan, at), daysOfMonth(scan, at), twoEnds(scan, first, isBetween)]);
