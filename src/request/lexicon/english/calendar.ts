import { MONTH_NAMES, SHORT_MONTH_NAMES, WEEKDAY_NAMES } from '../../../series/calendar-names.js';
import type { Frequency } from '../../../series/types.js';
import { NUMBER_WORDS } from './grammar.js';

/** Short forms that `Intl` does not give. */
const CLIPPED_MONTHS: Record<string, string> = { September: 'Sept' };

/** Each month's spellings, the longest first. */
export const MONTHS = MONTH_NAMES.map((name, at) =>
  [...new Set([name, CLIPPED_MONTHS[name], SHORT_MONTH_NAMES[at]])].flatMap((one) => one?.toLowerCase() ?? []),
);

export const WEEKDAYS = WEEKDAY_NAMES.map((name) => name.toLowerCase());

export const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** From the 1920s on. */
const DECADES = ['twenties', 'thirties', 'forties', 'fifties', 'sixties', 'seventies', 'eighties', 'nineties'];

/** Each season's first month, north of the equator. A year's winter begins in the December before. */
const SEASONS: Record<string, number> = { winter: 0, spring: 3, summer: 6, autumn: 9, fall: 9 };

/** As kept in the US. With a `weekday` (0 is Sunday), the first such day on or after `day`. */
const HOLIDAYS: { names: string; month: number; day: number; weekday?: number }[] = [
  { names: 'new year|years eve', month: 12, day: 31 },
  { names: 'new year|years day', month: 1, day: 1 },
  { names: 'valentine|valentines day', month: 2, day: 14 },
  { names: 'memorial day', month: 5, day: 25, weekday: 1 },
  { names: 'independence day; fourth of july', month: 7, day: 4 },
  { names: 'labor day', month: 9, day: 1, weekday: 1 },
  { names: 'halloween', month: 10, day: 31 },
  { names: 'election day', month: 11, day: 2, weekday: 2 },
  { names: 'thanksgiving day?', month: 11, day: 22, weekday: 4 },
  { names: 'black friday', month: 11, day: 23, weekday: 5 },
  { names: 'christmas|xmas eve', month: 12, day: 24 },
  { names: 'christmas|xmas day?', month: 12, day: 25 },
  { names: 'boxing day', month: 12, day: 26 },
];

/** A unit of time, in months or in days. */
export interface Unit {
  grain: Frequency;
  months?: number;
  days?: number;
}

export const UNITS: (Unit & { singular: string; plural?: string; letter?: string })[] = [
  { singular: 'century', plural: 'centuries', grain: 'annual', months: 1200 },
  { singular: 'half century', grain: 'annual', months: 600 },
  { singular: 'decade', plural: 'decades', grain: 'annual', months: 120 },
  { singular: 'year|yr', plural: 'years|yrs', letter: 'y', grain: 'annual', months: 12 },
  { singular: 'half a? year', grain: 'monthly', months: 6 },
  { singular: 'quarter|qtr', plural: 'quarters|qtrs', letter: 'q', grain: 'quarterly', months: 3 },
  { singular: 'month|mo|mth', plural: 'months|mos|mths', letter: 'm', grain: 'monthly', months: 1 },
  { singular: 'fortnight', plural: 'fortnights', grain: 'weekly', days: 14 },
  { singular: 'week|wk', plural: 'weeks|wks', letter: 'w', grain: 'weekly', days: 7 },
  { singular: 'calendar? day', plural: 'calendar? days', letter: 'd', grain: 'daily', days: 1 },
];

const numbered = (patterns: string[], first: number, step = 1): Record<string, number> =>
  Object.fromEntries(patterns.map((pattern, at) => [pattern, first + at * step]));

/** The words of dates that stand for a number, by kind. The keys are patterns, as `grammar.ts` reads them. */
export const NUMBERED = {
  count: { ...NUMBER_WORDS, a: 1, 'a? couple of?': 2, 'a? dozen': 12, 'a? hundred': 100 },
  month: numbered(
    MONTHS.map((names) => names.join('|')),
    1,
  ),
  weekday: numbered(WEEKDAYS, 0),
  season: SEASONS,
  decade: numbered(DECADES, 1920, 10),
  nth: numbered(
    ORDINALS.map((word, at) => `${word}; ${at + 1} st|nd|rd|th`),
    1,
  ),
  /** Which period, counted from the present one. */
  which: { 'last|previous|prior': -1, 'this|current': 0, next: 1 },
};

const soFar = (short: string, unit: string): string =>
  `${short}; ${unit} to date; so far this ${unit}; this ${unit} so_far|to_date; since the start|beginning of the ${unit}`;

/** The words of dates that stand for something other than a number, by kind. */
export const DESCRIBED = {
  soFar: {
    [soFar('ytd', 'year')]: 'annual',
    [soFar('qtd', 'quarter')]: 'quarterly',
    [soFar('mtd', 'month')]: 'monthly',
  },
  /** The years of a decade, the first month of four and the days of a month that each word covers, from 0. */
  third: {
    'early in?': { word: 'Early', years: [0, 3], month: 0, days: [0, 9] },
    'mid|middle_of': { word: 'Mid', years: [4, 6], month: 4, days: [10, 19] },
    'late in?': { word: 'Late', years: [7, 9], month: 8, days: [20, 30] },
  },
  holiday: Object.fromEntries(HOLIDAYS.map((holiday) => [holiday.names, holiday])),
  /** A turning point, by its sign. */
  sign: { 'peak|peaks|high|highs|top|tops|ath': 1, 'low|lows|trough|troughs|bottom|bottoms': -1 },
} as const;

const STARTING = 'from|since|between|starting|starting_in|starting_from';

/** The words that lead and join dates, by kind. */
export const DATE_WORDS = {
  fiscal: 'fy|ffy; fiscal year|years?; financial year|years',
  over: 'over|in|for|during',
  within: 'back? in; on|for|at|during',
  during: 'back? in; on|for|at|during|throughout|over|across',
  since: 'ever? since; from; starting|beginning in|from|on?; going|dating? back to',
  onward: 'onward|onwards; + $; and|or later|after; up? to|until|till|til date; through to? date; thru date',
  prior: 'before|pre|prior_to',
  until: 'up? to|until|till|til; through to?; thru',
  joiner: 'and? <until>; and? ending in?; — >?',
  now: 'the? now|today|present|present_day|date|current|latest',
  rangeLead: `<over>; <over>? the? ${STARTING}; <over>? the period|years of? ${STARTING}?`,
  and: `and|&|as_well_as then|also|again?;
    and|&|as_well_as then|also|again? what|how was_it|were_they|is_it|about`,
  against:
    'vs|versus|v|against; relative to; compare|compared it|that|this|them? with|to; than; than it|they was|were|did',
  /** Before a past period's level. */
  reaching: `above|below|under|over|beyond|past|near|around|at|exceed|exceeds|exceeded|surpass|surpassed|pass|passed|reach|reached|regain|regained;
    back at|above|below; back|close|equal|recover|recovered|return|returned|rebounded|fall|fallen|fell|dropped|rise|risen|rose back? to`,
  asOf: 'as of|at; asof',
  published: 'published|reported|known',
  released: 'released|announced; as issued; that|which? came out',
  first: 'first|originally|initially',
  its: 'its|the|their',
  off: 'from|below|off|since|above|under|vs',
  goingBack: 'over|across|spanning|going_back a_period_of|a_span_of?',
  newest: 'the? latest|most_recent|newest|last_available available|full|complete?',
  past: '<over>? the? last|past|previous|prior|trailing',
  last: '<past>; <over>? the? most_recent|recent|latest|newest',
  values: `observation|value|reading|print|data_point|point|release|close|period;
    observations|values|readings|prints|data_points|points|releases|closes|periods`,
  sessions:
    'trading|business|market|working day|days; trading|business|market|working? session|sessions; daily close|closes',
  atEnd: `last|final trading|business? day of; last|final? close of; month|quarter? end of?;
    ended|finish|finished; close|closed out`,
  weekEnding: 'w e; week|wk ending|ended on?',
  atStart: 'start|beginning|outset of; first trading|business day of; going|heading into',
};

const PEOPLE =
  'population|people|persons|aged?|ages|adults|men|women|workers|those|children|unemployed|delinquen\\w+|due|late|arrears';
const STATISTIC =
  'avg|average|mean|median|vol|volatility|corr|correlation|(?:(?:dai|week|month)ly )?beta|(?:max |maximum )?(?:dd|drawdown)|ann|ret|returns?|perf|chg|change';

/** In "above the 2000 level" the number is no year, as it is in "above 2000 levels" and "above the 2019 level". */
export const ROUND_LEVEL = /\bthe \d\d[05]0 level$/;

/** What stands just before a date and bears on it. */
export const BEFORE_DATES = {
  money: /(?:[$€£¥]|russell) $/,
  /** In "each month of 2025" and "the worst month of 2025", the month belongs to the word before. */
  picking: /(?:^| )(?:each|every|by|which|what|any|best|worst|[a-z]+est) $/,
  /** Otherwise "fall" is a verb. */
  season: /\b(?:in|the|last|this|since|during|from|to) $/,
  decade: /\b(?:the|early|mid|late) $/,
  span: /(?:the|first|in|over|for|during) $/,
  /** These ask the calendar of releases, for which the period is an ordinary one. */
  asksDates: /\b(?:when|date|day|will|be|being|schedule|calendar) /,
  first: /\b(?:first|originally|initially) $/,
  rebased: /\b(?:rebased?|normali[sz]ed?|index(?:ed)?) (?:.* )?to 100 $/,
  /** What is put into another year's prices, where a share is only valued at them. */
  amount:
    /\b(?:gdp|gni|product|income|wages?|earnings|spending|consumption|(?:ex|im)ports|output|investment|debt|prices?) /,
  rebasing: /\b(?:rebased?|normali[sz]ed?) $/,
  followed: /\b(?:track(?:ed)?|follow|trace|walk me|evolved?|how (?:did|has|have)) \D*$/,
  looksBack: /\b(?:[a-z]+est|most|worst|has|have) /,
  /** An age or a time out of work follows. */
  people: new RegExp(`\\b(?:${PEOPLE}) $`),
  governing: new RegExp(`(?:^|[^a-z] |\\b(?:${PEOPLE}|to|than|over|under|above|below|in|for|at) )$`),
  /** Another figure of the same subject follows. */
  figure: /\b(?:price|close|level|return|volatility) (?:and|&) $/,
  joining: /\b(?:and|&|vs|with|between) $/,
  statistic: new RegExp(`\\b(?:${STATISTIC}) $`),
};

/** What stands just after a date and bears on it. */
export const AFTER_DATES = {
  noDay: /^(?:~%|percent(?! ch)|y|yr|years?|months?|weeks?|days?) /,
  noYear: /^(?:~%|percent(?! ch)|y|yr|years?|st|nd|rd|th|[-/]\d{4}) /,
  noLastYear: /^(?:[-/.]\d+|[a-z]|~%|years?|months?) /,
  unit: /^(?:(?!international)\S+ )?(?:~?\$|dollars? (?:per|an?) )/,
  prices: /^(?:$|(?:for|of|in|since|from) )/,
  noSeason: /^(?:in|from|since)/,
  sharedPart: /^(?:(?:and |or |vs |to |through )?(?:the )?(?:first|second|third|fourth|final|last) )+(quarter|hal[fv])/,
  age: /^(?:old|of age|(?:and|or) (?:over|older|more)|ago) /,
  statistic: new RegExp(`^(?:${STATISTIC}) `),
  chart:
    /^(?:(?:price|total|annuali[sz]ed|average|annual) )*(?:chart|graph|plot|history|trend|performance|returns?|cagr|range) /,
  readings: /^(?:[a-z]+ ){1,3}(?:reading|print|report|release|value|observation)s /,
  /** "The 3 most recent recessions" are no three values. */
  figures:
    /^(?:\S+ ){0,5}(?:reading|print|report|release|value|observation|rate|yield|price|close|number|figure|point)s /,
};

/** What stands anywhere beside a length of time, and may make it a maturity. */
export const BESIDE_LENGTHS = {
  noSubject: new RegExp(`^(?:${STATISTIC}|max|maximum|high|low|range|real|rate|performance)$`),
  hasMaturity:
    /\b(?:yields?|ylds?|treasur\w+|ust|bonds?|notes?|bills?|mortgages?|breakevens?|expectations?|tips|bei|sofr|swaps?|euribor|loans?|spreads?) /,
  length: /\d (?:[yqmwd]|(?:year|yr|quarter|qtr|month|mo|mth|week|wk|day|decade)s?) /,
};
