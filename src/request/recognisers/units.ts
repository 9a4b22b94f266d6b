import { BASIS_POINTS, PERCENT } from './numbers.js';
import { type Recogniser, rule } from './rule.js';

const HOW_MANY = '(?:(?:by )?(?:how many|what) |(?:expressed )?in )?';

/** The unit of a figure. A bare "percent" is a kind word, and "points" may be an index's own. */
export const UNITS: Recogniser[] = [
  rule('unit', `${HOW_MANY}${BASIS_POINTS}`, { unit: 'basis points' }),
  rule(
    'unit',
    `${HOW_MANY}(?:${PERCENT} (?:point|pts?)|pp|ppts?)|(?:by )?how many (?:index )?point|in (?:index )?(?:point|pts?)|(?:point|pts?)(?= (?:gain|gained|lost|change|move|drop) )`,
    { unit: 'points' },
  ),
  rule('unit', 'by how many (?:year|hour|week|barrel|ton)', { unit: 'points' }),
  rule('unit', `in ${PERCENT} term`, { unit: 'percent' }),
];
