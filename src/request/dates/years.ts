// The ways to name a year, a part of one, and the two together.
import { isoDay } from '../../series/calendar.js';
import { foundAt, numbersIn } from '../grammar.js';
import { AFTER_DATES, BEFORE_DATES, MONTHS } from '../lexicon/english/calendar.js';
import { type Part, type Parts, rules } from './kinds.js';
import { dayOf, fiscalYear, fullYear, months, onOrAfter, type Period, takenAs, yearOf, years } from './period.js';

export const YEARS = rules('year', {
  'calendar|full|whole|entire? year? of? <yyyy> calendar_year|full_year?': ({ yyyy }) => years(yyyy),
  "cy <yy>; ' <yy>": ({ yy, text, after }) => !after.startsWith('s ') && !/^'\d{4}/.test(text) && years(yy),
  '<fiscal> <yy>; <yyyy> fiscal|financial year': ({ yy, yyyy }) => fiscalYear(yy ?? yyyy),
  // FY2022-23 is the one year that ends in 2023.
  '<fiscal> <yy> -|–|/ ##': ({ yy: first, text, today }) => {
    const last = fullYear(text.slice(-2), today);
    if (last === first + 1) return fiscalYear(last);
    return last > first && takenAs(`Fiscal ${first} to ${last}`, { ...fiscalYear(first), end: fiscalYear(last).end });
  },
  '<which> calendar? year': ({ which, today }) => years(yearOf(today) + which),
  '<which> <fiscal>': ({ which, today }) => fiscalYear(yearOf(today) + Number(today.slice(5) >= '10') + which),
  'year before last': ({ today }) => years(yearOf(today) - 2),
});

const isFullName = (month: number, text: string): boolean =>
  month !== 5 && text.startsWith(`${MONTHS[month - 1]?.[0]}`);

/** The nth quarter or half. */
function share(nth: number, count: number, alone?: Part['alone']): Part | false {
  const first = (nth - 1) * count + 1;
  const inYear = (year: number): Period => months(year, first, count, 'quarterly');
  return first <= 12 && { inYear, shortYear: /^/, share: { first, count }, alone };
}

export const PARTS = rules('part', {
  '<month>': ({ month, text }) => ({
    inYear: (year) => months(year, month, 1, 'monthly'),
    shortYear: /^(?:[-/~'04-9]|3[2-9])/,
    alone: isFullName(month, text) ? undefined : 'cued',
  }),
  '<month> the? #|## st|nd|rd|th?': ({ month, text, after }) =>
    !/ ['~–]/.test(text) &&
    !AFTER_DATES.noDay.test(after) && {
      inYear: (year) => dayOf(year, month, numbersIn(text)[0]),
      doubt: isFullName(month, text) ? undefined : /\d\d$/.exec(text)?.[0],
    },
  // The digit of "U-3, April 2020" is its name's.
  '<day> of? <month>': ({ day, month, words, from }) =>
    !/^(?:[a-z]|co)-?$/.test(`${words[from - 1]?.word}${words[from]?.gap}`) && {
      inYear: (year) => dayOf(year, month, day),
      shortYear: /^(?:[-/~']|\d\d $)/,
      alone: 'cued',
    },
  'q|quarter 1|2|3|4; 1|2|3|4 q': ({ text }) => share(numbersIn(text)[0], 3),
  '<nth>|final quarter|qtr': ({ nth }) => share(nth ?? 4, 3),
  // "The first and second quarter": the noun is of both.
  '<nth>': ({ nth, after }) => {
    const noun = AFTER_DATES.sharedPart.exec(after)?.[1];
    return noun !== undefined && share(nth, noun === 'quarter' ? 3 : 6, 'cued');
  },
  '<nth> quarters|halves': ({ nth, before, text }) =>
    / (?:and|or|vs|to|through) (?:the )?$/.test(before) && share(nth, text.endsWith('quarters') ? 3 : 6),
  'h 1|2; 1|2 h': ({ text }) => share(numbersIn(text)[0], 6, 'cued'),
  '<nth>|final|last half of_the_year?': ({ nth }) => share(nth ?? 2, 6, 'cued'),
  '<season>': ({ season, text, before, after }) =>
    (text !== 'fall' ||
      (BEFORE_DATES.season.test(before) &&
        !/^when (?:did|does) .*last $/.test(before) &&
        !AFTER_DATES.noSeason.test(after))) && {
      inYear: (year) => takenAs(`The ${text} of ${year}`, months(year, season, 3, 'monthly')),
      alone: 'never',
    },
  'ye|eoy|yearend; year end; end of the? year': () => ({
    inYear: (year) => ({ ...years(year), edge: 'end' }),
    shortYear: /^/,
    alone: 'never',
  }),
  '<holiday>': ({ holiday: { month, day, weekday }, after }) =>
    !after.startsWith('island') && { inYear: (year) => onOrAfter(isoDay(year, month, day), weekday), alone: 'cued' },
});

function within({ part, year }: Parts): Period | undefined {
  if (!year.fiscal) return part.inYear(yearOf(year.start));
  if (!part.share) return part.inYear(yearOf(year.end)).edge && { ...year, edge: 'end' };
  const first = Number(year.start.slice(5, 7)) + part.share.first - 1;
  return { ...year, ...months(yearOf(year.start), first, part.share.count, 'quarterly'), fiscal: 'part' };
}

export const DATED = rules('dated', {
  '<part> of|in? <year>': within,
  // Dictation hears "and" for "in".
  '<part> and <year> $': (match) => /[a-z] \d\d? and \d{4}$/.test(match.text) && within(match),
  '<part> ##': ({ part, text, after, today }) =>
    part.shortYear?.test(`${text.split(' ').at(-1)} ${after}`) &&
    !AFTER_DATES.noYear.test(after) &&
    part.inYear(fullYear(text.slice(-2), today)),
});

/** The latest year in which a part has begun, or has ended. */
function latest({ inYear }: Part, today: string, edge: 'start' | 'end'): number {
  const { start, end } = inYear(yearOf(today));
  return yearOf(today) - Number(edge === 'start' ? start > today : end >= today);
}

function yearless({ part, words, from, to, today, before, after }: Parts): Period | false {
  const typed = words.slice(from, to).reduce((all, word) => all + (all && word.gap) + word.typed, '');
  // "MAR" is Marriott or Morocco.
  if (part.alone === 'never' || /^[A-Z]{3}$/.test(typed)) return false;
  const own = part.inYear(latest(part, today, 'start'));
  const period = { ...takenAs(`"${typed}"`, own), ...own };
  const meant = part.doubt && fullYear(part.doubt, today);
  if (meant && meant <= yearOf(today) && words[from - 1]?.word !== 'on')
    period.problem ??= `"${typed}" is ambiguous: write ${period.start} or ${meant}${period.start.slice(4, 7)}.`;
  // "December futures" names a contract.
  const needsCue = part.alone === 'cued' || /\b(?:futures|contracts?) /.test(before + after);
  return { ...period, inYear: part.inYear, needsCue };
}

const hasOwnYear = ({ chart, to, parts }: Parts): boolean =>
  foundAt(chart, parts[1]?.from ?? 0, 'dated').some((own) => own.to > to);

export const IN_YEARS = rules('date', {
  '<year>|<dated>': ({ year, dated }) => year ?? dated,
  // In "2023 Q4 2024" the quarter has its own year, and in "2023 Q4 2024 Q1" it has not.
  '<year> <part>': (match) => (!hasOwnYear(match) || /^\D?\d+ [qh] /.test(match.after)) && within(match),
  '<part>': yearless,
  'last|this_past <part>': ({ part, today }) => part.inYear(latest(part, today, 'end')),
  // A winter begins in the year before its own.
  'this <part>': ({ part, today }) =>
    part.inYear(yearOf(today) + Number(part.inYear(yearOf(today) + 1).start <= today)),
  'next <part>': ({ part, today }) => part.inYear(latest(part, today, 'start') + 1),
});
