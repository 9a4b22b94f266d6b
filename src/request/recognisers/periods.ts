import { addDays, firstDay, periodOf } from '../../series/calendar.js';
import { COUNT, countOf, moved, PLURAL, SINGULAR, startOfLast, UNIT, UNIT_WORD, unitOf } from '../dates/lengths.js';
import { FIRST_YEAR } from '../dates/period.js';
import { type Form, longest, readings, type Scan, scanOf, take } from '../dates/scan.js';
import type { Facts, Span } from '../facts.js';
import { baseVocabulary } from '../vocabulary.js';
import { recognisePlaces } from './places.js';
import { type Line, type Recogniser, rule } from './rule.js';

function trailing(count: number, unit: string | undefined, today: string): Partial<Facts> | undefined {
  if (count === 0) return undefined;
  return { window: { start: startOfLast(today, unit, count) }, grain: unitOf(unit).grain, trailing: true };
}

/** The groups that took part are a count and a unit. */
const counted: Form<Partial<Facts>>[1] = (groups, today) => {
  const [count, unit] = groups.filter(Boolean);
  return trailing(countOf(count), unit, today);
};

const LAST =
  '(?:(?:over|in|for|during) )?(?:the )?(?:last|past|previous|prior|trailing|(?:most )?recent|latest|newest)';
const VAGUE_COUNT = 5;

const FROM_TODAY: Form<Partial<Facts>>[] = [
  [
    `${LAST} ~?${COUNT} (?:observation|value|reading|print|data point|point|release|close|period)s?`,
    ([count]) => (countOf(count) > 0 ? { last: countOf(count) } : undefined),
  ],
  [
    `(?:${LAST}|over) ${COUNT} (?:(?:trading|business|market|working) (?:day|session)|session)s?`,
    ([count]) => (countOf(count) > 0 ? { last: countOf(count), grain: 'daily', trailing: true } : undefined),
  ],
  [`(?:the )?(?:last|previous|latest|most recent) (?:trading|business) (?:day|session)`, () => ({ latest: true })],
  [`(?:(?:over|in|for|during) )?(?:the )?(?:last|past|previous|prior|trailing) ~?${COUNT} ${UNIT}`, counted],
  // "The latest 5-year yield" is of a maturity.
  [`${LAST} ~?${COUNT} (years|yrs|quarters|months|weeks|days|decades)`, counted],
  [
    `${LAST} (\\d\\d?|two|three|four|five|six)(?= (?!${UNIT_WORD} )(?:[a-z]+ ){1,3}(?:reading|print|report|release)s )`,
    ([count]) => (countOf(count) > 0 ? { last: countOf(count) } : undefined),
  ],
  [
    `(?:(?:over|in|for|during) )?(?:(?:(?:the |this )?past|the last|trailing) ${SINGULAR}|(?:last|previous) (decade|half (?:century|(?:a )?year)))`,
    ([a, unit = a], today) => trailing(1, unit, today),
  ],
  [
    `(?:${LAST} (?:few|several)|(?:(?:over|in|for|during) )?(?:the )?(?:last|past|previous|recent)) (years|quarters|months|weeks|days|decades)`,
    ([unit], today) => ({
      ...trailing(VAGUE_COUNT, unit, today),
      assumption: `No number of ${unit} was given, so these are the last ${VAGUE_COUNT}.`,
    }),
  ],
  [
    `${LAST} (?:${COUNT} (?:\\.5|and a half) years|(?:a )?year and a half)`,
    ([count], today) => trailing(countOf(count) * 12 + 6, 'month', today),
  ],
  [`${LAST} 24 (?:hours|hrs|h)`, (_, today) => trailing(1, 'day', today)],
  [
    '(?:the )?(?:latest|most recent|newest|last available)(?: available| full| complete)? (year|quarter|month)(?: available)?',
    ([unit]) => ({ latest: true, frequency: unitOf(unit).grain }),
  ],
  // "Inflation in 10 years" looks ahead.
  [
    `(?<=\\b(?:[a-z]+est|most|worst|has|have) .*)in (?:over |nearly |about )?(?:${COUNT} ${PLURAL}|(a) (decade))(?! ago)`,
    counted,
  ],
  [
    '(?:the )?post ?war (?:era|period|years)',
    () => ({ window: { start: '1946-01-01' }, assumption: 'The postwar years are taken to begin in 1946.' }),
  ],
  [
    `(?:the )?${COUNT} (?:most recent|latest|newest) (?:observation|value|reading|print|data point|release|close)s?`,
    ([count]) => (countOf(count) > 0 ? { last: countOf(count) } : undefined),
  ],
  ['l ~(\\d\\d?) ([ymwd])', counted],
  ['ttm|ltm', (_, today) => trailing(12, 'month', today)],
  [
    `(?:next|coming) ${COUNT} ${UNIT}`,
    ([count, unit], today) => ({ window: { start: addDays(today, 1), end: moved(today, unit, countOf(count)) } }),
  ],
  [
    [
      '(ytd|qtd|mtd)|(year|quarter|month) to date|so far this (year|quarter|month)',
      'this (year|quarter|month) (?:so far|to date)|since the (?:start|beginning) of the (year|quarter|month)',
    ].join('|'),
    (groups, today) => ({
      window: { start: firstDay(periodOf(today, unitOf(groups.join('')[0]).grain)) },
      grain: 'monthly',
      trailing: true,
    }),
  ],
];

const LENGTH = `${COUNT} ${UNIT}`;
const AGE_OR_DURATION =
  '\\b(?:population|people|persons|aged?|ages|adults|men|women|workers|those|children|unemployed)';
const STATISTIC =
  '(?:avg|average|mean|median|vol|volatility|corr|correlation|dd|drawdown|ann|ret|returns?|perf|chg|change)';
const NOT_OF_PEOPLE = `(?<!${AGE_OR_DURATION} )`;
const NOT_AN_AGE = '(?! (?:old|of age|(?:and|or) (?:over|older|more)|ago) )';
/** "5 years" or "a year", where "5 year" may be a maturity. */
const TIME = `(?:${COUNT} ${PLURAL}|(a) ${UNIT})`;

/** "Over 2 years" is a span even beside a yield. */
const OVER: Form<Partial<Facts>> = [
  `${NOT_OF_PEOPLE}(?:over|across|spanning|going back) (?:a (?:period|span) of )?(?:${TIME}|${LENGTH} (?:period|span))${NOT_AN_AGE}`,
  counted,
];

/** These are spans unless they could be the maturity. */
const BARE: Form<Partial<Facts>>[] = [
  [`(?<!\\b(?:and|&|vs|with|between) )${LENGTH}(?= ${STATISTIC} )|(?<=\\b${STATISTIC} )${LENGTH} $`, counted],
  [
    `${LENGTH}(?= (?:(?:price|total|annuali[sz]ed|average|annual) )*(?:chart|graph|plot|history|trend|performance|returns?|cagr|range) )`,
    counted,
  ],
  [`${LENGTH}(?<! y)(?= (?:high|low) )`, counted],
  [`${TIME}${NOT_AN_AGE} (?:worth )?of`, counted],
  [`${NOT_OF_PEOPLE}for ${TIME} $`, counted],
  [
    `(?<=[a-z] )(?<!\\b(?:${AGE_OR_DURATION}|to|than|over|under|above|below|in|for|at) )(\\d{1,4}) ${PLURAL} $`,
    counted,
  ],
];

const NO_SUBJECT = new RegExp(`^(?:${STATISTIC}|high|low|range|real|rate|performance)$`);
const HAS_MATURITY =
  /\b(?:yields?|ylds?|treasur\w+|ust|bonds?|notes?|bills?|mortgages?|breakevens?|expectations?|tips|bei|sofr|swaps?|euribor|loans?|spreads?) /;

/** A length is the maturity of what has one, or of nothing at all: "US 10 year chart". */
function isMaturity(scan: Scan, line: Line, from: number, to: number): boolean {
  const taken = [{ from, to }, ...recognisePlaces(line)];
  const others = [...line.words.entries()].filter(([at]) => !taken.some((span) => at >= span.from && at < span.to));
  const namesNothing = (word: string): boolean => baseVocabulary().isFiller(word) || NO_SUBJECT.test(word);
  if (others.every(([, { word }]) => namesNothing(word))) return true;
  return HAS_MATURITY.test(scan.text) && !others.some(([at]) => take(scan, at, `\\d+ ${UNIT}`));
}

/** So is a "10 year history". */
const HISTORY: Form<Partial<Facts>> = [`${LENGTH} history`, counted];

const LED = [...FROM_TODAY, OVER, HISTORY];

function recogniseSpans(line: Line): Span[] {
  const scan = scanOf(line);
  return line.words.flatMap((_, from): Span[] => {
    // With a year in the words, "3 month return" is the step of a change.
    const bare = readings(scan, from, BARE).filter(
      ({ to }) => !isMaturity(scan, line, from, to) && !/\b\d{4} /.test(scan.text),
    );
    const found = longest([...readings(scan, from, LED), ...bare]);
    return found ? [{ from, to: found.to, role: 'period', facts: found.value }] : [];
  });
}

/** Periods counted from today. */
export const PERIODS: Recogniser[] = [
  rule(
    'period',
    '(?:\\d+|a|one|two|three|four|five|six|nine|twelve) (?:day|week|month|quarter|year) (?:after|before|later than|prior to)(?: \\S+){1,3}',
    {
      problem: 'A date is not counted from another. Give the date itself, such as "October 2020".',
    },
  ),
  recogniseSpans,
  rule(
    'period',
    [
      '(?:all|full|entire|whole|complete|max|maximum) (?:available )?(?:time|history|available|record|sample)',
      'since (?:inception|(?:its |the )?ipo|record began|the beginning(?! of))',
      'as far back as (?:possible|it goe|you can)',
    ].join('|'),
    { window: { start: `${FIRST_YEAR}-01-01` } },
  ),
  rule(
    'period',
    [
      'as of (?:today|now)|right now|px last|(?:for|on) the day(?! of| after| before)',
      'the present(?! value)|this (?:morning|afternoon)|at the moment|at present|these day|nowaday',
      'most recent|latest|current|currently|presently|now|today|recent|recently|lately|newest|live',
      'last (?:print|reading|number|figure|release)',
      '(?:latest|most recent) (?:week|month|quarter|year)(?! (?:over|on|to) )',
    ].join('|'),
    { latest: true },
    true,
  ),
  rule(
    'period',
    'forecast|forecasted|fcst|fcast|proj|project|outlook|projection|projected|prediction|predict|predicted|will|going to',
    { forecast: true },
  ),
];
