import type { Aggregate, Frequency } from '../../series/types.js';
import { type Recogniser, rule } from './rule.js';

const SPELLINGS: [Frequency, string, string][] = [
  ['daily', 'day', 'daily'],
  ['weekly', 'week', 'weekly'],
  ['monthly', 'month', 'monthly'],
  ['quarterly', 'quarter', 'quarterly|qtrly'],
  ['annual', 'year', 'annual|annually|yearly'],
];

const AGGREGATES: Record<string, Aggregate> = { average: 'average', avg: 'average', mean: 'average', sum: 'sum' };

export const FREQUENCIES: Recogniser[] = [
  ...SPELLINGS.flatMap(([frequency, unit, adjective]) => [
    rule(
      'frequency',
      `(?:(${adjective})|(?:by|each|every) ${unit}|${unit} by ${unit})(?: (average|avg|mean|sum)(?! hour| weekly| price| wage| earning))?(?: frequency| basis| interval)?`,
      ([word, how = '']) => ({
        frequency,
        adjective: word !== undefined,
        each: word === undefined,
        aggregate: AGGREGATES[how],
      }),
    ),
    rule('frequency', `end of (?:the |each )?${unit}|${unit} end`, { frequency, aggregate: 'end' }),
  ]),
  rule('unit', '(?:not|non) seasonally adj(?:usted)?|(?:seasonally )?unadjusted|nsa|without seasonal adjustment', {
    seasonallyAdjusted: false,
  }),
  rule('unit', 'seasonally adj(?:usted)?|sa', { seasonallyAdjusted: true }, true),
];
