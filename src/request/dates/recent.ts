// Periods counted from today.
import { addDays, firstDay, periodOf } from '../../series/calendar.js';
import { split } from '../../words/index.js';
import type { Facts } from '../facts.js';
import { foundAt } from '../grammar.js';
import { AFTER_DATES, BEFORE_DATES, BESIDE_LENGTHS, type Unit } from '../lexicon/english/calendar.js';
import { anyHolds } from '../range.js';
import { recognisePlaces } from '../recognisers/places.js';
import { baseVocabulary } from '../vocabulary.js';
import { type Parts, rules } from './kinds.js';
import { FIRST_YEAR, moved, startOfLast } from './period.js';

const VAGUE_COUNT = 5;
const MONTH: Unit = { grain: 'monthly', months: 1 };

function trailing({ count = 1, unit, today }: { count?: number; unit: Unit; today: string }): Partial<Facts> | false {
  return count > 0 && { window: { start: startOfLast(today, unit, count) }, grain: unit.grain, trailing: true };
}

/** With no word such as "last", a length may be a maturity, or beside a year the step of a change. */
function bare(match: Parts): Partial<Facts> | false {
  const { noSubject, hasMaturity, length } = BESIDE_LENGTHS;
  // A mortgage has its own lengths, and any other is a span.
  const isTerm = [5, 15, 20, 30].includes(match.count);
  const rest = (match.before + match.after).replace(isTerm ? '' : 'mortgage ', '');
  if (/\b\d{4} /.test(rest + match.text)) return false;
  // In "its 10 year average" it is never one.
  if (match.before.endsWith(' its ')) return { ...trailing(match), firm: true };
  if (hasMaturity.test(rest) && !length.test(rest)) return false;
  // So is one of nothing at all: "US 10 year chart".
  const taken = [match, ...recognisePlaces(match)];
  const isSubject = (word: string): boolean => !baseVocabulary().isFiller(split(word).join()) && !noSubject.test(word);
  return match.words.some(({ word }, at) => !anyHolds(taken, at) && isSubject(word)) && trailing(match);
}

/** "Fed funds and 10 year change" is of a yield, but "gold and 1 year change" and "its price and 5 year high" are not. */
const isListed = ({ before, count }: Parts): boolean =>
  BEFORE_DATES.joining.test(before) &&
  !BEFORE_DATES.figure.test(before) &&
  (count !== 1 || BESIDE_LENGTHS.length.test(before));

/** "5y avg", "10 year chart", "52 week high". */
const isOfFigure = (match: Parts, { text, before, after } = match): boolean =>
  (AFTER_DATES.statistic.test(after) && !isListed(match)) ||
  (/^(?:(?:dai|week|month)ly )?$/.test(after) && BEFORE_DATES.statistic.test(before)) ||
  AFTER_DATES.chart.test(after) ||
  (/^(?:high|low) /.test(after) && !text.endsWith(' y'));

/** "Inflation in 10 years" looks ahead, and "the highest in 10 years" back. */
const looksBack = ({ text, before, after }: Parts): boolean =>
  /(?:s|decade)$/.test(text) && BEFORE_DATES.looksBack.test(before) && !after.startsWith('ago');

export const RECENT = rules('recent', {
  '<last> <count> <values>; the? <count> most_recent|latest|newest <values>': ({ count, text }) =>
    // The number in "S&P 500 latest value" counts nothing.
    count > 0 && ((!/^\d/.test(text) && count < FIRST_YEAR) || text.endsWith('s')) && { last: count },
  'the? <count> most_recent|latest|newest': ({ count, after }) =>
    count > 1 && count < 100 && AFTER_DATES.figures.test(after) && { last: count },
  'the? <count> most_recent|latest|newest <plural>': trailing,
  '<last>|over <count> <sessions>': ({ count }) => count > 0 && { last: count, grain: 'daily', trailing: true },
  'the? last|previous|latest|most_recent trading|business day|session': () => ({ latest: true }),
  // "The latest 5-year yield" is of a maturity.
  '<past> <count> <unit>; <last> <count> fiscal? <plural>; l ~ <count> <letter>; <count> <unit> history': trailing,
  '<last> <count>': ({ count, after, chart, to }) =>
    count > 1 && count < 100 && AFTER_DATES.readings.test(after) && !foundAt(chart, to, 'unit')[0] && { last: count },
  '<over>? the_past|this_past|past|the_last|trailing <singular>': trailing,
  '<over>? last|previous <singular>': (match) => /decade|half/.test(match.text) && trailing(match),
  '<last> few|several <plural>; <over>? the? last|past|previous|recent <plural>': ({ unit, text, today }) => ({
    ...trailing({ count: VAGUE_COUNT, unit, today }),
    assumption: `No number of ${text.split(' ').at(-1)} was given, so these are the last ${VAGUE_COUNT}.`,
  }),
  '<last> <count> ._5|and_a_half years; <last> a? year and a half': ({ count, today }) =>
    trailing({ count: (count ?? 1) * 12 + 6, unit: MONTH, today }),
  '<last> 24 hours|hrs|h': ({ today }) => trailing({ unit: { grain: 'daily', days: 1 }, today }),
  'ttm|ltm': ({ today }) => trailing({ count: 12, unit: MONTH, today }),
  '<newest> <singular> available?': ({ unit: { grain, months = 0 } }) =>
    ([1, 3, 12].includes(months) || grain === 'weekly') && { latest: true, frequency: grain },
  'in over|nearly|about? <count>_<plural>|a_<singular>': (match) => looksBack(match) && trailing(match),
  'next|coming <count> <unit>': ({ count, unit, today }) => ({
    window: { start: addDays(today, 1), end: moved(today, unit, count) },
  }),
  '<soFar>': ({ soFar, today }) => ({
    window: { start: firstDay(periodOf(today, soFar)) },
    grain: 'monthly',
    trailing: true,
  }),
  // "Over 2 years" is a span even beside a yield.
  '<goingBack> <count>_<plural>|a_<unit>; <goingBack> <count> <unit> period|span': (match) =>
    !BEFORE_DATES.people.test(match.before) && !AFTER_DATES.age.test(match.after) && trailing(match),
  '<count> <unit>': (match) => isOfFigure(match) && bare(match),
  '<count>_<plural>|a_<unit> worth? of': (match) => !match.after.startsWith('age ') && bare(match),
  'for <count>_<plural>|a_<unit> $': (match) => !BEFORE_DATES.people.test(match.before) && bare(match),
  '<count> <plural> $': (match) => /^\d/.test(match.text) && !BEFORE_DATES.governing.test(match.before) && bare(match),
});
