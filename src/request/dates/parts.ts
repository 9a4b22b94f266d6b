import { addDays, isoDay } from '../../series/calendar.js';
import { HOLIDAYS, MONTHS, ORDINALS, SEASONS } from '../lexicon/english/calendar.js';
import { dayOf, months, oneDay, type Period, takenAs, weekdayOf, years } from './period.js';
import type { Form } from './scan.js';

/** A part of any year. */
export interface Part {
  inYear: (year: number) => Period;
  /** How two digits begin, sign and all, if they are its year: "Sep-22" and "Sep 98", but not "Sep 22". */
  shortYear: string;
  /** Without a year its words may mean something else, so they need a word such as "in", or mean nothing. */
  alone?: 'cued' | 'never';
  /** Its place among the months of a fiscal year: "Q1 FY24". */
  share?: { first: number; count: number };
  /** "Jun 22" may be a day or a year. */
  doubt?: string;
}

/** One group each. */
export const MONTH = `(${MONTHS.flat().join('|')})`;
export const DAY = '(3[01]|[0-2]?\\d)(?: (?:st|nd|rd|th))?';
const NTH = `${ORDINALS.join('|')}|final|[1-4] (?:st|nd|rd|th)`;

export const monthOf = (name = ''): number => MONTHS.findIndex((names) => names.includes(name)) + 1;
const isFullName = (name = ''): boolean => name !== 'may' && MONTHS[monthOf(name) - 1]?.[0] === name;

function nthOf(text: string, most: number): number {
  return /^(?:last|final)/.test(text) ? most : ORDINALS.indexOf(text) + 1 || Number.parseInt(text, 10);
}

const day = (month: string | undefined, date: string | undefined, shortYear: string): Part => ({
  inYear: (year) => dayOf(year, monthOf(month), Number(date)),
  shortYear,
});

function share(groups: (string | undefined)[], count: number, alone?: Part['alone']): Part | undefined {
  const first = (nthOf(groups.join(''), 12 / count) - 1) * count + 1;
  if (first > 12) return undefined;
  return {
    inYear: (year) => months(year, first, count, 'quarterly'),
    shortYear: "[-/~']?",
    share: { first, count },
    alone,
  };
}

const holiday = ({ names, month, day, weekday }: (typeof HOLIDAYS)[number]): Form<Part> => [
  names,
  () => ({
    inYear(year) {
      const earliest = isoDay(year, month, day);
      return oneDay(weekday === undefined ? earliest : addDays(earliest, (weekday - weekdayOf(earliest) + 7) % 7));
    },
    shortYear: "'",
    alone: 'cued',
  }),
];

export const PARTS: Form<Part>[] = [
  [
    MONTH,
    ([name]) => ({
      inYear: (year) => months(year, monthOf(name), 1, 'monthly'),
      shortYear: "[-/~']|[4-9]|3[2-9]|0",
      alone: isFullName(name) ? undefined : 'cued',
    }),
  ],
  [
    `${MONTH} (?:the )?[-/]?(\\d\\d?)( (?:st|nd|rd|th))?(?! (?:~%|percent(?! ch)|y|yr|years?|months?|weeks?|days?) )`,
    ([name = '', date = '', suffix]) => ({
      ...day(name, date, "'"),
      doubt: suffix || date.length < 2 || isFullName(name) ? undefined : date,
    }),
  ],
  [`${DAY} (?:of )?${MONTH}`, ([date, name]) => ({ ...day(name, date, "[-/~']|\\d\\d $"), alone: 'cued' })],
  [`q ~?([1-4])|([1-4]) q|quarter ([1-4])`, (groups) => share(groups, 3)],
  [`(${NTH}) (?:quarter|qtr)`, (groups) => share(groups, 3)],
  ['(last) quarter(?= of)', (groups) => share(groups, 3, 'never')],
  ['h ~?([12])|([12]) h', (groups) => share(groups, 6, 'cued')],
  [`(${NTH}|last) half(?: of the year)?`, (groups) => share(groups, 6, 'cued')],
  [
    '(winter|spring|summer|autumn|(?<=\\b(?:in|the|last|this|since|during|from|to) )fall(?! in| from| since))',
    ([name = '']) => ({
      inYear: (year) => takenAs(`The ${name} of ${year}`, months(year, SEASONS[name] as number, 3, 'monthly')),
      shortYear: "'",
      alone: 'never',
    }),
  ],
  [
    'ye|eoy|yearend|year end|end of (?:the )?year',
    () => ({ inYear: (year) => ({ ...years(year), edge: 'end' }), shortYear: "[-~']?", alone: 'never' }),
  ],
  ...HOLIDAYS.map(holiday),
];
