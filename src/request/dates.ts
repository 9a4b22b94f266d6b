import { daysInMonth, firstDay, isoDay, lastDay } from '../series/calendar.js';
import type { Frequency } from '../series/types.js';
import { MONTHS, ORDINALS } from './lexicon/english/calendar.js';

export type DateRead = { start: string; end: string; grain: Frequency } | { problem: string };

export const FIRST_YEAR = 1700;
export const LAST_YEAR = 2100;

const YEAR = '(?:1[7-9]\\d\\d|20\\d\\d|2100)';
export const MONTH = `(?:${MONTHS.flat().join('|')})`;
const DAY = '\\d\\d?(?: (?:st|nd|rd|th))?';
const NTH = `(?:${ORDINALS.join('|')}|[1-4] (?:st|nd|rd|th))`;

const numbers = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);
const monthIn = (text: string): number =>
  MONTHS.findIndex((names) => text.split(' ').some((word) => names.includes(word))) + 1;
const yearIn = (text: string): number => numbers(text).find((number) => number >= FIRST_YEAR) as number;
const smallIn = (text: string): number =>
  numbers(text).find((number) => number < FIRST_YEAR) ?? ORDINALS.findIndex((word) => text.includes(word)) + 1;

const whole = (period: string, grain: Frequency): DateRead => ({
  start: firstDay(period),
  end: lastDay(period),
  grain,
});

function day(year: number, month: number, date: number): DateRead {
  const real = month >= 1 && month <= 12 && date >= 1 && date <= daysInMonth(year, month);
  return real
    ? whole(isoDay(year, month, date), 'daily')
    : { problem: `${isoDay(year, month, date)} is not a real date.` };
}

function month(year: number, number: number): DateRead {
  return number >= 1 && number <= 12
    ? whole(isoDay(year, number, 1).slice(0, 7), 'monthly')
    : { problem: `There is no month ${number}.` };
}

function slashed(text: string): DateRead {
  const [a = 0, b = 0, year = 0] = numbers(text);
  if (a > 12 || b > 12 || a === b) return a > 12 ? day(year, b, a) : day(year, a, b);
  return { problem: `${text.replaceAll(' ', '')} is ambiguous: write ${isoDay(year, a, b)} or ${isoDay(year, b, a)}.` };
}

function half(text: string): DateRead {
  const [start, end] = smallIn(text) === 1 ? ['01-01', '06-30'] : ['07-01', '12-31'];
  return { start: `${yearIn(text)}-${start}`, end: `${yearIn(text)}-${end}`, grain: 'quarterly' };
}

/** Longest first. */
const FORMS: [string, (text: string) => DateRead][] = [
  [`${YEAR} [-/.]\\d\\d? [-/.]\\d\\d?`, (text) => day(...(numbers(text) as [number, number, number]))],
  [`\\d\\d? [-/.]\\d\\d? [-/.]${YEAR}`, slashed],
  [
    `${MONTH} ${DAY} ${YEAR}|${DAY} (?:of )?${MONTH} ${YEAR}`,
    (text) => day(yearIn(text), monthIn(text), smallIn(text)),
  ],
  [`${MONTH} (?:of )?${YEAR}|${YEAR} ${MONTH}(?! ${YEAR})`, (text) => month(yearIn(text), monthIn(text))],
  [`${YEAR} (?:[-/.]|m )(?:0?[1-9]|1[0-2])|\\d\\d? [-/]${YEAR}`, (text) => month(yearIn(text), smallIn(text))],
  [
    `q [1-4] (?:of |[-/])?${YEAR}|[1-4] q ${YEAR}|${YEAR} q [1-4]|${NTH} quarter (?:of )?${YEAR}`,
    (text) => whole(`${yearIn(text)}-Q${smallIn(text)}`, 'quarterly'),
  ],
  [`h [12] ${YEAR}|${YEAR} h [12]|(?:first|second) half (?:of )?${YEAR}`, half],
  [
    '(?:1[89]|20)\\d0 s',
    (text) => ({ start: `${yearIn(text)}-01-01`, end: `${yearIn(text) + 9}-12-31`, grain: 'annual' }),
  ],
  [YEAR, (text) => whole(text, 'annual')],
];

/** A pattern for any date on a `Line`. It captures nothing. */
export const DATE = `(?:${FORMS.map(([pattern]) => pattern).join('|')})`;

const READERS = FORMS.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const);

export const readDate = (text: string): DateRead | undefined =>
  READERS.find(([pattern]) => pattern.test(text))?.[1](text);
