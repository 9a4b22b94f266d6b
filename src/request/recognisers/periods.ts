import { addDays, addMonths, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import { shift } from '../../series/periods.js';
import type { Frequency } from '../../series/types.js';
import { FIRST_YEAR } from '../dates.js';
import type { Facts } from '../facts.js';
import { WEEKDAYS } from '../lexicon/english/calendar.js';
import { NUMBER_WORDS } from '../lexicon/english/grammar.js';
import { type Recogniser, rule } from './rule.js';

const COUNT = `\\d{1,4}|${Object.keys(NUMBER_WORDS).join('|')}|a`;
const UNIT = 'decade|year|yr|yrs|y|quarter|month|mo|week|day';

/** A unit's frequency, and how many of that it holds. */
function unitOf(unit = ''): [Frequency, number] {
  const frequencies: Record<string, Frequency> = { y: 'annual', q: 'quarterly', m: 'monthly', w: 'weekly', d: 'daily' };
  return unit === 'decade' ? ['annual', 10] : [frequencies[unit[0] as string] as Frequency, 1];
}

const countOf = (text = 'a'): number => (text === 'a' ? 1 : (NUMBER_WORDS[text] ?? Number(text)));

function moved(day: string, unit: string | undefined, count: number): string {
  const [frequency, times] = unitOf(unit);
  if (frequency === 'daily' || frequency === 'weekly') return shift(day, frequency, count);
  const months = count * times * { annual: 12, quarterly: 3, monthly: 1 }[frequency];
  return addMonths(day, Math.max(months, (FIRST_YEAR - Number(day.slice(0, 4))) * 12));
}

/** The calendar period that holds a day. A week is the seven days up to it. */
function calendarPeriod(day: string, unit: string | undefined): Partial<Facts> {
  const [grain] = unitOf(unit);
  const period = periodOf(day, grain);
  return { window: { start: grain === 'weekly' ? addDays(day, -6) : firstDay(period), end: lastDay(period) }, grain };
}

/** Periods counted from today. */
export const PERIODS: Recogniser[] = [
  rule(
    'period',
    `(?:last|latest|most recent|newest) (${COUNT}) (?:observation|value|reading|print|data point|point|release|close)`,
    ([count]) => (countOf(count) > 0 ? { last: countOf(count) } : undefined),
  ),
  rule(
    'period',
    `(?:last|past|previous|trailing|recent|latest) (${COUNT}) (${UNIT})|(?:past|the last|trailing) (${UNIT})|last (decade)`,
    ([count, a, b, c], { today }) => ({
      window: { start: addDays(moved(today, a ?? b ?? c, -countOf(count)), 1) },
      grain: unitOf(a ?? b ?? c)[0],
    }),
  ),
  rule('period', `(?:next|coming) (${COUNT}) (${UNIT})`, ([count, unit], { today }) => ({
    window: { start: addDays(today, 1), end: moved(today, unit, Math.min(countOf(count), 100)) },
  })),
  rule(
    'period',
    `(since )?(?:(last|previous|this|next) (year|quarter|month|week)|(${COUNT}) (${UNIT}) ago)`,
    ([since, which, a, count, b], { today }) => {
      const offset = which ? { this: 0, next: 1 }[which] : -countOf(count);
      const facts = calendarPeriod(moved(today, a ?? b, offset ?? -1), a ?? b);
      return since ? { ...facts, window: { start: facts.window?.start } } : facts;
    },
  ),
  rule('period', '(y|q|m)td|(year|quarter|month) to date', ([a, b], { today }) => ({
    window: { start: calendarPeriod(today, a ?? b).window?.start },
    grain: 'monthly',
  })),
  rule('period', `(?:(?:on|last) )+(${WEEKDAYS.join('|')})`, ([name = ''], { today }) => {
    const back = (new Date(today).getUTCDay() - WEEKDAYS.indexOf(name) + 7) % 7 || 7;
    return calendarPeriod(addDays(today, -back), 'day');
  }),
  rule('period', 'yesterday', (_, { today }) => calendarPeriod(addDays(today, -1), 'day')),
  rule('period', '(?:all|full|entire|whole|complete) (?:time|history|available)|since inception', {
    window: { start: `${FIRST_YEAR}-01-01` },
  }),
  rule(
    'period',
    'as of (?:today|now)|right now|at the moment|these day|most recent|latest|current|currently|now|today|recent|recently|lately|newest|live',
    { latest: true },
    true,
  ),
  rule(
    'period',
    'forecast|forecasted|fcst|fcast|proj|project|outlook|projection|projected|prediction|predict|predicted|will|going to',
    {
      forecast: true,
    },
  ),
];
