import type { Facts } from '../facts.js';
import type { FigureFacts } from '../figure-facts.js';
import { BASIS_POINTS, NUMBER, PERCENT, quantityOf, TIME_UNIT } from './numbers.js';
import { type Line, type Recogniser, rule } from './rule.js';

type Side = NonNullable<FigureFacts['threshold']>;

const GOES =
  '(?:(?:go|goe|went|gone|rise|rose|risen|climb|climbed|fall|fell|fallen|drop|dropped|dip|dipped|sink|sank|break|broke|get|got|move|moved|stay|stayed|remain|remained|cross|crossed) )?';

const SIDES: [string, Side][] = [
  ['at least|at or above|no less than', { side: 'above', inclusive: true }],
  ['at most|at or below|no more than', { side: 'below', inclusive: true }],
  [
    `${GOES}(?:above|over|past|through)|(?:more|higher|greater|bigger|larger|faster) than|exceed|exceeded|exceeding|topped|topping|surpass|surpassed`,
    { side: 'above' },
  ],
  [`${GOES}(?:below|under|beneath)|(?:less|lower|fewer|smaller|slower) than`, { side: 'below' }],
  [
    'hit|reach|reached|touch|touched|cross|crossed|pass|passed|break|broke|(?:get|got|fall|fell|drop|dropped|rise|rose) to',
    { side: 'reach', inclusive: true },
  ],
];

const LEVEL = `(?:the )?(?:(minus|negative) )?(?:(?:dollar|euro|pound|yen) )?(${NUMBER}(?: ${PERCENT}| ${BASIS_POINTS})?)(?: (?:us )?dollar| usd| point| mark| level)?(?! (?:${TIME_UNIT}|s|decade|[-/.]\\d+) )`;

/** Only a question about occasions, or a yes-or-no question, sets a series against a number. */
const ASKS =
  /^(?:is|was|are|were|did|has|have|doe) |(?<![^ ])(?:when|first|last|how (?:many|long|often)|number of|count|streak|consecutive|straight|row|longest|ever|still|whether|if|(?:what|which) (?:year|quarter|month|week|day|date)) /;

const isSigned = ({ words }: Line, from: number): boolean =>
  /[-−]$/.test(words.slice(from).find(({ word }) => /^\d/.test(word))?.gap ?? '');

function compared(
  side: Side,
  [verb = '', minus, text = '']: (string | undefined)[],
  line: Line,
  from: number,
): Partial<Facts> | undefined {
  // "Over 2020" and "through 2020" are periods.
  const isYear =
    /^(?:19|20)\d\d$/.test(text) &&
    /^(?:over|through|past)$/.test(verb) &&
    !/,/.test(line.words[from + 1]?.typed ?? '');
  if (isYear || !ASKS.test(line.text)) return undefined;
  const quantity = quantityOf(text);
  return { threshold: { ...side, ...quantity, value: quantity.value * (minus || isSigned(line, from) ? -1 : 1) } };
}

const whereAsked =
  (threshold: Side) =>
  (_: unknown, { text }: Line) =>
    ASKS.test(text) ? { threshold, firm: true as const } : undefined;

const hasThreshold = ({ text }: Line): boolean =>
  / (?:above|below|over|under|than|exceed\w*|top\w*|surpass\w*|hit|reach\w*|touch\w*|cross\w*|pass\w*|bre?[oa]ke?|negative|positive|inver\w+|digit|deflation|thi?s? (?:high|low)|at least) /.test(
    ` ${text}`,
  );

/** A series set against a number, and which occasion is asked for. */
export const THRESHOLDS: Recogniser[] = [
  ...SIDES.map(([verbs, side]) =>
    rule('transform', `(${verbs}) ${LEVEL}`, (groups, line, from) => compared(side, groups, line, from)),
  ),
  rule('transform', `(?<=(?:when|first|last|ever) (?:\\S+ ){0,8})(top) ${LEVEL}`, (groups, line, from) =>
    compared({ side: 'above' }, groups, line, from),
  ),
  rule(
    'transform',
    '(?:(?:go|went|turn|turned) )?negative(?! \\d)|inverted|inversion|invert',
    whereAsked({ side: 'below', value: 0 }),
  ),
  rule('transform', '(?:(?:go|went|turn|turned) )?positive', whereAsked({ side: 'above', value: 0 })),
  rule(
    'transform',
    '(?:(?:in|hit|reach|reached) )?double digit',
    whereAsked({ side: 'above', value: 10, inPercent: true, inclusive: true }),
  ),
  rule('transform', '(?:this|as|so|that) high(?: as (?:it is |they are )?(?:now|today))?|highest since when', {
    threshold: { side: 'above', inclusive: true },
    occurrence: 'last',
  }),
  rule('transform', '(?:this|as|so|that) low(?: as (?:it is |they are )?(?:now|today))?|lowest since when', {
    threshold: { side: 'below', inclusive: true },
    occurrence: 'last',
  }),
  rule(
    'transform',
    `(?:for the )?(first|last|most recent|latest|earliest)(?: time| occasion| date| (year|quarter|month|week|day)(?= (?:\\S+ ){0,6}(?:in which|that|when|where|with) ))?`,
    ([which = ''], line) =>
      hasThreshold(line) ? { occurrence: /first|earliest/.test(which) ? 'first' : 'last' } : undefined,
  ),
  // A number with a decimal point or a percent sign, after a verb or "by", is a claim.
  rule(
    'filler',
    `(?<=(?:averaged?|was|is|were|at|by|rose|fell|grew|grow|rise|fall|drop|dropped|gain|gained|up|down|really|about|around) )\\d+(?: \\.\\d+)? ${PERCENT}`,
    { claimed: true },
  ),
];
