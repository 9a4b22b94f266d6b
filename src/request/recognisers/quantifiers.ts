// Whether a level or a movement is asked of every value in a period, or of any one.
import type { Facts } from '../facts.js';
import { either } from '../lexicon/patterns.js';
import { FALLS, GROWS, RISES } from './movements.js';
import { frequencyOf } from './numbers.js';
import { type Recogniser, rule } from './rule.js';

const UNIT = '(day|week|month|quarter|year)';
const LEVEL_BEFORE = '(?<=(?:above|below|under|over|than|exceed|exceeded|top|topped) \\d\\S* (?:\\S+ ){0,3})';
const IS_OCCASION_OF_MOVE = new RegExp(
  `\\b(?:when|time|ever|often|most) .*\\b(?:${RISES}|${FALLS}|gain|gained|lost|lose) `,
);
const IS_YES_OR_NO = /^(?:is|was|are|were|did|has|have|doe) /;

/** Each step is set against zero, and the weakest or the strongest settles it. */
function ofSteps(unit: string | undefined, falls: boolean, isEvery: boolean): Partial<Facts> {
  return {
    threshold: { side: falls ? 'below' : 'above', value: 0 },
    transform: 'movement',
    periodic: true,
    step: unit ? frequencyOf(unit) : undefined,
    inTime: true,
    always: isEvery || undefined,
  };
}

export const QUANTIFIERS: Recogniser[] = [
  rule(
    'transform',
    `(?:(${FALLS})|${RISES}|${GROWS}|gain|gained) (?:in |on )?(?:(every|each)|any)(?: single)? ${UNIT}`,
    ([fall, every, unit], { text }) => (IS_YES_OR_NO.test(text) ? ofSteps(unit, !!fall, !!every) : undefined),
  ),
  rule(
    'transform',
    `${LEVEL_BEFORE}(?:${either(
      '(?:for |during |in )?the (?:whole|entire) (?:year|time|period)',
      '(?:in |on )?every (?:single )?(?:day|week|month|quarter)',
      'at all time',
    )})`,
    { always: true },
  ),
  rule(
    'transform',
    `${LEVEL_BEFORE}(?:(?:in |on |for )?any (?:single )?(?:day|week|month|quarter)|at (?:any|some) (?:point|time))`,
    { inTime: true },
  ),
  rule('transform', `(${FALLS}) at (?:any|some) (?:point|time)`, (_, { text }) =>
    IS_YES_OR_NO.test(text) ? ofSteps(undefined, true, false) : undefined,
  ),
  rule('transform', 'never(?= (?:\\S+ ){0,2}(?:above|below|under|over|exceed|exceeded|top|topped) \\d)', {
    inTime: true,
    ever: true,
  }),
  rule('transform', `in (?:a|one)(?: single)? ${UNIT}`, ([unit = ''], { text }) =>
    IS_OCCASION_OF_MOVE.test(text) ? { transform: 'movement', periodic: true, step: frequencyOf(unit) } : undefined,
  ),
  // "Has it been below 5% for ten years" is of every value. With "since" it may be of any, so both ends are given.
  rule(
    'transform',
    'been(?= (?:above|below|under|over|(?:more|less|higher|lower) than) (?:\\S+ ){1,3}(?:for|since) )',
    (_, { text }) => {
      if (/(?<![^ ])(?:when|how|ever|never|first|time|any|straight|consecutive|row) /.test(text)) return undefined;
      return / since /.test(text) ? { extremes: ['highest', 'lowest'], inTime: true } : { always: true };
    },
  ),
];
