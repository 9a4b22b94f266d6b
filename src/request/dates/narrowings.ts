// Words before a period that make another of it.
import { addDays } from '../../series/calendar.js';
import { daysBetween } from '../../series/periods.js';
import type { Table } from '../grammar.js';
import { BEFORE_DATES } from '../lexicon/english/calendar.js';
import { type Kinds, type Parts, rules } from './kinds.js';
import { between, holding, months, moved, onOrAfter, type Period, takenAs, yearOf, years } from './period.js';

const lengthOf = ({ start, end }: Period): number => daysBetween(start, end) + 1;
const isDecade = (period: Period): boolean => Math.round(lengthOf(period) / 365) === 10;
const dayAfter = ({ end }: Period): string => addDays(end, 1);

function thirdOf({ third, period }: Parts): Period | false {
  const [{ start, end }, length, word] = [period, lengthOf(period), `"${third.word}"`];
  const [year, month] = [yearOf(start), Number(start.slice(5, 7))];
  if (isDecade(period)) return takenAs(word, years(year + third.years[0], year + third.years[1]));
  if (length === 365 || length === 366) return takenAs(word, months(year, month + third.month, 4, 'monthly'));
  const last = third.word === 'Late' ? end : addDays(start, third.days[1]);
  return length >= 28 && length <= 31 && takenAs(word, between(addDays(start, third.days[0]), last, 'daily'));
}

/** So many units from a day on, or back from the day before it. What was assumed about the period is kept. */
function stretch({ period, count, unit }: Parts, day: string, way: 1 | -1): Period {
  const [start = day, next = day] = [day, moved(day, unit, way * (count ?? 1))].sort();
  return { ...period, start, end: addDays(next, -1), grain: unit.grain, edge: undefined };
}

const endingWith = (match: Parts): Period => ({
  ...stretch(match, dayAfter(match.period), -1),
  grain: match.period.grain,
  trailing: true,
});

/** "12 months", or the "year" of "the year". Without "the", "6 months after" is one date and no span. */
const isSpan = ({ count, before }: Parts): boolean => (count === undefined ? /the $/ : BEFORE_DATES.span).test(before);

/** Each pattern is followed by its period. */
const NARROWINGS: Table<Kinds, Period> = {
  '<atEnd>': ({ period }) => ({ ...period, edge: 'end' }),
  '<atStart>': ({ period, before }) => !before.endsWith('housing ') && { ...period, edge: 'start' },
  '<third>': thirdOf,
  'all_of|whole_of|course_of|month_of|decade_of|period_of|circa': ({ period }) => period,
  'first|second half of': ({ period, text }) => {
    const year = yearOf(period.start) + (text.startsWith('first') ? 0 : 5);
    return isDecade(period) && years(year, year + 4);
  },
  'first <count>_<singular>|<count>_<plural>|<singular> of': (match) => stretch(match, match.period.start, 1),
  'last|final <count>_<singular>|<count>_<plural>|<singular> of': (match) => stretch(match, dayAfter(match.period), -1),
  // "Friday of last week" picks a day, and "Monday, March 16" only repeats one.
  '<weekday> of?': ({ weekday, period }) =>
    period.grain === 'weekly' ? onOrAfter(period.start, weekday) : period.start === period.end && period,
  'week of': ({ period }) => period.grain === 'daily' && { ...period, ...holding(period.start, 'weekly') },
  '<weekEnding>': ({ period }) => ({ ...period, start: addDays(period.end, -6), grain: 'weekly', edge: 'end' }),
  '<count>? <singular>|<plural> period? ending|ended in|on?': endingWith,
  '<count>_<plural>|<singular>|<plural> to|through|up_to': (match) =>
    (match.count !== undefined || isSpan(match)) && endingWith(match),
  '<count>_<plural>|<singular> before|prior_to|leading_up_to': (match) =>
    isSpan(match) && stretch(match, match.period.start, -1),
  '<count>_<plural>|<singular> after|following': (match) => isSpan(match) && stretch(match, dayAfter(match.period), 1),
};

export const PERIODS = [
  ...Object.entries(NARROWINGS).flatMap(([words, narrow]) =>
    rules('date', {
      [`${words} <period>`]: (match) => {
        const [made, { inYear, problem }] = [narrow(match), match.period];
        const narrowedIn = inYear && ((year: number) => narrow({ ...match, period: inYear(year) }) as Period);
        return made && { ...made, problem, orYears: undefined, needsCue: undefined, inYear: narrowedIn };
      },
    }),
  ),
  ...rules('period', {
    // A small number that ends a name begins no date: "M2 Dec 2020", "top 10 March 2020".
    '<date>': ({ date, text, before }) =>
      !/(?:~|\b(?:top|bottom) )\d\d? $/.test(`${before}${text.split(' ')[0]} `) &&
      !(BEFORE_DATES.picking.test(before) && /^(?:month|year) (?!end )/.test(text)) &&
      date,
    // "The last year" counts back from today, and is not last year.
    'the <date>': ({ date, text, after }) =>
      !/^the (?:last|previous|prior|next) (?:year|quarter|month|week) (?!of )/.test(`${text} ${after}`) && date,
  }),
];
