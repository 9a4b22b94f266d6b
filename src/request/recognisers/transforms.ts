import type { Frequency } from '../../series/types.js';
import type { Facts } from '../facts.js';
import { type Recogniser, rule } from './rule.js';

const PERCENT = '(?:percent|pct|percentage)';
const MOVE = `(?:${PERCENT} )?(?:change|chg|growth|increase|gain|return)(?: rate)?`;
const OVER = '(?:over|on|to)';
const GROWTH =
  'growth|grow|grew|grown|growing|how fast|rise|risen|rising|rose|increase|increased|appreciation|(?:gone|went|go|going) up|climbed|jumped|expanded';

const STEPS: [Frequency, string, string][] = [
  ['daily', 'day', 'daily|1 day'],
  ['weekly', 'week', 'weekly|1 week'],
  ['monthly', 'month', 'monthly|1 month'],
  ['quarterly', 'quarter', 'quarterly'],
];

function stepRules([step, unit, adjective]: (typeof STEPS)[number]): Recogniser[] {
  const letter = unit[0];
  const onPrevious = `${letter}o${letter}|${letter} (?:o )?${letter}|${unit} ${OVER} ${unit}|(?:from|on|over|vs) (?:the )?(?:previous|prior|preceding) ${unit}`;
  const facts: Partial<Facts> = { transform: 'movement', step };
  return [
    rule('transform', onPrevious, facts),
    rule('transform', `(?:${adjective}) (?:change|chg|gain|increase)`, facts),
    rule('transform', `(?:${adjective}) (?:${PERCENT} change|growth|return)`, { transform: 'pct_change', step }),
  ];
}

export const TRANSFORMS: Recogniser[] = [
  rule(
    'transform',
    `yoy|y (?:o )?y|year ${OVER} year|(?:from|on|over|vs|versus|compared (?:with|to)|(?:higher|lower|up|down) (?:than|from|on)) (?:a |the )?(?:year (?:ago|earlier|before)|(?:previous|prior) year)|(?:annual|yearly|12 month|twelve month) ${MOVE}|annual ${PERCENT}`,
    { transform: 'yoy' },
  ),
  ...STEPS.flatMap(stepRules),
  rule('transform', 'cumulative(?: growth| change| return)?|(?:risen|grown|increased|gone up|climbed)(?= since)', {
    transform: 'cumulative',
  }),
  rule('transform', `${PERCENT} (?:change|chg)`, { transform: 'pct_change' }),
  rule('transform', 'annualized|annualised|ann|(?:at an )?annual rate(?! of)|saar', { annualized: true }),
  rule('transform', `(?:${PERCENT} |rate of )?(?:${GROWTH})(?: rate)?`, { transform: 'growth' }),
  rule('transform', '(?:net )?change|chg|delta|first difference|gain|gained', { transform: 'movement' }),
  rule('transform', 'add|added|created|creation', { transform: 'movement', endToEnd: true }),
  rule('transform', '(?:natural )?(?:log|logarithm)|ln', { transform: 'log' }),
  rule('transform', '(?:rebased?|normali[sz]ed)(?: to 100)?|indexed to 100|performance', { transform: 'rebase' }),
];
