import { addDays, addMonths } from '../../series/calendar.js';
import type { Frequency } from '../../series/types.js';
import { NUMBER_WORDS } from '../lexicon/english/grammar.js';
import { FIRST_YEAR, LAST_YEAR, yearOf } from './period.js';

const COUNTS: Record<string, number> = {
  ...NUMBER_WORDS,
  fourteen: 14,
  sixteen: 16,
  seventy: 70,
  eighty: 80,
  hundred: 100,
  a: 1,
  couple: 2,
  dozen: 12,
};

/** One group: "5", "five", "twenty five", "a couple of". */
export const COUNT = `(\\d{1,4}|(?:a )?(?:couple(?: of)?|dozen|hundred)|(?:(?:twen|thir|for|fif)ty )?(?:${Object.keys(COUNTS).join('|')}))`;

export const countOf = (text = 'a'): number =>
  text
    .replace(/^a | of$/g, '')
    .split(' ')
    .reduce((sum, word) => sum + (COUNTS[word] ?? Number(word)), 0);

interface Unit {
  spellings: string;
  grain: Frequency;
  months?: number;
  days?: number;
}

const UNITS: Unit[] = [
  { spellings: 'century|centuries', grain: 'annual', months: 1200 },
  { spellings: 'half century', grain: 'annual', months: 600 },
  { spellings: 'decades?', grain: 'annual', months: 120 },
  { spellings: 'years?|yrs?|y', grain: 'annual', months: 12 },
  { spellings: 'half (?:a )?year', grain: 'monthly', months: 6 },
  { spellings: 'quarters?|qtrs?|q', grain: 'quarterly', months: 3 },
  { spellings: 'months?|mos?|mths?|m', grain: 'monthly', months: 1 },
  { spellings: 'fortnights?', grain: 'weekly', days: 14 },
  { spellings: 'weeks?|wks?|w', grain: 'weekly', days: 7 },
  { spellings: '(?:calendar )?days?|d', grain: 'daily', days: 1 },
];

const SPELLINGS = UNITS.flatMap(({ spellings }) => spellings.split('|'));
const WORDS = SPELLINGS.filter((spelling) => spelling.length > 1);
const group = (spellings: string[]): string => `(${spellings.join('|')})`;

/** One group each: any unit, one that is a word even with no number before it, and such a word's singular and plural. */
export const UNIT = group(SPELLINGS);
export const UNIT_WORD = group(WORDS);
export const SINGULAR = group(WORDS.map((word) => word.replace('s?', '')).filter((word) => !word.endsWith('s')));
export const PLURAL = group(WORDS.map((word) => word.replace('s?', 's')).filter((word) => word.endsWith('s')));

export const unitOf = (text = ''): Unit => UNITS.find(({ spellings }) => text.match(`^(?:${spellings})$`)) as Unit;

/** The day some units later, kept within the years that can be written. */
export function moved(day: string, unit: string | undefined, count: number): string {
  const { months, days = 0 } = unitOf(unit);
  const [back, ahead] = [FIRST_YEAR - yearOf(day), LAST_YEAR - yearOf(day)];
  const within = (steps: number, perYear: number): number => Math.min(Math.max(steps, back * perYear), ahead * perYear);
  return months ? addMonths(day, within(count * months, 12)) : addDays(day, within(count * days, 365));
}

/** The first day of the last so many units, today included. */
export const startOfLast = (today: string, unit: string | undefined, count: number): string =>
  addDays(moved(today, unit, -count), 1);
