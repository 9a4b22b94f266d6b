import { addDays } from '../../series/calendar.js';
import { COUNT, countOf, startOfLast } from '../dates/lengths.js';
import { withYearsLent } from '../dates/lent-years.js';
import { comparisonAt, listAt, WITHIN } from '../dates/lists.js';
import { type Mention, mentionsIn } from '../dates/mention.js';
import type { Period } from '../dates/period.js';
import { BEFORE, carried, dayBefore, type Phrase, pinned, rangeAt, since, UNTIL } from '../dates/ranges.js';
import { longest, type Scan, scanOf, skip, take } from '../dates/scan.js';
import { fromTurningPoint, turningPointAt, undatedTurningPoint } from '../dates/turning-points.js';
import type { Facts, Span } from '../facts.js';
import { recognisePlaces } from './places.js';
import { type Line, type Recogniser, rule } from './rule.js';

function during(period: Period): Partial<Facts> {
  const { start, end, edge, trailing, orYears } = period;
  return { ...carried(period), window: { start, end }, edge, trailing, orYears, last: edge === 'end' ? 1 : undefined };
}

/** What came out in a period is what stood at its end, or today if it is not over. */
const vintage = ({ start, end, problem }: Period, today: string): Partial<Facts> => ({
  asOf: start <= today && today < end ? today : end,
  problem,
});
const until = (period: Period, end: string): Partial<Facts> => ({ ...carried(period), window: { end } });

const AS_OF = 'as (?:of|at)|asof';
/** These ask the calendar of releases, for which the period is an ordinary one. */
const ASKS_DATES = '\\b(?:when|date|day|will|be|being|schedule|calendar)';
const FIRST = '(?:first|originally|initially)';
const PUBLISHED = '(?:published|reported|known)';
const FOLLOWS = '(?:track(?:ed)?|follow|trace|walk me|evolved?|how (?:did|has|have))';

/** The words that may lead a period, and what they make of it. */
const LEADS: [pattern: string, read: (period: Period, today: string) => Partial<Facts>][] = [
  [`(?:as )?(?:${FIRST} )?${PUBLISHED} (?:on|as of)|vintage(?: of)?`, vintage],
  // "As first reported in May" is May's first release, unless another period came before.
  [`(?:(?<!${FIRST} )(?:as )?|(?<=\\d{4}.*)(?:as )?${FIRST} )${PUBLISHED} in`, vintage],
  [
    `(?<!${ASKS_DATES} .*|${FIRST} )(?:as )?(?:released|issued|announced|(?:that |which )?came out)(?: on| in)?`,
    vintage,
  ],
  [AS_OF, (period, today) => (period.start === period.end ? vintage(period, today) : during(period))],
  // An index starts at its base, and runs on.
  ['(?<=\\b(?:rebased?|normali[sz]ed?|index(?:ed)?) (?:.* )?to 100 )(?:in|on|at)', since],
  // What is followed through a year is followed within it, unless the words give a start.
  [`(?<=\\b${FOLLOWS} \\D*)(?<!\\b(?:since|from) .*)through`, during],
  ['(?:ever )?since|from|(?:starting|beginning)(?: in| from| on)?|(?:going |dating )?back to', since],
  [
    'after|post',
    (period) => (period.edge ? since(period) : { ...carried(period), window: { start: addDays(period.end, 1) } }),
  ],
  ['(?:up )?(?:until|till)|through|thru|up to', (period) => until(period, pinned(period).end)],
  [BEFORE, (period) => ({ ...until(period, dayBefore(period)), before: dayBefore(period) })],
  ['(?:back )?in|on|for|at|during|throughout|over|across|under(?! \\d)', during],
];

const RANGE_LEAD = [
  '(?:(?:in|for|over|during) )?(?:the (?:(?:period|years)(?: of)? )?)?(?:(between)|from|since|starting(?: in| from)?)',
  '(?:(?:in|for|over|during) )?the(?: period| years)(?: of)?|in|for|over|during',
].join('|');
const ONWARD = `onwards?|\\+ $|(?:and|or) (?:later|after)|(?:${UNTIL}) date`;

function alone(scan: Scan, mention: Mention | undefined): Phrase | undefined {
  if (!mention || mention.needsCue) return undefined;
  const onward = take(scan, mention.to, ONWARD);
  if (onward) return { to: onward.to, facts: since(mention.period) };
  return { to: mention.to, facts: during(mention.period) };
}

/** The longest phrase about the period that begins at a word. */
function phraseAt(scan: Scan, mentions: (Mention | undefined)[], from: number): Phrase | undefined {
  const led = LEADS.map(([pattern, read]) => {
    const mention = mentions[take(scan, from, pattern)?.to ?? -1];
    if (!mention) return undefined;
    const to = read === since ? skip(scan, mention.to, `${ONWARD}|on $|forward $`) : mention.to;
    return { to, facts: read(mention.period, scan.today) };
  });
  const lead = take(scan, from, RANGE_LEAD);
  const [at, listStart] = [lead?.to ?? from, skip(scan, from, WITHIN)];
  const range = rangeAt(scan, at, mentions[at], lead?.groups[0] !== undefined);
  return longest([
    range && { ...range, to: skip(scan, range.to, 'inclusive|period|time frame|timeframe') },
    listAt(scan, listStart, mentions[listStart]),
    ...led,
    turningPointAt(scan, from, mentions),
    alone(scan, mentions[from]),
  ]);
}

/** Beside another period, "as of" a month ends it if it is open, and is otherwise a vintage. */
function besideOthers(scan: Scan, span: Span, spans: Span[]): Span {
  const end = span.facts.window?.end;
  if (!end || !take(scan, span.from, AS_OF)) return span;
  const other = spans.find(({ from, to, facts }) => facts.window && (to <= span.from || from >= span.to));
  if (!other) return span;
  return { ...span, facts: other.facts.window?.end ? { asOf: end } : { window: { end } } };
}

/** In "2020 GDP compared with 2019" the two periods stand apart, and both spans say the whole. */
function withComparison(scan: Scan, mentions: (Mention | undefined)[], spans: Span[]): Span[] {
  for (const from of scan.words.keys()) {
    const [earlier, other] = [spans.find(({ to }) => to <= from), mentions.find((one) => one && one.to <= from)];
    const isLone = !earlier || (earlier.to === other?.to && earlier.facts.window?.end === other.period.end);
    const phrase = isLone && comparisonAt(scan, from, earlier && other);
    if (!phrase || spans.some((span) => span.from <= from && span.to > from)) continue;
    const { to, facts } = phrase;
    const others = spans.map((span) => (span.to === earlier?.to ? { ...span, facts } : span));
    return [...others, { from, to, role: 'period', facts }];
  }
  return spans;
}

const OTHER_FISCAL_YEARS = 'Fiscal years differ by country. Give the months, such as "April 2023 to March 2024".';

function recogniseDates(line: Line): Span[] {
  const scan = scanOf(line);
  const mentions = mentionsIn(scan);
  if (!mentions.some(Boolean)) return [];
  const isAbroad = (): boolean =>
    recognisePlaces(line).some(({ facts }) => facts.places?.some(({ codes }) => !codes.includes('USA')));
  const spans = line.words.flatMap((_, from): Span[] => {
    const phrase = phraseAt(scan, mentions, from);
    if (!phrase) return [];
    const isFiscal = mentions.slice(from, phrase.to).some((mention) => mention?.period.fiscal);
    const facts = isFiscal && isAbroad() ? { problem: OTHER_FISCAL_YEARS } : phrase.facts;
    return [{ from, to: phrase.to, role: 'period', facts }];
  });
  return withComparison(
    scan,
    mentions,
    withYearsLent(
      scan,
      mentions,
      spans.map((span) => besideOthers(scan, span, spans)),
    ),
  );
}

/** Periods given by their dates or names. */
export const DATES: Recogniser[] = [
  recogniseDates,
  rule('period', 'under (?:president )?trump', {
    problem: 'Trump has had two terms. Ask for "Trump\'s first term", or for "since January 2025".',
  }),
  rule(
    'transform',
    `(?:from|off|below|above) (?:its |the |their )?${COUNT} (week|month|year) (peak|high|low)`,
    ([count = '', unit, point = ''], { today }) => fromTurningPoint(point, startOfLast(today, unit, countOf(count))),
  ),
  rule(
    'transform',
    '(?:from|below|off|since|above|under|vs) (?:its |the |their )?(?:all time |record )?(?:closing )?(peak|high|ath|top|low|trough|bottom)(?! to )',
    ([point]) => fromTurningPoint(point),
  ),
  rule(
    'transform',
    '(?:from|off|since) (?:its|the|their) (?:most )?([a-z]+) (peak|high|low|trough|bottom)(?! to )',
    ([word = '', point = ''], { today }) => undatedTurningPoint(word, point, today),
  ),
];
