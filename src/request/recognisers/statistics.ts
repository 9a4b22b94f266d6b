import type { FigureKind } from '../../figures/types.js';
import type { Facts } from '../facts.js';
import { either, inTurn } from '../lexicon/patterns.js';
import { MOVEMENT } from './movements.js';
import { frequencyOf, TIME_UNIT } from './numbers.js';
import { type Recogniser, rule } from './rule.js';

const named = (kind: FigureKind, more: Partial<Facts> = {}): Partial<Facts> => ({ statistics: [kind], ...more });

const YEARLY = '(?:annual|yearly|annuali[sz]ed)';
const COMPOUND = `cagr|compound(?:ed)?(?: ${YEARLY}| annually| average)*(?: rate of)?(?: ${MOVEMENT}| rate)?`;
const VOLATILITY =
  '(?:(?:reali[sz]ed|historical|annuali[sz]ed) )*(?:volatility|vol)|how volatile|(?:more|less) volatile|riskier';
const OPENS_PERIOD = '(?:from|in the(?! us)|since|between|over)';
const RUN = '(?:(?:longest|max|maximum|most|record) )?(?:streak|run|stretch|spell)(?: of)?';

/** A run is the one that goes on now, unless the words ask for the longest or speak of the past. */
const run = (text: string, more: Partial<Facts> = {}): Partial<Facts> =>
  named('streak', {
    ...more,
    present: !/(?<![^ ])(?:longest|most|max|maximum|record|was|were|did|ever|\d{4}) /.test(text) || undefined,
  });

export const STATISTICS: Recogniser[] = [
  rule('transform', 'how many time(?: over)?(?= (?:has|have) (?:\\S+ ){1,5}(?:grown|increased|multiplied) since )', {
    problem:
      'For a multiple, ask "how many times larger is it now than in 1990". For a count, ask "how many years did it grow".',
  }),
  rule(
    'transform',
    `^(${TIME_UNIT})(?= (?:\\S+ ){1,8}(?:above|under|below|over|negative|inverted) )`,
    ([unit = ''], { words }) =>
      /s$/i.test(words[0]?.typed ?? '') ? named('count', { by: frequencyOf(unit) }) : undefined,
  ),
  rule('transform', 'longest(?: period| time)?', (_, { text }) =>
    / (?:inver\w+|above|below|over \d|under \d|negative|positive|deflation) /.test(text) ? named('streak') : undefined,
  ),
  rule('transform', COMPOUND, named('cagr', { moves: true })),
  rule('transform', `(?:average|avg|mean) ${YEARLY} (?:rate of )?(?:growth|return|appreciation)(?: rate)?`, {
    mean: true,
    perYear: true,
    moves: true,
    grows: true,
    implies: 'growth',
  }),
  rule('transform', '(?:per|a) (?:year|annum)(?! ago| earlier| before)', (_, { text }) =>
    new RegExp(` ${MOVEMENT} | added `).test(` ${text}`) ? { perYear: true } : undefined,
  ),
  rule('transform', '(?:per|a) (month|quarter|week)(?! ago| earlier| before)', ([unit = ''], { text }) =>
    new RegExp(` ${MOVEMENT} | add | added | lost `).test(` ${text}`)
      ? { step: frequencyOf(unit), transform: 'movement', periodic: true, mean: true }
      : undefined,
  ),
  rule('transform', '(?:long run|long term|historical|historic|all time) (?:average|avg|mean)', {
    mean: true,
    ever: true,
  }),
  rule(
    'frequency',
    '(?<!moving |rolling |\\bi )(?:on )?(?:average|avg|(?<!what doe?s? (?:\\S+ ){1,6})mean)',
    { mean: true },
    true,
  ),
  rule('frequency', 'averaged|averaging', { mean: true }),
  rule(
    'transform',
    inTurn(
      '(?:the )?(?:typical )?median',
      `(?= of | (?:us |annual |monthly |yoy )*inflation (?:rate )?(?:in the us )?${OPENS_PERIOD} )`,
    ),
    named('median', { firm: true }),
  ),
  rule('transform', 'median', named('median'), true),
  rule(
    'transform',
    either(
      'sum(?: of)?',
      '(?<=the )total(?= of the )',
      'summed|combined|altogether',
      '(?:add|added) (?:up|together)',
      '(?:in|all) (?:total|together)',
    ),
    named('sum'),
  ),
  rule(
    'transform',
    either(
      '(?:(?:max|maximum) )?(?:drawdown|draw down)',
      '(?:max|maximum|worst|biggest) dd',
      'mdd',
      '(?:biggest|worst|largest|deepest) (?:crash|sell ?off|bear market)',
      '(?:from )?(?:peak|top) to (?:trough|bottom)',
    ),
    named('drawdown'),
  ),
  rule(
    'transform',
    'current(?= (?:streak|run|stretch) )|how long(?= (?:has|have) )',
    named('streak', { present: true }),
  ),
  rule('transform', VOLATILITY, named('volatility')),
  rule(
    'transform',
    either(
      `${RUN}|in a row`,
      '(?:(?:longest|max|maximum|most) )?(?:consecutive|straight|successive)',
      'how long(?= (?:was|were|has|have|did) )',
    ),
    (_, { text }) => run(text),
  ),
  rule(
    'transform',
    inTurn(
      `(?:${RUN}|most|(?:max|maximum|most|how many) (?:consecutive|straight)|consecutive|straight) `,
      `(${TIME_UNIT})(?: in a row)?`,
    ),
    ([unit = ''], { text }) =>
      /streak|run |stretch|spell|consecutive|straight|in a row/.test(text)
        ? run(text, { by: frequencyOf(unit) })
        : undefined,
  ),
  rule('transform', '(?:in )?(?:trading |business )day', (_, { text }) =>
    /streak|how many|how long/.test(text) ? { by: 'daily' } : undefined,
  ),
  rule(
    'transform',
    `(?<!by )(?:how many|number(?: of)?|no of|count of|count the(?: number of)?) (?:(${TIME_UNIT})|time)|how often`,
    ([unit], { text }) =>
      / time (?:larger|bigger|higher|greater|more|as|the size) | live /.test(text)
        ? undefined
        : named('count', unit ? { by: frequencyOf(unit) } : { spells: !/ closed? /.test(text) || undefined }),
  ),
];
