import { SCALE_WORD } from '../../series/scales.js';
import type { Facts } from '../facts.js';
import type { FigureFacts } from '../figure-facts.js';
import { inTurn, oneOf } from '../lexicon/patterns.js';
import { FALLS, RISES } from './movements.js';
import { BASIS_POINTS, NUMBER, PERCENT, quantityOf, TIME_UNIT } from './numbers.js';
import { type Line, type Recogniser, rule } from './rule.js';

type Side = NonNullable<FigureFacts['threshold']>;

const GOES =
  '(?:(?:go|goe|went|gone|rise|rose|risen|climb|climbed|fall|fell|fallen|drop|dropped|dip|dipped|sink|sank|break|broke|get|got|move|moved|stay|stayed|remain|remained|cross|crossed) )?';

const SIDES: [string, Side][] = [
  ['at least|at or above|no less than', { side: 'above', inclusive: true }],
  ['at most|at or below|no more than', { side: 'below', inclusive: true }],
  [
    `${GOES}(?:above|over)|${GOES.slice(0, -1)}(?:past|through)|(?:more|higher|greater|bigger|larger|faster) than|exceed|exceeded|exceeding|topped|topping|surpass|surpassed`,
    { side: 'above' },
  ],
  [`${GOES}(?:below|under|beneath|sub)|(?:less|lower|fewer|smaller|slower) than`, { side: 'below' }],
  [
    'hit|reach|reached|touch|touched|cross|crossed|pass|passed|break|broke|(?:get|got|fall|fell|drop|dropped|rise|rose) to',
    { side: 'reach', inclusive: true },
  ],
];

const LEVEL = `(?:the )?(?:(minus|negative) )?(?:(?:dollar|euro|pound|yen) )?(${NUMBER}(?: ${PERCENT}| ${BASIS_POINTS})?)(?: (?:us )?dollar| usd| point| mark| level)?(?! (?:${TIME_UNIT}|s|decade|peak|high|low|[-/.]\\d+) )`;

/** Only a question about occasions, or a yes-or-no question, sets a series against a number. */
const ASKS = new RegExp(
  inTurn(
    '^(?:is|was|are|were|did|has|have|doe|day|week|wks|month|quarter|year) |(?<![^ ])',
    oneOf(
      'when|first|last|never|how (?:many|long|often)|number|count|streak|consecutive|straight|row|longest',
      'deepest|ever|still|yet|whether|if|(?:what|which) (?:year|quarter|month|week|day|date)',
    ),
    ' ',
  ),
);

const isSigned = ({ words }: Line, from: number): boolean =>
  words[from]?.word !== 'sub' && /[-−]$/.test(words.slice(from).find(({ word }) => /^\d/.test(word))?.gap ?? '');

function compared(
  side: Side,
  [verb = '', minus, text = '']: (string | undefined)[],
  line: Line,
  from: number,
): Partial<Facts> | undefined {
  // "Over 2020" and "through 2020" are periods.
  const isYear =
    /^(?:19|20)\d\d$/.test(text) &&
    /^(?:over|through|past|at least)$/.test(verb) &&
    !/,/.test(line.words[from + 1]?.typed ?? '');
  const quantity = quantityOf(text);
  const follows = /^(?:is|was|are|were|be|been|now|still)$/.test(line.words[from - 1]?.word ?? '');
  const isMeasured = follows || ((quantity.inPercent || quantity.scaled) && !/^(?:over|under)$/.test(verb));
  const isEvent = !/^(?:above|below|over|under|beneath|sub|at |no |(?:stay|remain)\w* )|than$/.test(verb);
  if (isYear || !(ASKS.test(line.text) || isEvent || isMeasured)) return undefined;
  const value = quantity.value * (minus || isSigned(line, from) ? -1 : 1);
  return {
    threshold: { ...side, ...quantity, value },
    inTime: isEvent || undefined,
    always:
      /^(?:stay|remain)/.test(verb) || / (?:throughout|alway|all year|all of|whole of) /.test(line.text) || undefined,
  };
}

const whereAsked =
  (threshold: Side, subject?: string[]) =>
  (_: unknown, { text }: Line) =>
    ASKS.test(text) ? { threshold, subject, firm: true as const } : undefined;

const OCCASION = new RegExp(
  inTurn(
    '(?<![^ ])',
    oneOf(
      `(?:${SIDES.map(([verbs]) => verbs).join('|')}|top) ${LEVEL}`,
      'percent or|(?:was|were|at) (?:zero|\\d+(?: \\.\\d+)? percent)|negative|positive|deflation|parity',
      'inver\\w+|digit|(?:this|that|as|so) (?:high|low)',
      `(?:first|last)(?: time)? (?:\\S+ ){0,4}(?:${FALLS}|${RISES}|lost|lose)`,
    ),
    ' ',
  ),
);

/** A series set against a number, and which occasion is asked for. */
export const THRESHOLDS: Recogniser[] = [
  ...SIDES.map(([verbs, side]) =>
    rule('transform', `(${verbs}) ${LEVEL}`, (groups, line, from) => compared(side, groups, line, from)),
  ),
  rule(
    'transform',
    `(?<=(?:when|first|last|ever|^did|^will) (?:\\S+ ){0,8})(?<!the )(top) ${LEVEL}`,
    (groups, line, from) => compared({ side: 'above' }, groups, line, from),
  ),
  rule(
    'transform',
    '(?:(?:go|went|gone|turn|turned|stay|stayed|remain|remained) )?negative(?! \\d)',
    whereAsked({ side: 'below', value: 0 }),
  ),
  ...(['below', 'above'] as const).map((side) =>
    rule('transform', `${GOES}${side} parity`, { threshold: { side, value: 1 } }),
  ),
  rule('transform', '(?:(?:hit|reach|reached) |at )parity', {
    threshold: { side: 'reach', value: 1, inclusive: true },
  }),
  rule(
    'transform',
    `(?:at )?(${NUMBER} ${PERCENT}) or (?:(lower|less|below)|higher|more|above)`,
    ([text = '', lower], line) =>
      ASKS.test(line.text)
        ? { threshold: { ...quantityOf(text), side: lower ? 'below' : 'above', inclusive: true } }
        : undefined,
  ),
  ...(['low', 'high'] as const).map((end) =>
    rule('transform', `(as ${end} as) ${LEVEL}`, (groups, line, from) =>
      compared({ side: end === 'low' ? 'below' : 'above', inclusive: true }, groups, line, from),
    ),
  ),
  // Beside inflation, the Fed's target is 2%, and not its target for the federal funds rate.
  rule(
    'transform',
    inTurn(
      '(?<=(?:inflation|cpi|pce) (?:\\S+ ){0,3})(?:(above|over)|below|under) ',
      '(?:the )?(?:fed |federal reserve )(?:2 percent )?(?:inflation )?target(?! rate| range)',
    ),
    ([above]) => ({
      threshold: { side: above ? 'above' : 'below', value: 2, inPercent: true },
      assumption: "The Fed's target is 2%, which it measures by PCE inflation.",
    }),
  ),
  rule('transform', 'negative(?= growth)', { threshold: { side: 'below', value: 0 } }),
  rule(
    'transform',
    '(?:(?:stay|stayed|remain|remained) )?inverted|inversion|invert',
    whereAsked({ side: 'below', value: 0 }, ['curve']),
  ),
  rule('transform', '(?:in )?deflation', whereAsked({ side: 'below', value: 0 }, ['inflation'])),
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
    `(?:for the )?(first|last|most recent(?:ly)?|latest|earliest)(?: time| occasion| date| (year|quarter|month|week|day)(?= (?:\\S+ ){0,6}(?:in which|that|when|where|with) ))?`,
    ([which = ''], line) =>
      OCCASION.test(line.text) ? { occurrence: /first|earliest/.test(which) ? 'first' : 'last' } : undefined,
  ),
  ...[FALLS, RISES].map((verbs) =>
    rule(
      'transform',
      `(?<=when (?:\\S+ ){1,8})(first|last) (?:${verbs})(?! (?:above|below|under|over|to|past) )`,
      ([which]) => ({
        occurrence: which === 'first' ? 'first' : 'last',
        moves: true,
        implies: 'movement',
        falls: verbs === FALLS || undefined,
      }),
    ),
  ),
  // A decision on rates is a step of the Fed's target, or of another bank's policy rate.
  rule(
    'transform',
    '(?:(first|last) )?(?:(cut|lower|lowered)|raised?|hiked?) (?:its |the )?(?:interest |policy )?rate|(?:(first|last) )?(?:interest )?rate (?:(cut)|hike)',
    ([a, cut, b, fall], { text }) => {
      const [which, isFed] = [a ?? b, /(?<![^ ])(?:fed|fomc|federal reserve) /.test(text)];
      const isCounted = isFed && /how many (?:time|rate|interest)/.test(text);
      if (!isCounted && !/(?<![^ ])(?:when|last time) /.test(text)) return undefined;
      const occasion: Partial<Facts> = isCounted
        ? { statistics: ['count'] }
        : { occurrence: which === 'first' ? 'first' : 'last' };
      return {
        ...occasion,
        moves: true,
        implies: 'movement',
        falls: cut || fall ? true : undefined,
        adds: isFed ? ['target'] : ['policy', 'rate'],
      };
    },
  ),
  rule(
    'filler',
    'alway(?= (?:\\S+ )?(?:above|below|under|over) )|(?<=(?:above|below|under|over) (?:\\S+ ){1,3})all year',
    {},
  ),
  rule(
    'unit',
    `(?<=(?:added|lost|was|is|were|averaged|really) (?:about |around |roughly )?)(?:dollar )?(\\d+(?: \\.\\d+)? ${SCALE_WORD})(?! dollar (?:in|from|worth) )`,
    ([text = ''], line) => (/(?:^how|^what|worth) /.test(line.text) ? undefined : { claimed: quantityOf(text) }),
  ),
  rule(
    'unit',
    '(?<=(?:rose|fell|rise|fall|drop|dropped|risen|fallen)(?: by)? )(\\d+(?: \\.\\d+)?)(?: percentage)? point',
    ([text = ''], { text: line }) =>
      /^(?:did|has|have) /.test(line) && !/ ever /.test(line)
        ? { claimed: quantityOf(text), unit: 'points' }
        : undefined,
  ),
  // A percentage after a verb or "by" is a claim.
  rule(
    'unit',
    `(?<=(?:averaged?|avg|was|is|were|at|by|rose|fell|grew|grow|rise|fall|drop|dropped|gain|gained|lost|risen|fallen|grown|returned|increased|declined|up|down|of|really|about|around) )(\\d+(?: \\.\\d+)? ${PERCENT}|zero(?! coupon| lower))`,
    ([text = '']) => ({ claimed: quantityOf(text) }),
  ),
];
