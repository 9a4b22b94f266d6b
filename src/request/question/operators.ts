import type { Span } from '../facts.js';
import { either, inTurn, oneOf } from '../lexicon/patterns.js';
import { lineOf } from '../recognisers/rule.js';
import type { Request } from '../request.js';

/** `share` is a ratio in percent, and `excess` the percent by which the first exceeds the second. */
export type Arithmetic = 'difference' | 'sum' | 'ratio' | 'share' | 'excess' | 'deflate' | 'correlation';

/** What some words ask to have done with two subjects. */
export interface Operator {
  /** Without one, the subjects only stand side by side. */
  operation?: Arithmetic;
  /** The words that said so. Those between two subjects also part them. */
  taken: Set<number>;
  /** The subjects may stand with nothing between them: "gold silver ratio". */
  tight?: boolean;
  /** It sets one subject against the other, so that with a movement each has its own. */
  compares?: boolean;
  /** "The difference between" may be a question about words. */
  vague?: boolean;
  /** The second subject comes first, and these words between them: "subtract A from B" is "B minus A". */
  turned?: string;
  /** English to stand in the place of the first word taken. */
  instead?: string;
}

const MORE = oneOf(
  'more|less|fewer|higher|lower|bigger|smaller|larger|greater|richer',
  'poorer|faster|slower|better|worse|cheaper|stronger|weaker',
);
const ANY = '(?:\\S+ )*?';

/** Each pattern's groups are the words that it takes. The first that fits decides. */
const OPERATORS: [string, Omit<Operator, 'taken'>][] = [
  [
    inTurn(
      `(?:(how (?:closely|strongly|highly|tightly)) ${ANY})?`,
      `(corr|correl|correlation|correlated?)(?: (coefficient))? (?:${ANY}(with|to) )?`,
      `(?:${ANY}(coefficient) )?`,
    ),
    { operation: 'correlation', tight: true },
  ],
  [
    `(how many time)(?: (${MORE}|as \\w+|the size))? (?:${ANY}(${MORE}) )?(?:${ANY}(than|as|that of) )?`,
    { operation: 'ratio', tight: true },
  ],
  [
    `(?:(how (?:closely|strongly)) ${ANY})?(moved? together|track(?:ed)? each other|comoved?) `,
    { operation: 'correlation' },
  ],
  [`(subtract|deduct) ${ANY}(from) `, { turned: 'minus' }],
  [
    inTurn(
      '((?:(?:what|which) (?:share|percent|percentage|proportion|fraction)|^how much(?= of (?:the )?(?:world|global))) of) ',
      ANY,
      '(is|was|are|were|did|doe|do|(?:come|came) from|lived? in) ',
      `(?:${ANY}(account for|make up|represent|produce) )?`,
    ),
    { turned: 'as a share of' },
  ],
  [`(divide) ${ANY}(by) `, { operation: 'ratio' }],
  [
    `(divided by|(?:priced|measured) in(?= gold| silver| bitcoin)|(?:as a )?multiple of|(?<=(?:gdp|capita|population) )relative to) `,
    { operation: 'ratio' },
  ],
  [`(ratio) (?:${ANY}(to) )?`, { operation: 'ratio', tight: true }],
  [
    `(?<!^what |^which )((?:as |is )?(?:a |what )?(?:share|percent|percentage|proportion|fraction) of) `,
    { operation: 'share' },
  ],
  [
    `((?:by )?(?:what|how many) (?:percent|percentage)(?! point)) ${ANY}(${MORE}) ${ANY}(than) `,
    { operation: 'excess', compares: true },
  ],
  [
    `how much (${MORE}) ${ANY}(than) ${ANY}(in (?:percent|percentage)(?: term)?) $`,
    { operation: 'excess', compares: true },
  ],
  [`(?:(spread|difference) ${ANY})?(minus|less(?! than)) (?:${ANY}(spread|difference) )?`, { operation: 'difference' }],
  [`(spread|gap|differential) (?:${ANY}(over|to) )?`, { operation: 'difference', tight: true }],
  [`(difference|differ) `, { operation: 'difference', vague: true, compares: true }],
  [`how (?:much|many|far) ${ANY}(${MORE}) ${ANY}(than) `, { operation: 'difference', compares: true }],
  [
    `how (?:much|many|far) ${ANY}(exceed|exceeded|above|below|outpaced?|trail|trailed) `,
    { operation: 'difference', compares: true },
  ],
  [
    `how (?:much|many|far) ${ANY}(outperform|outperformed|underperform|underperformed|beat) `,
    { instead: 'performance difference vs' },
  ],
  [`(outperform|outperformed|underperform|underperformed|beat) `, { instead: 'performance vs' }],
  [`(${MORE}) ${ANY}(than) `, {}],
  [
    `^(?:is|was|are|were|did|has|have) ${ANY}(above|below|exceed|exceeded|outpaced?|(?:kept|keep) (?:up|pace) with) `,
    {},
  ],
  [`(?!better|worse)(${MORE}) ${ANY}or `, {}],
  [`^(?:is|was|did|has|doe) ${ANY}or ${ANY}(?!better|worse)(${MORE}) `, {}],
  [`(?<!^which is )(better|worse) in ${ANY}or `, {}],
  [`(?:which|who) ${ANY}((?<=(?:did|done|performed) )(?:better|worse)) `, { instead: 'performance' }],
  [`(?:which|who) ${ANY}(?!better|worse)(${MORE}) `, {}],
  [`(?:(sum of|add up|add together) ${ANY})?(plus|added to) `, { operation: 'sum' }],
  [`(sum of|add up|add together|combined) ${ANY}and `, { operation: 'sum' }],
  [`and ${ANY}(combined|added together|put together|added up) `, { operation: 'sum' }],
];

const COMPILED = OPERATORS.map(([pattern, operator]) => [new RegExp(`(?<![^ ])${pattern}`, 'd'), operator] as const);

export function operatorIn({ words, today, text, spans }: Request): Operator | undefined {
  const line = lineOf(words, today).text;
  const wordAt = (offset: number): number => line.slice(0, offset).split(' ').length - 1;
  // The "to" of "from 1970 to 1990" is the period's.
  const joinsDates = (at: number): boolean =>
    spans.some(({ role, from, to }) => role === 'period' && at > from && at < to - 1);
  for (const [pattern, operator] of COMPILED) {
    const groups = pattern.exec(line)?.indices?.slice(1);
    const taken = groups?.flatMap((group) =>
      group ? [...words.keys()].slice(wordAt(group[0]), wordAt(group[1]) + 1) : [],
    );
    if (taken) return { ...operator, taken: new Set(taken.filter((at) => !joinsDates(at))) };
  }
  return /\p{L} - \p{L}/u.test(text) ? { operation: 'difference', taken: new Set() } : undefined;
}

const OF_TWO_PLACES = new RegExp(
  either(
    '(?<!output |poverty |gender |wage |pay )gap between ',
    '(?:gdp|capita|population) relative to ',
    'what (?:percent|percentage|share|fraction) of ',
  ),
);

/** The whole of a share is another place: "as a percent of US GDP". */
function isShareOfOther({ spans, words }: Request): boolean {
  const [one, other] = spans.filter(({ facts }) => facts.places) as [Span, Span];
  const lead = words.slice(one.to, other.from).map(({ word }) => word);
  const codesOf = ({ facts }: Span): string | undefined => facts.places?.flatMap(({ codes }) => codes).join();
  return (
    /\b(?:percent|percentage|share|fraction|proportion) of(?: the)?$/.test(lead.join(' ')) &&
    codesOf(one) !== codesOf(other)
  );
}

/** Between two places, "gap" is no output gap, and "what percent of" no growth rate. */
export const setsApart = (request: Request): boolean =>
  request.spans.filter(({ facts }) => facts.places).length === 2 &&
  (OF_TWO_PLACES.test(lineOf(request.words, request.today).text) || isShareOfOther(request));
