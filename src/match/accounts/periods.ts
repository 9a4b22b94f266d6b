// A company's years and quarters are its own. Here they are called by their numbers, and only its filings know their days.

import { fullYear } from '../../request/dates/period.js';
import type { Facts } from '../../request/facts.js';
import { type Request, recognised } from '../../request/request.js';
import { hasTag, type Tag, tagOf, tagsOf } from '../../request/tags.js';
import { respell } from '../../request/words.js';
import { InvalidRequest } from '../../result/errors.js';
import { addDays, addMonths, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import { MONTH_NAMES } from '../../series/calendar-names.js';
import { daysBetween, isCoarser } from '../../series/periods.js';
import type { Frequency, Window } from '../../series/types.js';
import type { Parse } from '../parse.js';

/** Which of an item's series a request reads, and its period in that series' terms. */
export interface FiscalReading {
  frequency: 'annual' | 'quarterly';
  facts: Facts;
  calendar?: true;
  endsOn?: string;
  /** So many quarters, up to the one that is asked for, make one figure. */
  quarters?: number;
  /** In the place of the request's, where the period bears on the figure. */
  tags?: Tag[];
}

const FISCAL = '(?:fy|(?:fiscal|financial) year|fiscal)';
const NEWEST = '(?:last|latest|most recent|newest)(?: reported| full| complete| completed)*(?: fiscal| financial)?';
const MONTHS = MONTH_NAMES.join('|').toLowerCase();
const LEAD = '(?:(?:in|for|during) )?(?:(?:the|its) )?';

type Respelling = [pattern: RegExp, english: (today: string, ...groups: string[]) => string | undefined];

const respelling = (pattern: string, english: Respelling[1]): Respelling => [new RegExp(` ${pattern} `), english];

/** In turn, on the words with a space on either side of each. Left as they are, fiscal years would be the US government's. */
const RESPELLINGS: Respelling[] = [
  respelling(
    `((?:than|vs|from|to|with|over|since|of) (?:the )?)?${LEAD}${NEWEST} (year|quarter)( of| end\\w*)?`,
    (_, against, unit, more) =>
      against || more ? undefined : unit === 'year' ? 'latest annual' : 'the latest quarter',
  ),
  respelling(
    '(last|previous|prior|this|current|next|each|every|by|per|\\d\\d?) (?:fiscal|financial) (year|quarter)',
    (_, which, unit) => `${which} ${unit}`,
  ),
  respelling(`${FISCAL} (\\d\\d|\\d{4})(?: (\\d\\d))?`, (today, first = '', second) => {
    const [from, to] = [fullYear(first, today), second && fullYear(second, today)];
    return !to || to === from + 1 ? String(to || from) : `${from} to ${to}`;
  }),
  respelling(
    `(${MONTHS}) (?:quarter (?:of )?(\\d{4})|(\\d{4}) quarter)`,
    (_, month, a, b) => `quarter ended ${month} ${a ?? b}`,
  ),
  respelling('(\\d{4}) (?:fiscal|financial) year', (_, year) => year),
  respelling('fiscal (year|quarter|q|h|first|second|third|fourth)', (_, unit) => unit),
];

/** The request with "fiscal 2023" as 2023, and "last quarter" as the newest that was filed. */
export function inOwnYears(request: Request): Request {
  let { words } = request;
  for (const [pattern, english] of RESPELLINGS)
    for (let from = 0; from < words.length; from++) {
      const line = ` ${words
        .slice(from)
        .map(({ word }) => word)
        .join(' ')} `;
      const match = pattern.exec(line);
      if (!match) break;
      const [skipped, count] = [line.slice(0, match.index), match[0].slice(0, -1)].map(
        (text) => text.split(' ').length - 1,
      ) as [number, number];
      const [first, last] = [words[from + skipped], words[from + skipped + count - 1]];
      const spelt = english(request.today, ...match.slice(1));
      const put = spelt && first && last ? respell(spelt, { ...first, end: last.end }) : undefined;
      if (put) words = words.toSpliced(from + skipped, count, ...put);
      from += skipped + (put?.length ?? count) - 1;
    }
  return words === request.words ? request : recognised({ ...request, words });
}

const MONTH_DAYS = 30.44;
const monthsIn = (start: string, end: string): number => Math.round(daysBetween(start, end) / MONTH_DAYS);

const isWhole = ({ start, end }: Window, unit: FiscalReading['frequency']): boolean =>
  (!start || firstDay(periodOf(start, unit)) === start) && (!end || lastDay(periodOf(end, unit)) === end);

const UNDATED = {
  window: undefined,
  inner: undefined,
  grain: undefined,
  trailing: undefined,
  edge: undefined,
  last: undefined,
};

/** The period that ended on or about a day is the calendar's that holds most of it. */
function endingOn(day: string, frequency: FiscalReading['frequency'], facts: Facts): FiscalReading {
  const month = lastDay(periodOf(addDays(day, -10), 'monthly'));
  const period = periodOf(addMonths(month, frequency === 'annual' ? -5 : -1), frequency);
  const window = { start: firstDay(period), end: lastDay(period) };
  return {
    frequency,
    calendar: true,
    endsOn: day,
    facts: { ...facts, ...UNDATED, asOf: undefined, window, grain: frequency },
  };
}

/** `words` are those that give the period, and `window` is the one that they and the arguments agree on. */
interface Asked extends Pick<Parse, 'facts' | 'tags'> {
  words: string;
  window: Window;
  today: string;
  isBalance: boolean;
  /** A formula's cuts give the period, and will be applied as they are written. */
  isCut: boolean;
}

type Rule = (asked: Asked) => FiscalReading | undefined;

const NO_MONTHS =
  'Company accounts go by fiscal years and quarters. Name one, as in "Q3 of fiscal 2024" or "the quarter ended June 2024"; ' +
  'in a formula, [2024] or [2024-Q3].';

function refuse(): never {
  throw new InvalidRequest(NO_MONTHS);
}

const unitsOf = ({ facts, tags }: Asked): Frequency[] =>
  [
    facts.frequency,
    ...tagsOf(tags, 'step').map(({ unit }) => unit),
    ...tagsOf(tags, 'basis').map(({ unit }) => unit),
    tagOf(tags, 'per')?.unit,
  ].flatMap((unit) => unit ?? []);

const isInMonths = ({ grain }: Facts): boolean => grain === 'monthly' || grain === 'daily';

/** Each of several months or days would have to be a period's end, which only the filings show. */
const tooFine: Rule = (asked) => {
  const { facts, window, isCut } = asked;
  const { edge, listed = [], inner } = facts;
  // With no end, the last that is listed is now.
  const parts = [
    ...(window.end ? listed : listed.slice(0, -1)),
    ...(inner && !isWhole(window, 'annual') ? [{ start: inner.end, end: inner.start }] : []),
  ];
  const isFine = isCut
    ? isInMonths(facts) && !isWhole(window, 'annual')
    : parts.some((one) => !isWhole(one, 'quarterly')) && (listed.length > 0 || !isWhole(window, 'quarterly'));
  return edge || isFine || unitsOf(asked).some((unit) => isCoarser('quarterly', unit)) ? refuse() : undefined;
};

/** A balance "as of" a day is that day's, and no vintage. */
const onOneDay: Rule = ({ facts, window: { start, end }, words, isBalance }) => {
  if (isBalance && facts.asOf && !start && !/publish|report|known|vintage/.test(words))
    return endingOn(facts.asOf, 'quarterly', facts);
  if (!start || !end || monthsIn(start, end) > 1) return undefined;
  return isBalance ? endingOn(end, 'quarterly', facts) : refuse();
};

/** "The last 5 years" are the newest five that were filed, and "the last 12 months" the newest four quarters together. */
const newest: Rule = ({ facts: said, tags, window: { start, end }, words, today }) => {
  if (!said.trailing || !start || end || /\d{4}|to date|ytd|so far/.test(words)) return undefined;
  const [months, facts] = [monthsIn(start, today), { ...said, ...UNDATED }];
  if (months === 12 && !said.frequency && tags.length === 0) return { frequency: 'quarterly', quarters: 4, facts };
  const isYearly =
    months % 12 === 0 && (said.frequency ? said.frequency === 'annual' : !/quarter|month|ttm|ltm/.test(words));
  const [frequency, count] = isYearly
    ? (['annual', months / 12] as const)
    : (['quarterly', Math.ceil(months / 3)] as const);
  const isOneChange =
    hasTag(tags, 'move') && !said.frequency && tags.every(({ kind }) => /^(?:move|measure|whole)$/.test(kind));
  if (!isOneChange) return { frequency, facts: { ...facts, last: count } };
  // Beside "ago", the noun would ask how the growth rate moved.
  const verbs = tags.map(
    (tag): Tag => (tag.kind === 'move' && /growth|rate/.test(tag.manner) ? { ...tag, manner: 'grew' } : tag),
  );
  const quarters = months === 12 && !isYearly ? 4 : undefined;
  return { frequency, facts, quarters, tags: [...verbs, { kind: 'ago', length: { count, unit: frequency } }] };
};

/** "The year ended January 2024", "the nine months to June 2024". */
const ended: Rule = ({ facts, window: { start, end }, words }) => {
  if (!facts.trailing || !start || !end || facts.inner) return undefined;
  const months = monthsIn(start, end);
  if (months % 3 !== 0 || months > 12) refuse();
  return words.includes('year')
    ? endingOn(end, 'annual', facts)
    : { ...endingOn(end, 'quarterly', facts), quarters: months / 3 };
};

/** Years and quarters are the company's. Months are the calendar's. */
function named(asked: Asked): FiscalReading {
  const { facts, tags, window, words, isBalance, isCut } = asked;
  const { start, end } = window;
  const namesMonths = isInMonths(facts) && !words.includes('first') && (words !== '' || !isWhole(window, 'annual'));
  const calendar = namesMonths || /calendar|\bcy\b/.test(words) || undefined;
  // "The first nine months" are one figure.
  const quarters =
    start && end && words && !facts.inner && !facts.listed && !facts.frequency ? monthsIn(start, end) / 3 : 0;
  if (end && (quarters === 2 || quarters === 3)) {
    const last = { start: firstDay(periodOf(end, 'quarterly')), end };
    return { frequency: 'quarterly', calendar, quarters, facts: { ...facts, grain: 'quarterly', window: last } };
  }
  // What loose words were taken for is said in the calendar's days.
  const own = calendar ? facts : { ...facts, assumption: undefined };
  const isNewest = isBalance && !isCut && !(start ?? end ?? facts.last ?? facts.frequency) && tags.length === 0;
  const isQuarterly =
    calendar ?? (unitsOf(asked).includes('quarterly') || facts.grain === 'quarterly' || !isWhole(window, 'annual'));
  return { frequency: isQuarterly || isNewest ? 'quarterly' : 'annual', calendar, facts: own };
}

/** Throws `InvalidRequest`. */
export function fiscalReadingOf(
  { facts, spans, request, tags }: Parse,
  window: Window,
  isBalance: boolean,
): FiscalReading {
  const dated = spans.filter(({ role }) => role === 'period');
  const asked: Asked = {
    // A period has one value, which is at its end.
    facts: facts.edge === 'end' ? { ...facts, edge: undefined, last: undefined } : facts,
    tags,
    words: dated.flatMap(({ from, to }) => request.words.slice(from, to).map(({ word }) => word)).join(' '),
    window,
    today: request.today,
    isBalance,
    isCut: 'window' in request.beside,
  };
  return tooFine(asked) ?? newest(asked) ?? ended(asked) ?? onOneDay(asked) ?? named(asked);
}
