import { addDays, isoDay, periodOf } from '../../series/calendar.js';
import { DECADES, WEEKDAYS } from '../lexicon/english/calendar.js';
import { COUNT, countOf, moved, UNIT, unitOf } from './lengths.js';
import {
  between,
  dayOf,
  fullYear,
  months,
  oneDay,
  type Period,
  takenAs,
  weekdayOf,
  weekOf,
  yearOf,
  years,
} from './period.js';
import type { Form } from './scan.js';
import { offsetOf, WHICH, YEAR } from './years.js';

const decade = (first: number): Period => years(first, first + 9);

/** "The 30s" may be bonds, and "their 60s" an age. */
const AS_A_DECADE = "(?<=\\b(?:the|early|mid|late) [-']?|')";

const DAY_FIRST = /\b(?:1[3-9]|[23]\d) [-/.]\d\d? [-/.]\d\d/;
const MONTH_FIRST = /\b\d\d? [-/.](?:1[3-9]|[23]\d) [-/.]\d\d/;

/** Where the date does not show its own order, another in the line may. */
function dayFirstOrSecond(
  [a = '', sign, b = '', digits = '']: (string | undefined)[],
  today: string,
  line: string,
): Period {
  const [one, other, year] = [Number(a), Number(b), fullYear(digits, today)];
  if (one > 12 || (other <= 12 && DAY_FIRST.test(line))) return dayOf(year, other, one);
  if (one === other || MONTH_FIRST.test(line)) return dayOf(year, one, other);
  const choices = `${isoDay(year, one, other)} or ${isoDay(year, other, one)}`;
  return { ...years(year), problem: `${[a, b, digits].join(sign)} is ambiguous: write ${choices}.` };
}

function month(year: number, number: number): Period {
  if (number < 1 || number > 12) return { ...years(year), problem: `There is no month ${number}.` };
  return months(year, number, 1, 'monthly');
}

/** "2005-10" is a month, and could be six years. */
function yearAndMonth([digits, sign, number = '']: (string | undefined)[]): Period {
  const [year, last] = [Number(digits), Number(`${digits?.slice(0, 2)}${number}`)];
  const { start, end } = years(year, last);
  const mayBeYears = sign === '-' && number.length === 2 && last > year;
  return { ...month(year, Number(number)), orYears: mayBeYears ? { start, end } : undefined };
}

function calendarPeriod(day: string, unit: string | undefined): Period {
  const { grain } = unitOf(unit);
  return grain === 'weekly' ? weekOf(day) : between(periodOf(day, grain), periodOf(day, grain), grain);
}

/** The week up to that day, so that a market's holiday still has a value. */
function ago([count, unit]: (string | undefined)[], today: string): Period {
  const day = moved(today, unit, -countOf(count));
  return { ...between(addDays(day, -6), day, unitOf(unit).grain), edge: 'end' };
}

/** Periods that need no year beside them. */
export const WHOLES: Form<Period>[] = [
  [
    `${YEAR} [-/.](\\d\\d?) [-/.](\\d\\d?)|((?:19|20)\\d\\d)([01]\\d)([0-3]\\d)`,
    (groups) => dayOf(...(groups.filter(Boolean).map(Number) as [number, number, number])),
  ],
  [`(\\d\\d?) ([-/.])(\\d\\d?) [-/.]${YEAR}`, dayFirstOrSecond],
  ['(\\d\\d?) (/)(\\d\\d?) /(\\d\\d)', dayFirstOrSecond],
  [`${YEAR} ([-/.]|m ~?)(\\d\\d?)(?! (?:q|h) )`, yearAndMonth],
  [`(0?[1-9]|1[0-2]) [-/]${YEAR}`, ([number, year]) => month(Number(year), Number(number))],
  ['((?:1[89]|20)\\d0) s', ([first]) => decade(Number(first))],
  [
    `${AS_A_DECADE}([04-9]0|(?<=in the '?)30) s(?! ~)`,
    ([digits]) => decade(digits === '00' ? 2000 : 1900 + Number(digits)),
  ],
  [
    `${AS_A_DECADE}(?:nineteen )?(${DECADES.join('|')})`,
    ([name = '']) => takenAs(`"The ${name}"`, decade(1920 + 10 * DECADES.indexOf(name))),
  ],
  ['noughties|aughts', () => decade(2000)],
  ['(?:this|current) decade', (_, today) => decade(yearOf(today) - (yearOf(today) % 10))],
  ['this century|21 st century', () => takenAs('This century', years(2000, 2099))],
  ['(?:20 th|twentieth) century', () => takenAs('The 20th century', years(1900, 1999))],
  ['turn of the (?:century|millennium)', () => takenAs('The turn of the century', years(2000))],
  [
    `${WHICH} (quarter|month|week)`,
    ([which, unit], today) => calendarPeriod(moved(today, unit, offsetOf(which)), unit),
  ],
  [`${COUNT} ${UNIT} (?:ago|back)`, ago],
  ['this time last (year|month|week)', ([unit], today) => ago(['a', unit], today)],
  ['(day before )?yesterday', ([before], today) => oneDay(addDays(today, before ? -2 : -1))],
  [
    `(?:last |this past |(?<=\\b(?:on|since) ))(${WEEKDAYS.join('|')})`,
    ([name = ''], today) => oneDay(addDays(today, -((weekdayOf(today) - WEEKDAYS.indexOf(name) + 7) % 7 || 7))),
  ],
];
