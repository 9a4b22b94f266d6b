import { addDays } from '../../series/calendar.js';
import { DATE, type DateRead, MONTH, readDate } from '../dates.js';
import type { Facts } from '../facts.js';
import { type Recogniser, rule } from './rule.js';

type Dated = Exclude<DateRead, { problem: string }>;

const UNTIL = '(?:to|until|till|through|thru|up to)';
const NOW = '(?:now|today|present|the present|date|current|latest)';

/** Fits every date, and more. */
const ROUGH_DATE = '.{0,24}\\d{4}.{0,12}';

/** A pattern that holds `DATE` is slow to compile, so it is tried only where its rough form fits. */
function dated(pattern: string, read: (groups: (string | undefined)[]) => Partial<Facts> | undefined): Recogniser {
  const [rough, recognise] = [new RegExp(pattern.replaceAll(DATE, ROUGH_DATE)), rule('period', pattern, read)];
  return (line) => (/\d{4}/.test(line.text) && rough.test(line.text) ? recognise(line) : []);
}

function withDates(
  read: (first: Dated, second: Dated) => Partial<Facts>,
): (texts: (string | undefined)[]) => Partial<Facts> {
  return (texts) => {
    const dates = texts.flatMap((text) => (text && readDate(text)) || []);
    return dates.find((date) => 'problem' in date) ?? read(dates[0] as Dated, dates[1] as Dated);
  };
}

const range = withDates(({ start, grain }, { end }) => ({ window: { start, end }, grain }));

/** Periods given by their dates. */
export const DATES: Recogniser[] = [
  dated(
    `(?:as of|asof|(?:as )?(?:published|reported|known) (?:on|in)|vintage(?: of)?) (${DATE})`,
    withDates(({ end }) => ({ asOf: end })),
  ),
  dated(`(?:from |between )?(${DATE}) (?:${UNTIL} |-)?(${DATE})`, range),
  dated(`between (${DATE}) and (${DATE})`, range),
  dated(`(?:in )?(${DATE}) (?:and|vs) (${DATE})`, ([a = '', b = '']) =>
    range(a.slice(-4) > b.slice(-4) ? [b, a] : [a, b]),
  ),
  dated(`(?:from |between )?(${MONTH}|q [1-4]) (?:${UNTIL} |and )?(${MONTH}|q [1-4]) (\\d{4})`, ([a, b, year]) =>
    readDate(`${a} ${year}`) ? range([`${a} ${year}`, `${b} ${year}`]) : undefined,
  ),
  dated('((?:19|20)\\d\\d) -(1[3-9]|[2-9]\\d)', ([year = '', short]) => range([year, year.slice(0, 2) + short])),
  dated(
    `(?:since|from|starting(?: in| from)?|beginning(?: in)?) (?:the (?:start|beginning) of |the )?(${DATE})(?: ${UNTIL} ${NOW}| onward| on)?|(${DATE}) (?:(?:${UNTIL} )?${NOW}|onward)`,
    withDates(({ start, grain }) => ({ window: { start }, grain })),
  ),
  dated(
    `(?:after|post) (${DATE})`,
    withDates(({ end, grain }) => ({ window: { start: addDays(end, 1) }, grain })),
  ),
  dated(
    `(?:until|till|through|thru|up to) (${DATE})`,
    withDates(({ end, grain }) => ({ window: { end }, grain })),
  ),
  dated(
    `(?:before|pre|prior to) (${DATE})`,
    withDates(({ start, grain }) => ({ window: { end: addDays(start, -1) }, grain })),
  ),
  dated(
    `(?:at )?(?:the )?(?:end(?: of)?|finish) (${DATE})`,
    withDates(({ start, end, grain }) => ({ window: { start, end }, grain, last: 1 })),
  ),
  dated(
    `(?:in |on |for |during )?(?:the year |the |year )?(${DATE})`,
    withDates(({ start, end, grain }) => ({ window: { start, end }, grain })),
  ),
];
