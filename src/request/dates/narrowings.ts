import { addDays, addMonths } from '../../series/calendar.js';
import { daysBetween } from '../../series/periods.js';
import { WEEKDAYS } from '../lexicon/english/calendar.js';
import { COUNT, countOf, moved, PLURAL, UNIT_WORD, unitOf } from './lengths.js';
import { between, months, oneDay, type Period, takenAs, weekdayOf, weekOf, yearOf, years } from './period.js';
import type { Form } from './scan.js';

/** Makes one period of another, or nothing where the words do not fit it. */
export type Narrowing = (period: Period) => Period | undefined;

const lengthOf = ({ start, end }: Period): number => daysBetween(start, end) + 1;
const isDecade = (period: Period): boolean => Math.round(lengthOf(period) / 365) === 10;

/** The years of a decade, the months of a year and the days of a month that each word covers. */
const THIRDS = {
  early: { years: [0, 3], month: 0, days: [0, 9] },
  mid: { years: [4, 6], month: 4, days: [10, 19] },
  late: { years: [7, 9], month: 8, days: [20, 30] },
} as const;

function third(word: keyof typeof THIRDS, period: Period): Period | undefined {
  const { start, end } = period;
  const { years: within, month, days } = THIRDS[word];
  const length = lengthOf(period);
  if (isDecade(period)) return years(yearOf(start) + within[0], yearOf(start) + within[1]);
  if (length === 365 || length === 366) return months(yearOf(start), Number(start.slice(5, 7)) + month, 4, 'monthly');
  if (length < 28 || length > 31) return undefined;
  return between(addDays(start, days[0]), word === 'late' ? end : addDays(start, days[1]), 'daily');
}

function loosely(word: keyof typeof THIRDS): Narrowing {
  return (period) => {
    const part = third(word, period);
    return part && takenAs(`"${word[0]?.toUpperCase()}${word.slice(1)}"`, part);
  };
}

/** Keeps what was assumed about the period from which it is made. */
const remade = (period: Period, start: string, end: string, unit: string | undefined): Period => ({
  ...period,
  ...between(start, end, unitOf(unit).grain),
  edge: undefined,
});

const after = (day: string, unit: string | undefined, count: number): string => addDays(moved(day, unit, count), -1);
const before = (day: string, unit: string | undefined, count: number): string => moved(addDays(day, 1), unit, -count);

const edge =
  (side: 'start' | 'end'): Narrowing =>
  (period) => ({ ...period, edge: side });

/** "Friday of last week" picks a day, and "Monday, March 16" only repeats one. */
function onWeekday(name: string): Narrowing {
  return (period) => {
    if (period.grain !== 'weekly') return period.start === period.end ? period : undefined;
    return oneDay(addDays(period.start, (WEEKDAYS.indexOf(name) - weekdayOf(period.start) + 7) % 7));
  };
}

/** Three groups: "12 months", or the "year" of "the year". */
const STRETCH = `(?:${COUNT} ${PLURAL}|(?<=the )${UNIT_WORD})`;

/** Words before a period that make another of it. */
export const NARROWINGS: Form<Narrowing>[] = [
  [
    '(?:(?:last|final) (?:trading |business )?day|(?:last |final )?close|(?:month|quarter) end) of|end(?: of)?|ended|finish(?:ed)?|closed? out',
    () => edge('end'),
  ],
  ['(?:month|quarter) end', () => edge('end')],
  ['(?:(?<!housing )start|beginning|outset|first (?:trading|business) day) of', () => edge('start')],
  ['early(?: in)?', () => loosely('early')],
  ['mid|middle of', () => loosely('mid')],
  ['late(?: in)?', () => loosely('late')],
  ['(?:all|whole|course|month|decade|period) of|circa', () => (period) => period],
  [
    '(first|second) half of',
    ([which]) =>
      (period) => {
        const start = addMonths(period.start, which === 'first' ? 0 : 60);
        return isDecade(period) ? years(yearOf(start), yearOf(start) + 4) : undefined;
      },
  ],
  [
    `(first|last|final) (?:${COUNT} )?${UNIT_WORD} of`,
    ([which, count, unit]) =>
      (period) =>
        which === 'first'
          ? remade(period, period.start, after(period.start, unit, countOf(count)), unit)
          : remade(period, before(period.end, unit, countOf(count)), period.end, unit),
  ],
  [`(${WEEKDAYS.join('|')})(?: of)?`, ([name = '']) => onWeekday(name)],
  ['week of', () => (period) => (period.grain === 'daily' ? { ...period, ...weekOf(period.start) } : undefined)],
  [
    'w e|(?:week|wk) (?:ending|ended)(?: on)?',
    () => (period) => ({ ...remade(period, addDays(period.end, -6), period.end, 'week'), edge: 'end' }),
  ],
  [
    `(?:${COUNT} )?${UNIT_WORD} (?:period )?(?:ending|ended)(?: in| on)?|${STRETCH} (?:to|through|up to)`,
    ([a, b, count = a, plural = b, unit = plural]) =>
      (period) => ({
        ...period,
        start: before(period.end, unit, countOf(count)),
        edge: undefined,
        trailing: true,
      }),
  ],
  [
    // Without "the", "6 months after" is one date and no span.
    `(?<=(?:the|first|in|over|for|during) )${STRETCH} (before|prior to|leading up to|after|following)`,
    ([count, plural, unit = plural, side = '']) =>
      (period) => {
        const [next, previous] = [addDays(period.end, 1), addDays(period.start, -1)];
        // "The years after 2008" gives no length.
        if (!count && unit?.endsWith('s')) return undefined;
        return /after|following/.test(side)
          ? remade(period, next, after(next, unit, countOf(count)), unit)
          : remade(period, before(previous, unit, countOf(count)), previous, unit);
      },
  ],
];
