import type { Frequency } from '../../series/types.js';
import { MONTH } from '../dates/parts.js';
import type { Facts } from '../facts.js';
import { FALLS, MOVEMENT, RISES } from './movements.js';
import { PERCENT } from './numbers.js';
import { type Line, type Recogniser, rule } from './rule.js';

const OVER = '(?:over|on|to)';

const STEPS: [Frequency, string, string][] = [
  ['daily', 'day', 'daily|(?:1|one|single) (?:day|d|session)'],
  ['weekly', 'week', 'weekly|(?:1|one|single) week'],
  ['monthly', 'month', 'monthly|(?:1|one|single) month'],
  ['quarterly', 'quarter', 'quarterly|(?:1|one|single) quarter'],
];

/** A movement named beside a transform is that transform, and no second one. */
const withMovement = (pattern: string): string => `(?:${MOVEMENT} )?(?:${pattern})(?: ${MOVEMENT})?`;

function stepRules([step, unit, adjective]: (typeof STEPS)[number]): Recogniser[] {
  const letter = unit[0];
  const onPrevious = `${letter}o${letter}|${letter} (?:o )?${letter}|${unit} ${OVER} ${unit}|(?:from|on|over|vs) (?:the )?(?:previous|prior|preceding) ${unit}`;
  const facts: Partial<Facts> = { transform: 'movement', step, periodic: true };
  const inPercent = { ...facts, transform: 'pct_change' } as const;
  return [
    rule('transform', `(${withMovement(onPrevious)})`, ([text = '']) =>
      new RegExp(`${PERCENT}|growth|return`).test(text) ? inPercent : facts,
    ),
    rule('transform', `(?:${adjective})(?: ${PERCENT})? (?:drop|fall|decline|decrease|loss)`, {
      ...facts,
      falls: true,
    }),
    rule('transform', `(?:${adjective}) (?:${PERCENT} ${MOVEMENT}|growth(?: rate)?|return)`, inPercent),
    rule('transform', `(?:${adjective}) ${MOVEMENT}`, facts),
    rule(
      'transform',
      `(?:${adjective.replace(/^\w+\|/, '')})(?! (?:year|treasury|yield|bill|t |rate))`,
      (_, { text }) =>
        / (?:drop|fall|decline|gain|move|change|increase|jump|rise|loss|return) /.test(text) ? facts : undefined,
    ),
  ];
}

const ON_THE_YEAR = `yoy|y (?:o )?y|year ${OVER} year|(?:from|on|over|vs|versus|compared (?:with|to)) (?:a |the )?(?:year (?:ago|earlier|before)|(?:previous|prior) year)`;

const MONTH_AND_YEAR = new RegExp(`\\b(?:${MONTH}|q \\d) \\d{4} `);
const MANY_VALUES =
  /\b(?:since|from|between|to|and|vs|last|past|chart|plot|graph|data|series|history|average) |\d{4} .*\d{4} /;

/** One value is asked for, so "annual" or "monthly" can only say over how long it grew. */
const asksOneRate = ({ text }: Line): boolean =>
  !MANY_VALUES.test(text) &&
  (MONTH_AND_YEAR.test(text) || (/^what is |\b(?:latest|current|now) /.test(text) && !/\d{4} /.test(text)));

const OF_JOBS = '(?:us )?(?:job|payroll|employment)';
const ON_THE_MONTH: Partial<Facts> = { transform: 'movement', step: 'monthly', periodic: true };

export const TRANSFORMS: Recogniser[] = [
  rule('transform', '(?:annual|yearly)(?= (?:\\S+ ){0,2}inflation | (?!gdp |real )(?:\\S+ ){1,2}growth )', (_, line) =>
    asksOneRate(line) ? { transform: 'yoy', periodic: true } : undefined,
  ),
  rule('transform', 'monthly(?= (?:\\S+ ){0,2}inflation )', (_, line) =>
    asksOneRate(line) && !new RegExp(ON_THE_YEAR).test(line.text) ? ON_THE_MONTH : undefined,
  ),
  // A month's job growth is the number of jobs added.
  rule('transform', `monthly(?= ${OF_JOBS} growth (?!rate ))|(?<=monthly ${OF_JOBS} )growth(?! rate)`, ON_THE_MONTH),
  rule('transform', 'q 4 (?:over |on )?q 4 (?:in |for )?((?:19|20)\\d\\d)', ([year]) => ({
    transform: 'yoy',
    periodic: true,
    grain: 'quarterly',
    window: { start: `${year}-10-01`, end: `${year}-12-31` },
  })),
  rule(
    'transform',
    `(?<=(?:largest|biggest|worst|best|steepest|sharpest) )(?:annual|yearly|one year) (?:${RISES}|gain|change|(${FALLS}|loss))`,
    ([fall]) => ({ transform: 'movement', step: 'annual', periodic: true, falls: fall ? true : undefined }),
  ),
  rule(
    'transform',
    `${withMovement(ON_THE_YEAR)}|(?:annual|yearly|12 month|twelve month) ${MOVEMENT}|annual ${PERCENT}|(?:12|twelve) month(?= (?:core |headline |cpi |pce )*inflation)`,
    { transform: 'yoy', periodic: true },
  ),
  ...STEPS.flatMap(stepRules),
  rule('transform', '(?:on an )?annuali[sz]ed(?: basis)?|ann(?: rate)?|(?:at an )?annual rate(?! of)|saar', {
    annualized: true,
  }),
  rule('transform', '(?:rate of )?growth(?: rate)?', { transform: 'growth', periodic: true }),
  rule('transform', '(?:natural )?(?:log|logarithm)|ln', { transform: 'log', periodic: true }),
  rule('filler', '(?<=(?:rebased?|normali[sz]ed?|index) (?:\\S+ ){1,12})to 100', {}),
  rule('transform', '(?:rebased?|normali[sz]ed?)(?: to 100)?|indexed to 100', { transform: 'rebase' }),
];
