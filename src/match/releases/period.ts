import { MONTHS, ORDINALS, WEEKDAYS } from '../../request/lexicon/english/calendar.js';
import { InvalidRequest } from '../../result/errors.js';
import { addDays, daysInMonth, firstDay, isoDay, lastDay } from '../../series/calendar.js';
import type { Window } from '../../series/types.js';
import type { Mark } from './marks.js';

// A calendar is read forwards: "Friday" is the coming one, where for data it is the last.

export type Days = Required<Window>;

const NUMERALS = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];

const oneDay = (day: string): Days => ({ start: day, end: day });

const mondayOf = (day: string): string => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

const weeksAhead = (text: string): number => (/next|coming|ahead|下/.test(text) ? 1 : /last|上/.test(text) ? -1 : 0);

function weekday(text: string, today: string, looksBack: boolean): string {
  const fromMonday = NUMERALS.includes(text.slice(-1))
    ? NUMERALS.indexOf(text.slice(-1))
    : (WEEKDAYS.findIndex((name) => text.includes(name)) + 6) % 7;
  const thisWeek = addDays(mondayOf(today), fromMonday);
  if (/next|[本这下上]/.test(text)) return addDays(thisWeek, 7 * weeksAhead(text));
  if (text.includes('last')) return addDays(thisWeek, thisWeek < today ? 0 : -7);
  if (looksBack) return addDays(thisWeek, thisWeek <= today ? 0 : -7);
  return addDays(thisWeek, thisWeek >= today ? 0 : 7);
}

/** Days counted from today. A week runs from Monday to Sunday. */
export function nearDays({ kind, text }: Mark, today: string, looksBack: boolean): Days | undefined {
  if (kind === 'week') {
    const start = addDays(mondayOf(today), 7 * weeksAhead(text));
    return { start, end: addDays(start, 6) };
  }
  if (kind === 'restOfYear') return { start: today, end: lastDay(today.slice(0, 4)) };
  if (kind === 'weekday') return oneDay(weekday(text, today, looksBack));
  const offsets: Partial<Record<Mark['kind'], number>> = { yesterday: -1, today: 0, tomorrow: 1 };
  return offsets[kind] === undefined ? undefined : oneDay(addDays(today, offsets[kind]));
}

/** The days since, after, before or until some others. */
export function bounded({ text }: Mark, { start, end }: Days, today: string): Window {
  const from = start > today ? today : firstDay(start.slice(0, 4));
  const windows: Record<string, Window> = {
    since: { start, end: today },
    after: { start: addDays(end, 1) },
    before: { start: from, end: addDays(start, -1) },
    until: { start: from, end },
  };
  return windows[text] ?? {};
}

const numberOf = (text: string): number => Number(text) || NUMERALS.indexOf(text) + 1;

/** A month, a day of one or a quarter that was named without its year, in some year. */
export function inYear({ kind, text }: Mark, year: number): Days {
  if (kind === 'quarter') {
    const named = ORDINALS.findIndex((word) => text.includes(word)) + 1;
    const quarter = `${year}-Q${named || numberOf(/[1-4一二三四]/.exec(text)?.[0] ?? '')}`;
    return { start: firstDay(quarter), end: lastDay(quarter) };
  }
  const [, chinese, rest = text] = /^(.+)月(.*)$/.exec(text) ?? [];
  const month = chinese
    ? numberOf(chinese)
    : MONTHS.findIndex((names) => names.some((name) => text.includes(name))) + 1;
  const [day, length] = [/\d+/.exec(rest)?.[0], daysInMonth(year, month)];
  if (day === undefined) return { start: isoDay(year, month, 1), end: isoDay(year, month, length) };
  if (Number(day) < 1 || Number(day) > length)
    throw new InvalidRequest(`"${text}" is no day of the year. Give a date such as "10 March 2027".`);
  return oneDay(isoDay(year, month, Number(day)));
}
