// A company's years and quarters are its own. Here they are called by their numbers, and only its filings know their days.
import type { Facts } from '../../request/facts.js';
import { hasTag, type Tag, tagsOf } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { addDays, addMonths, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import { daysBetween, isCoarser } from '../../series/periods.js';
import type { Frequency, Window } from '../../series/types.js';
import type { Parse } from '../parse.js';

/** Which of an item's series a request reads, and its period in that series' terms. */
interface FiscalReading {
  frequency: 'annual' | 'quarterly';
  facts: Facts;
  calendar?: true;
  endsOn?: string;
  /** So many quarters, up to the one that is asked for, make one figure. */
  quarters?: number;
  /** In the place of the request's, where the period bears on the figure. */
  tags?: Tag[];
}

const NO_MONTHS =
  'Company accounts go by fiscal years and quarters. Name one, as in "Q3 of fiscal 2024" or "the quarter ended June 2024"; ' +
  'in a formula, [2024] or [2024-Q3].';
const ONE_AVERAGE = 'Ask for the average of one period, or of a range such as "from 2022 to 2024".';
const MONTH_DAYS = 30.44;

const monthsIn = (start: string, end: string): number => Math.round(daysBetween(start, end) / MONTH_DAYS);

const isWhole = ({ start, end }: Window, unit: Frequency): boolean =>
  (!start || firstDay(periodOf(start, unit)) === start) && (!end || lastDay(periodOf(end, unit)) === end);

const undated = ({ window, inner, grain, trailing, edge, last, ...others }: Facts): Facts => others;

/** The period that ended on or about a day is the calendar's that holds most of it. */
function endingOn(day: string, frequency: FiscalReading['frequency'], { asOf, ...facts }: Facts): FiscalReading {
  const month = lastDay(periodOf(addDays(day, -10), 'monthly'));
  const period = periodOf(addMonths(month, frequency === 'annual' ? -5 : -1), frequency);
  const window = { start: firstDay(period), end: lastDay(period) };
  return { frequency, calendar: true, endsOn: day, facts: { ...undated(facts), window, grain: frequency } };
}

/** Each of several months or days would have to be a period's end, which only the filings show. */
function listsMonths({ listed = [], inner }: Facts, window: Window): boolean {
  // With no end, the last that is listed is now.
  const parts = window.end ? listed : listed.slice(0, -1);
  const between = inner && !isWhole(window, 'annual') ? [{ start: inner.end, end: inner.start }] : [];
  const hasPart = [...parts, ...between].some((one) => !isWhole(one, 'quarterly'));
  return hasPart && (listed.length > 0 || !isWhole(window, 'quarterly'));
}

/** "The last 5 years" are the newest five that were filed, and "the last 12 months" the newest four quarters together. */
function newest(months: number, facts: Facts, tags: Tag[], words: string): FiscalReading {
  const areQuarters = words.includes('quarter') && !words.includes('trailing');
  if (months === 12 && !areQuarters && !facts.frequency && !facts.each && tags.length === 0)
    return { frequency: 'quarterly', quarters: 4, facts };
  const isYearly =
    months % 12 === 0 && (facts.frequency ? facts.frequency === 'annual' : !/quarter|month|ttm|ltm/.test(words));
  const frequency = isYearly ? 'annual' : 'quarterly';
  const count = Math.ceil(months / (isYearly ? 12 : 3));
  const isOneChange = hasTag(tags, 'move') && tags.every(({ kind }) => /^(?:move|measure|whole)$/.test(kind));
  if (!isOneChange || facts.frequency || facts.each) return { frequency, facts: { ...facts, last: count } };
  // Beside "ago", the noun would ask how the growth rate moved.
  const verbs = tags.map(
    (tag): Tag => (tag.kind === 'move' && /growth|rate/.test(tag.manner) ? { ...tag, manner: 'grew' } : tag),
  );
  const quarters = months === 12 && !isYearly ? 4 : undefined;
  return { frequency, facts, quarters, tags: [...verbs, { kind: 'ago', length: { count, unit: frequency } }] };
}

/** `window` is the one that the words and the arguments agree on. Throws `InvalidRequest`. */
export function fiscalReadingOf(parse: Parse, window: Window, isBalance: boolean): FiscalReading {
  const { facts: said, spans, request, tags } = parse;
  // A period has one value, which is at its end.
  const facts = said.edge === 'end' ? { ...said, edge: undefined, last: undefined } : said;
  const dated = spans.filter(({ role }) => role === 'period');
  const words = dated.flatMap(({ from, to }) => request.words.slice(from, to).map(({ word }) => word)).join(' ');
  const { start, end } = window;
  const months = start ? monthsIn(start, end ?? request.today) : Number.NaN;
  const steps = (['step', 'basis', 'per'] as const).flatMap((kind) => tagsOf(tags, kind));
  const units = [facts.frequency ?? 'annual', ...steps.map(({ unit }) => unit)];
  const [isInMonths, isInYears] = [facts.grain === 'monthly' || facts.grain === 'daily', isWhole(window, 'annual')];
  // A formula's cuts will be applied as they are written.
  const isCut = 'window' in request.beside;
  const isTooFine = isCut ? isInMonths && !isInYears : listsMonths(facts, window);
  if (facts.edge || isTooFine || units.some((unit) => isCoarser('quarterly', unit)))
    throw new InvalidRequest(NO_MONTHS);
  // A year that is called fiscal stands for no quarter of it, as that of "Q1 2024 against 2023" does.
  const lengths = new Set(facts.listed?.map((one) => monthsIn(one.start, one.end) === 12));
  if (/\d,? (?:and|vs\.?|versus) (?:fy|fiscal) ?\d{4}\W*$/i.test(request.text) && facts.listed) lengths.add(true);
  if (end && lengths.size > 1)
    throw new InvalidRequest(
      'The words list a year and a part of one. Give each part its year, or ask for each by itself.',
    );

  if (facts.trailing && start && !end && !/\d{4}|to date|ytd|so far/.test(words))
    return newest(
      months,
      { ...undated(facts), each: facts.each || /\b(?:each|every|trend(?:ed)?)\b/i.test(request.text) },
      tags,
      words,
    );
  // "The year ended January 2024", "the nine months to June 2024".
  if (facts.trailing && start && end && !facts.inner) {
    if (months % 3 !== 0 || months > 12) throw new InvalidRequest(NO_MONTHS);
    if (words.includes('year')) return endingOn(end, 'annual', facts);
    return { ...endingOn(end, 'quarterly', facts), quarters: months / 3 };
  }
  // A balance "as of" a day is that day's, and no vintage.
  if (isBalance && facts.asOf && !start && !/publish|report|known|vintage/.test(words))
    return endingOn(facts.asOf, 'quarterly', facts);
  if (end && months <= 1) {
    if (!isBalance) throw new InvalidRequest(NO_MONTHS);
    return endingOn(end, 'quarterly', facts);
  }

  const isAveraged = tagsOf(tags, 'summary').some(({ name }) => name === 'mean') && !facts.frequency;
  // Each listed period has one value, so the average is of them all.
  if (isAveraged && facts.listed) {
    const isUnbroken = facts.listed.slice(1).every((one, at) => addDays(one.start, -1) === facts.listed?.[at]?.end);
    if (isBalance || facts.compared || !isUnbroken) throw new InvalidRequest(ONE_AVERAGE);
    return fiscalReadingOf({ ...parse, facts: { ...said, listed: undefined } }, window, isBalance);
  }
  // A balance has one value in a period, so its average is that of the opening and the closing one.
  const isMean = isBalance && isAveraged;
  const isFiscal = !isInMonths && !/calendar|\bcy\b/.test(words);
  if (isMean && start && end && isFiscal && months === (facts.grain === 'annual' ? 12 : 3)) {
    const assumption = 'This is the mean of the opening and the closing balance.';
    const both = { ...facts, assumption, window: { start: addMonths(start, -months), end } };
    return { frequency: months === 12 ? 'annual' : 'quarterly', facts: both };
  }

  // Years and quarters are the company's. Months are the calendar's.
  const namesMonths = isInMonths && !words.includes('first') && (words !== '' || !isInYears);
  const calendar = namesMonths || /calendar|\bcy\b/.test(words) || undefined;
  // "The first nine months" are one figure.
  if (end && (months === 6 || months === 9) && words && !facts.inner && !facts.listed && !facts.frequency) {
    const last: Facts = { ...facts, grain: 'quarterly', window: { start: firstDay(periodOf(end, 'quarterly')), end } };
    return { frequency: 'quarterly', calendar, quarters: months / 3, facts: last };
  }
  const isNewest =
    isBalance &&
    !isCut &&
    !/10-?k|annual report/i.test(request.text) &&
    !(start ?? end ?? facts.last ?? facts.frequency) &&
    tags.length === 0;
  const isInterim = /\b10[- ]?q\b/i.test(request.text);
  // A year has three such reports.
  if (isInterim && end && isInYears) throw new InvalidRequest(NO_MONTHS);
  const isQuarterly = calendar || isNewest || isInterim || !isInYears || [...units, facts.grain].includes('quarterly');
  // What loose words were taken for is said in the calendar's days.
  const assumption = calendar && facts.assumption;
  return { frequency: isQuarterly ? 'quarterly' : 'annual', calendar, facts: { ...facts, assumption } };
}
