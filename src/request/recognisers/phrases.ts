// Rules that join neighbouring tags. In a pattern, `<kind>` is a tag, `a|b_c` a choice of words, `?` optional, and `^` and `$` the ends.
import type { Length } from '../../series/lags.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { type Quantity, type Sense, type Tag, type TagKind, type TagOf, tagOf } from '../tags.js';

/** The first tag of each kind among a rule's parts. */
type Parts = { [Kind in TagKind]: TagOf<Kind> };

/** `own` are the tags of the parts that mean something by themselves. */
export type Rule = [pattern: string, build: (parts: Parts, own: Tag[], words: string[]) => Tag[] | Sense | undefined];

const MOST_COUNTED = 100;
const LEAD = 'in|expressed_in|by_how_many|how_many|by_what';
const AGAINST = 'than|than_it_was|than_they_were|vs|versus|against|compared_with|compared_to|compare_with|compare_to';
const ASKING = 'which|what|in_which|in_what|on_which|on_what';

const MULTIPLE: Sense = { tags: [{ kind: 'operator', name: 'multiple' }], firm: true };
const FED = 'fed|fomc|federal_reserve';

const isCount = ({ value, scaled, inPercent }: Quantity, most = 999): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most && !scaled && !inPercent;
const isYear = ({ digits = '' }: TagOf<'number'>): boolean => /^(?:19|20)\d\d$/.test(digits);
const levelOf = ({ value, scaled, inPercent }: Quantity): Quantity => ({ value, scaled, inPercent });

const smoothing = (length: Length): Tag[] | undefined =>
  length.count > 1 ? [{ kind: 'smoothing', length }] : undefined;
const stepOf = ({ time }: Parts): Tag => ({ kind: 'step', unit: time.unit });

/** "3-month change". A number of years before a movement is a maturity. */
function lagged({ length: { length } }: Parts, own: Tag[]): Tag[] | undefined {
  const { count, unit = 'daily' } = length;
  if (unit === 'annual') return undefined;
  const isYearly = unit === 'monthly' && count === 12;
  return [
    { kind: 'basis', unit: isYearly ? 'annual' : unit, length: count === 1 || isYearly ? undefined : length },
    ...own,
  ];
}

/** "Fell more than 2%" is the size of a move, where "fell below 2%" is a level. */
const isOfSize = (words: string[]): boolean => words.some((word) => /^(?:than|least|most)$/.test(word));

function threshold({ side, number, goes }: Parts, _: Tag[], words: string[]): Tag[] | undefined {
  const [word] = words;
  // "Over 2020" is a period.
  if ((isYear(number) && (word === 'over' || word === 'at')) || number.ofLength || (goes && isOfSize(words)))
    return undefined;
  const isCounted = word === 'top' && isCount(number, MOST_COUNTED);
  return isCounted
    ? undefined
    : [
        {
          kind: 'threshold',
          relation: side.relation,
          level: levelOf(number),
          event: side.event ?? (goes ? true : undefined),
        },
      ];
}

const counted = ({ number, extreme }: Parts, own: Tag[]): Tag[] | undefined =>
  isCount(number, MOST_COUNTED)
    ? own.map((tag) => (tag === extreme ? { ...extreme, count: number.value } : tag))
    : undefined;

const LENGTHS: Rule[] = [
  [
    '<number> <time>',
    ({ number, time }) =>
      isCount(number) ? [{ kind: 'length', length: { count: number.value, unit: time.unit } }] : undefined,
  ],
  ['<number> period|point <moving>', ({ number }) => smoothing({ count: number.value })],
  ['<number> mma', ({ number }) => smoothing({ count: number.value, unit: 'monthly' })],
  ['<number> dma', ({ number }) => smoothing({ count: number.value })],
  ['<number> ma|sma', ({ number }) => (number.value <= 250 ? smoothing({ count: number.value }) : undefined)],
  ['<length> <moving>', ({ length }) => smoothing(length.length)],
  ['<moving> over|of? <length>', ({ length }) => smoothing(length.length)],
  ['rolling|trailing|moving <length> average|avg|mean', ({ length }) => smoothing(length.length)],
  ['<length> average|avg', ({ length: { length } }) => (length.unit === 'annual' ? undefined : smoothing(length))],
  [
    '50_day|100_day|200_day',
    (_, __, [count]) => ({ tags: smoothing({ count: Number(count), unit: 'daily' }) as Tag[], yielding: true }),
  ],
  [
    '<number> and|& <smoothing>',
    ({ number, smoothing: { length } }, own) =>
      isCount(number, 250) ? [...(smoothing({ ...length, count: number.value }) ?? []), ...own] : undefined,
  ],
  [
    '<length> and|&? <smoothing>',
    ({ length: { length }, smoothing: other }, own) =>
      length.unit === other.length.unit ? [...(smoothing(length) ?? []), ...own] : undefined,
  ],
];

const CHANGES: Rule[] = [
  ['percent|pct|percentage <move>', (_, own) => [...own, { kind: 'measure', unit: 'percent' }]],
  [
    'percent|pct|percentage difference',
    () => [
      { kind: 'move', manner: 'change' },
      { kind: 'measure', unit: 'percent' },
    ],
  ],
  ['point|pts <move>', (_, own) => [...own, { kind: 'measure', unit: 'points' }]],
  ['<move> in dollar|usd', (_, own) => [...own, { kind: 'measure', unit: 'points' }]],
  [
    '<time> over|on|to <time>',
    ({ time }, _, words) => (words[0]?.[0] === words.at(-1)?.[0] ? [{ kind: 'basis', unit: time.unit }] : undefined),
  ],
  [`from|on|over|${AGAINST} the? previous|prior|preceding <time>`, ({ time }) => [{ kind: 'basis', unit: time.unit }]],
  ['from|on|over a|the? year ago|earlier|before', () => [{ kind: 'basis', unit: 'annual' }]],
  [`from|${AGAINST} <length> ago|earlier|before`, ({ length }) => [{ kind: 'ago', length: length.length }]],
  [
    `from|${AGAINST} a|an <time> ago|earlier|before`,
    ({ time }) => [{ kind: 'ago', length: { count: 1, unit: time.unit } }],
  ],
  [
    '<frequency> <move>',
    ({ frequency: { unit } }, own) => [{ kind: 'basis', unit, yearly: unit === 'annual' || undefined }, ...own],
  ],
  [
    'annual percent|percentage change',
    () => [
      { kind: 'basis', unit: 'annual' },
      { kind: 'move', manner: 'rate' },
    ],
  ],
  ['annual percent|percentage', () => [{ kind: 'basis', unit: 'annual' }]],
  [
    'single|one_year? <time> <move>',
    ({ time }, own, [word]) => (word === 'single' ? [{ kind: 'basis', unit: time.unit }, ...own] : undefined),
  ],
  ['<length> <move>', lagged],
  ['<length> <annualized>', lagged],
  ['<annualized> <length>', (parts, own) => (parts.length.length.count > 1 ? lagged(parts, own) : undefined)],
  [
    'per|a <time>',
    ({ time }, _, words) =>
      (words[1] as string).length > 2 ? { tags: [{ kind: 'per', unit: time.unit }], yielding: true } : undefined,
  ],
  ['in_a|in_a_single|in_one <time>', ({ time }) => [{ kind: 'basis', unit: time.unit }]],
  ['in? any <time>', (parts) => [{ kind: 'ever' }, stepOf(parts)]],
  // The Fed moves its target, which the effective rate only follows.
  [
    `${FED} <order>? raise|raised|hike|hiked|cut|lower|lowered interest? rate`,
    (_, own, words) => ({
      tags: [...own, { kind: 'move', manner: 'change', falls: /cut|lower/.test(words.join()) || undefined }],
      subject: ['fedfunds', 'target'],
    }),
  ],
  ['how_much inflation', () => ({ tags: [{ kind: 'whole' }], adds: ['inflation'], firm: true })],
  ['<summary> <basis>', ({ summary }, own) => (summary.name === 'median' ? { tags: own, firm: true } : undefined)],
];

const LEVELS: Rule[] = [
  ['<goes>? <side> the? <number> dollar|usd|point|mark|level?', threshold],
  // Any verb that falls may fall below a level.
  [
    '<move> below|under|beneath <number>',
    ({ move, number }) =>
      move.falls && !move.plural && !number.ofLength
        ? [{ kind: 'threshold', relation: '<', level: levelOf(number), event: true }]
        : undefined,
  ],
  [
    '<move> above <number>',
    ({ move, number }) =>
      move.manner === 'rose' && !move.plural && !number.ofLength
        ? [{ kind: 'threshold', relation: '>', level: levelOf(number), event: true }]
        : undefined,
  ],
  [
    '<goes> past|through <number>',
    ({ number }) =>
      isYear(number) ? undefined : [{ kind: 'threshold', relation: 'reach', level: levelOf(number), event: true }],
  ],
  ['<goes> <threshold>', ({ threshold: own }, _, words) => (isOfSize(words) ? undefined : [{ ...own, event: true }])],
  [
    'at? <number> or higher|more|above',
    ({ number }) => (number.inPercent ? [{ kind: 'threshold', relation: '>=', level: levelOf(number) }] : undefined),
  ],
  [
    'at? <number> or lower|less|below',
    ({ number }) => (number.inPercent ? [{ kind: 'threshold', relation: '<=', level: levelOf(number) }] : undefined),
  ],
  [
    '<goes>? <side> parity',
    ({ side }) => [{ kind: 'threshold', relation: side.relation, level: { value: 1 }, event: true }],
  ],
  [
    'was|is|were|at|by|of|about|around|really <number>',
    ({ number }) => (number.inPercent ? [{ kind: 'claim', level: levelOf(number) }] : undefined),
  ],
  [
    '<move|summary|comparative> by|about|around? <number>',
    // "Average 3m" is of a bill.
    ({ number }, own, [word]) =>
      number.inPercent || (number.scaled && !/^(?:avg|average|mean)$/.test(word ?? ''))
        ? [...own, { kind: 'claim', level: levelOf(number) }]
        : undefined,
  ],
  [
    'top|bottom|highest|lowest|richest|poorest <number>',
    ({ number }) => (number.inPercent ? [{ kind: 'name' }] : undefined),
  ],
  [
    `<side> the? ${FED} 2_percent? inflation? target`,
    ({ side: { relation } }) => ({
      tags: [{ kind: 'threshold', relation, level: { value: 2, inPercent: true } }],
      adds: ['inflation'],
      assumption: "The Fed's target is 2%, which it measures by PCE inflation.",
    }),
  ],
  [`${LEAD} <measure>`, (_, own) => own],
  ['by? how_many dollar', () => ({ tags: [{ kind: 'measure', unit: 'dollars' }] })],
];

const COUNTS: Rule[] = [
  [
    'top|bottom <number>',
    ({ number }, _, [word]) =>
      isCount(number, MOST_COUNTED)
        ? [{ kind: 'extreme', end: word === 'top' ? 'highest' : 'lowest', count: number.value }]
        : undefined,
  ],
  ['^|the|me|list|show|which|what|are <number> <extreme>', counted],
  [
    '^|the|me|list|show|which|what|are <number> <places>',
    ({ number, places }) => (isCount(number, MOST_COUNTED) ? [{ ...places, count: number.value }] : undefined),
  ],
  [
    'the|which|what <number> us? state',
    ({ number }) => (isCount(number, 50) ? [{ kind: 'places', sort: 'states', count: number.value }] : undefined),
  ],
  ['<number> st|nd|rd|th', ({ number }) => [{ kind: 'ordinal', nth: number.value }]],
  [
    '<ordinal> <extreme>',
    ({ ordinal: { nth }, extreme }, own) =>
      nth > 1 && !extreme.count ? own.map((tag) => (tag === extreme ? { ...extreme, nth } : tag)) : undefined,
  ],
  [
    'number|no <number> economy|country',
    ({ number }) => ({ tags: [{ kind: 'extreme', end: 'highest', nth: number.value }], subject: ['economy'] }),
  ],
  [
    '<extreme> us? state',
    ({ extreme }, own) => (extreme.count ? [...own, { kind: 'places', sort: 'states' }] : undefined),
  ],
  [
    '<extreme> single? <time>',
    (parts, own, words) => ((words.at(-1) as string).length > 2 ? [...own, stepOf(parts)] : undefined),
  ],
  [
    '<frequency> <extreme>',
    ({ frequency: { unit }, extreme }, own) =>
      extreme.inTime && unit !== 'daily' ? [...own, { kind: 'group', group: PERIOD_NAMES[unit] }] : undefined,
  ],
  ['by|per|all|every|each|which|what <places>', (_, own) => own],
  ['<places> in_the_world', (_, own) => own],
  [`${ASKING} <time>`, (parts) => [{ kind: 'when' }, stepOf(parts)]],
  ['the|its <time> in_which|on_which|when|that|with|it', (parts) => [{ kind: 'when' }, stepOf(parts)]],
  ['the_first|first <time>', (parts) => [{ kind: 'order', which: 'first' }, stepOf(parts)]],
  [
    'last|most_recent|latest <time> in_which|when|that|with|where',
    (parts) => [{ kind: 'order', which: 'last' }, stepOf(parts)],
  ],
  ['<streak> of? <time>', (parts, own) => [...own, stepOf(parts)]],
  ['<time> in_a_row|running', (parts) => [{ kind: 'streak' }, stepOf(parts)]],
  ['how_many|number_of|number|no_of|count_of|count_the <time>', (parts) => [{ kind: 'tally' }, stepOf(parts)]],
  ['how_many|number_of us? state', () => [{ kind: 'tally' }, { kind: 'places', sort: 'states' }]],
  ['how_many|number_of <places>', (_, own) => [{ kind: 'tally' }, ...own]],
  [
    'what? percent|percentage|share|fraction of the? <time>',
    (parts) => (parts.time.plural ? [{ kind: 'tally', share: true }, stepOf(parts)] : undefined),
  ],
  ['what? percent|percentage|share|fraction of the? time', () => [{ kind: 'tally', share: true }]],
  ['how_many|number_of <streak>', (_, own) => own],
  [
    '^ <time>',
    (parts) => (parts.time.plural ? { tags: [{ kind: 'tally' }, stepOf(parts)], yielding: true } : undefined),
  ],
  ['in? trading_day|business_day', () => [{ kind: 'step', unit: 'daily' }]],
  ['how_many_time <comparative>', () => MULTIPLE],
  ['how_many_time as_large|as_big|as_high|as_much|the_size', () => MULTIPLE],
  ['^ is|was|are|were|did|has|have|doe|do', () => [{ kind: 'yesOrNo' }]],
  ['whether|if|true_that|still', () => [{ kind: 'yesOrNo' }]],
];

/** A later rule may use what an earlier one has made. */
export const RULES: Rule[] = [...LENGTHS, ...CHANGES, ...LEVELS, ...COUNTS];

export const partsOf = (tags: Tag[]): Parts =>
  new Proxy({} as Parts, { get: (_, kind) => tagOf(tags, kind as TagKind) });
