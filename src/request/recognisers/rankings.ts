import { NUMBER_WORDS } from '../lexicon/english/grammar.js';
import { type Recogniser, rule } from './rule.js';

const COUNT = `\\d{1,3}|${Object.keys(NUMBER_WORDS).join('|')}`;
const countOf = (text: string | undefined): number | undefined =>
  (text && (NUMBER_WORDS[text] ?? Number(text))) || undefined;

export const RANKINGS: Recogniser[] = [
  rule('transform', 'peak|trough|record (?:high|low)', { order: 'highest', inTime: true }),
  rule('transform', `(top|bottom)(?: (${COUNT}))?(?! \\d| percent)(?: country| nation)?`, ([end, count]) => ({
    order: end === 'top' ? 'highest' : 'lowest',
    top: countOf(count),
  })),
  rule('transform', `(?:(${COUNT}) )?(?:highest|largest|biggest|most|fastest|greatest|longest)`, ([count]) => ({
    order: 'highest',
    top: countOf(count),
  })),
  rule('transform', `(?:(${COUNT}) )?(?:lowest|smallest|least|fewest|slowest|shortest)`, ([count]) => ({
    order: 'lowest',
    top: countOf(count),
  })),
  rule(
    'place',
    `(?:(${COUNT}) )?(?:(?:by|per|all|every|each) )?(?:country|nation)(?: in the world)?|ranking|ranked|rank`,
    ([count]) => ({ everyCountry: true, top: countOf(count) }),
    true,
  ),
];
