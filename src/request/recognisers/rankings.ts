import { NUMBER_WORDS } from '../lexicon/english/grammar.js';
import { type Recogniser, rule } from './rule.js';

const COUNT = `\\d{1,3}|${Object.keys(NUMBER_WORDS).join('|')}`;
const countOf = (text: string | undefined): number | undefined =>
  (text && (NUMBER_WORDS[text] ?? Number(text))) || undefined;

const HIGHEST = 'highest|largest|biggest|most|fastest|greatest|longest';
const LOWEST = 'lowest|smallest|least|fewest|slowest|shortest';
const SUPERLATIVE = new RegExp(`(?<![^ ])(?:${HIGHEST}|${LOWEST}) `);

export const RANKINGS: Recogniser[] = [
  rule('transform', 'peak|trough|(?:record|all time) (?:high|low)', { order: 'highest', inTime: true }),
  rule(
    'transform',
    '(?:when|(?:which|what) (?:year|quarter|month|day))(?: was| were| had| saw)?(?: the)?|ever|on record|in history|historically',
    (_, { text }) => (SUPERLATIVE.test(text) ? { inTime: true } : undefined),
  ),
  rule('transform', `(top|bottom)(?: (${COUNT}))?(?! \\d| percent)( country| nation)?`, ([end, count, countries]) => ({
    everyCountry: countries ? true : undefined,
    order: end === 'top' ? 'highest' : 'lowest',
    top: countOf(count),
  })),
  rule('transform', `(?:(${COUNT}) )?(?:${HIGHEST})`, ([count]) => ({
    order: 'highest',
    top: countOf(count),
  })),
  rule('transform', `(?:(${COUNT}) )?(?:${LOWEST})`, ([count]) => ({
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
