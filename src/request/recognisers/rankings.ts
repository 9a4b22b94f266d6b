import type { Facts } from '../facts.js';
import { oneOf } from '../lexicon/patterns.js';
import { isWithinUS } from '../places/area.js';
import { COUNT, countOf, frequencyOf } from './numbers.js';
import { recognisePlaces } from './places.js';
import { type Line, type Recogniser, rule } from './rule.js';

type Extreme = NonNullable<Facts['extremes']>[number];

const SUPERLATIVES: [Extreme, string][] = [
  ['highest', 'highest|largest|biggest|most|fastest|greatest|longest|strongest|steepest|sharpest|widest'],
  ['lowest', 'lowest|smallest|least|fewest|slowest|shortest|weakest|tightest|narrowest|flattest'],
  ['best', 'best'],
  ['worst', 'worst'],
];
const NTHS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const NTH = `(?:${NTHS.join('|')}|\\d{1,3} (?:st|nd|rd|th))`;
const UNIT = '(year|quarter|month|week|day)';
const PLURAL_UNIT = new RegExp(`^${UNIT}s$`, 'i');
const COUNTRY = '(?:country|nation)';

/** A count of places, and no part of a name such as "Nikkei 225". */
const HOW_MANY = `(?<=^|(?:the|me|list|show|which|what|are) )(${COUNT}) `;

const numberOf = (text: string | undefined): number | undefined => (text && countOf(text)) || undefined;
const nthOf = (text: string | undefined): number | undefined =>
  text ? NTHS.indexOf(text) + 1 || Number.parseInt(text, 10) : undefined;

const inTime = (extreme: Extreme, more: Partial<Facts> = {}): Partial<Facts> => ({
  extremes: [extreme],
  inTime: true,
  ...more,
});

const OCCASION_WORD = oneOf(
  '\\w+est|most|least|best|worst|peak|peaked|trough|bottom(?:ed)?|max|maximum|min|minimum|high|low|ath',
  'record|first|last|hit|reach\\w*|overt\\w+|surpass\\w*|cross\\w*|exceed\\w*|top\\w*|above|below|over',
  'under|pass\\w*|bre?[oa]ke?|negative|positive|inver\\w+',
);
const ASKS_OCCASION = new RegExp(`(?<![^ ])${OCCASION_WORD} `);
const ofOccasion = (facts: Partial<Facts>, { text }: Line): Partial<Facts> | undefined =>
  ASKS_OCCASION.test(text) ? facts : undefined;

/** Extremes, among dates or among places. */
const hasSuperlative = ({ text }: Line): boolean =>
  /(?<![^ ])(?:\w{3,}est|most|least|best|worst) /.test(text.replace(/(?:inter|lat|new)est /g, ''));

export const RANKINGS: Recogniser[] = [
  rule('place', '(?:which|what) central bank', (_, line) =>
    hasSuperlative(line) ? { everyCountry: true, adds: ['centralbank'] } : undefined,
  ),
  // In "which G7 country", the group takes the word that asks for a ranking.
  rule('place', `(?:which|what)(?= (?:\\S+ ){1,3}(?:${COUNTRY}|member) (?:ha[sd]|is|was|saw|grew) )`, (_, line) =>
    hasSuperlative(line) && !/^what (?:is|was|year|month) /.test(line.text) ? { everyCountry: true } : undefined,
  ),
  // "Which of France, Italy and Spain grew the most" ranks those.
  rule('place', '^which(?: of)?(?! (?:year|quarter|month|week|day|date) )', (_, line) => {
    const places = hasSuperlative(line) ? recognisePlaces(line).flatMap(({ facts }) => facts.places ?? []) : [];
    return places.length > 1 && !places.some(({ codes }) => codes.some(isWithinUS))
      ? { everyCountry: true }
      : undefined;
  }),
  rule('place', '^where(?= (?:is|was|are|were) )', (_, line) => {
    if (!hasSuperlative(line)) return undefined;
    return / in (?:the us|the usa|the united state|america) /.test(line.text)
      ? { everyState: true }
      : { everyCountry: true };
  }),
  rule(
    'place',
    '(?:which|what) (?:us )?(?:city|metro|county|region|industry|sector|occupation|job|group|stock|company|currency|commodity|coin)',
    (_, line) =>
      hasSuperlative(line) && !/ or /.test(line.text)
        ? { problem: 'Only countries and US states are ranked. Name the ones to compare.', firm: true }
        : undefined,
  ),
  rule('transform', '(?<!target |fund )(?:trading |price )?range(?! (?:upper|lower))', {
    extremes: ['highest', 'lowest'],
    inTime: true,
  }),
  rule('filler', '(?<=how much (?:\\S+ ){1,3}(?:doe|do|did) (?:\\S+ ){1,4})(?:have|hold|own)', { held: true }),
  rule(
    'transform',
    '(?<=where (?:doe|do|did) (?:\\S+ ){1,4})(?:stand|sit|place|come)(?= (?:\\S+ )*?(?:globally|world|worldwide|among|internationally) )',
    { ranked: true },
  ),
  rule('transform', 'what (?:number|place|position|spot)(?= (?:is|was|doe|did) )', { ranked: true }),
  rule('filler', '(?<=what (?:place|position|rank|spot) (?:doe|do|did) (?:\\S+ ){1,4})(?:hold|have|occupy|take)', {}),
  rule('transform', '(?<=the )record(?= (?:number|level|amount) of )', inTime('highest', { ever: true })),
  rule('transform', 'how bad(?= (?:did|has|have) .* (?:get|got|gotten) )', inTime('worst')),
  rule('place', `(export|import)(?:er|ing ${COUNTRY})`, ([trade = '']) => ({ everyCountry: true, adds: [trade] })),
  rule('place', `emitter|polluter|emitting ${COUNTRY}`, (_, { text }) =>
    /capita/.test(text) ? undefined : { everyCountry: true, adds: ['co2', 'emission'] },
  ),
  rule('transform', '(top|bottom) (\\d{1,2}) (?:us )?state', ([end, count]) => ({
    everyState: true,
    extremes: [end === 'top' ? 'highest' : 'lowest'],
    top: numberOf(count),
  })),
  rule('transform', '(most|least) (?:expensive|costly)|(cheap)est|priciest', ([end, cheap]) => ({
    extremes: [end === 'least' || cheap ? 'lowest' : 'highest'],
    adds: ['price'],
  })),
  rule('filler', '(?:richer|poorer|wealthier)(?: than)?', { subject: ['gdp', 'capita'] }),
  rule('filler', 'how (?:rich|wealthy|poor)', { subject: ['gdp', 'capita'] }),
  rule(
    'transform',
    `(?:and )?the ${UNIT} (?:(?:in|on) which|when|that|with|of(?= (?:the|its) ))`,
    ([unit = ''], line) => ofOccasion({ when: true, inTime: true, by: frequencyOf(unit) }, line),
  ),
  rule('transform', `(?:${HOW_MANY})?(rich|wealthi|poor)est`, ([count, end]) => ({
    top: numberOf(count),
    extremes: [end === 'poor' ? 'lowest' : 'highest'],
    everyCountry: true,
    subject: ['gdp', 'capita'],
  })),
  rule('transform', 'deepest', (_, { text }) =>
    /drawdown|inver|fall|drop|decline/.test(text)
      ? { extremes: [/inver/.test(text) ? 'lowest' : 'highest'], inTime: true }
      : undefined,
  ),
  rule('place', '^who(?= (?:ha[sd]|is|was) the )', { everyCountry: true }),
  rule(
    'filler',
    '(?<!^)who|^who(?= (?:ha[sd]|grew|did) )',
    (_, { words }, from) => (/[,.?]/.test(words[from]?.gap ?? '') ? undefined : {}),
    true,
  ),
  rule(
    'filler',
    'reach|reached|hit|touch|touched|attained|achieved|suffered|(?<=(?:ha[sd]|ever) )set',
    (_, { text }) => (/(?<![^ ])when (?!.*(?:est|peak|high|low) )/.test(text) ? undefined : {}),
  ),
  rule('filler', `${UNIT}(?= $)`, (_, line, from) =>
    /[(,] ?$/.test(line.words[from]?.gap ?? '') ? ofOccasion({}, line) : undefined,
  ),
  rule('transform', '(?:(?:hit|reach|reached) )?(?:(?:its|a|the) )?(?:peak|peaked|topped out)', inTime('highest')),
  rule('transform', 'trough|bottomed(?: out)?|bottom out|low point', inTime('lowest')),
  rule('transform', '(?:record|all time) high(?:est)?|ath|high point', (_, { text }) =>
    inTime('highest', { ever: /point/.test(text) ? undefined : true }),
  ),
  rule('transform', '(?:record|all time) low(?:est)?|atl', inTime('lowest', { ever: true })),
  rule(
    'transform',
    'max|maximum|high(?! (?:income|school|tech|yield|grade|frequency))|(?<!^)hi(?! there)',
    (_, { words }, from) =>
      words[from - 1]?.word === 'how' || (from === 0 && words[0]?.word === 'high' && words[1]?.word !== 'and')
        ? undefined
        : inTime('highest'),
  ),
  rule('transform', 'min|minimum|low(?! (?:income|wage))|lo', (_, { words }, from) =>
    words[from - 1]?.word === 'how' || (from === 0 && words[0]?.word === 'low' && words[1]?.word !== 'and')
      ? undefined
      : inTime('lowest'),
  ),
  rule(
    'transform',
    'how (high|low)(?= (?:did|has|have) .* (?:get|go|got|gotten|gone|climb|rise|fall|drop|sink|reach|close|trade|run|peak) | .* (?:got|went|climbed|rose|fell|dropped|sank) )',
    ([end]) => inTime(end === 'high' ? 'highest' : 'lowest'),
  ),
  rule('transform', '^(?:the )?fastest(?= (?:growing|shrinking) (?:population|gdp) (?:in \\d+ )?$)', {
    extremes: ['highest'],
    everyCountry: true,
    unit: 'percent',
  }),
  rule('transform', `(?:(?:in|on) )?(?:which|what) ${UNIT}`, ([unit = ''], line, from) => {
    const isPlural = line.words.slice(from, from + 3).some(({ typed }) => PLURAL_UNIT.test(typed));
    if (isPlural && !hasSuperlative(line))
      return ofOccasion(
        { problem: 'Occasions are not listed. Ask how many there were, or for the first or the last.' },
        line,
      );
    return ofOccasion({ when: true, inTime: true, by: frequencyOf(unit) }, line);
  }),
  rule(
    'transform',
    `(?:and )?(?:the|its) (?:date|${UNIT})(?: (?:on|in) which| when| that)?(?: it)?(?: was)?(?: (?:reached|occurred|happened|set))|when(?: it| that)?(?: (?:occurred|happened|was reached))?|(?:on )?(?:which|what|the|its) date`,
    (_, line) => ofOccasion({ when: true, inTime: true }, line),
  ),
  rule('transform', '(?:has |have )?ever(?: been| recorded| seen)?|on record|in history|of all time', (_, line) =>
    ofOccasion({ ever: true, inTime: true }, line),
  ),
  rule(
    'transform',
    `(top|bottom)(?: (${COUNT}))?(?! \\d| percent)( ${COUNTRY})?`,
    ([end, count, countries], { text }) => ({
      everyCountry: countries ? true : undefined,
      extremes: [end === 'top' ? 'highest' : 'lowest'],
      top: numberOf(count),
      inTime: !count && text.startsWith('when ') ? true : undefined,
    }),
  ),
  ...SUPERLATIVES.flatMap(([extreme, words]) => [
    rule('transform', `(?:${HOW_MANY}|(${NTH}) )?(?:${words})`, ([count, nth], { words }, from) => ({
      extremes: [extreme],
      everyCountry:
        words
          .slice(from + 1, from + 5)
          .some(
            ({ word }, at, next) => word === 'economy' && next[at - 1]?.word !== 'the' && next[at - 1]?.word !== 'us',
          ) || undefined,
      top: numberOf(count),
      nth: nthOf(nth),
    })),
    rule('transform', `(?:${words}) (?:single |trading |calendar )?${UNIT}(?! (?:over|on|to) )`, ([unit = '']) =>
      inTime(extreme, { by: frequencyOf(unit) }),
    ),
  ]),
  rule('transform', '(?:number|no) (\\d{1,2})(?= economy| country)', ([nth]) => ({
    extremes: ['highest'],
    nth: Number(nth),
  })),
  rule(
    'place',
    `(?:${HOW_MANY})?(?:(?:by|per|all|every|each) )?(?:${COUNTRY}|member (?:state|country)|member)(?: in the world)?`,
    ([count]) => ({ everyCountry: true, top: numberOf(count) }),
    true,
  ),
  rule(
    'filler',
    `the ${COUNTRY}(?! (?:with|that|which|where|having))`,
    (_, { words }, from) => (/(?:ies|ns)$/i.test(words[from + 1]?.typed ?? '') ? undefined : {}),
    true,
  ),
  rule(
    'transform',
    `${HOW_MANY.trim()}(?= (?:\\S+ ){0,3}(?:${COUNTRY}|economy|member|state) (?:with|that|had|have) )`,
    ([count]) => ({ top: numberOf(count) }),
  ),
  rule('period', '(?<=[a-z\\d] )last(?= $)', (_, { text }) =>
    /^(?:when|how long) /.test(text) ? undefined : { latest: true },
  ),
  rule('place', `(?:which|what) ${COUNTRY}`, { everyCountry: true }),
  rule(
    'place',
    `(?:(${COUNT}) )?(?:(?:by|per|all|every|each|which|what|among|across) )(?:50 )?(?:us )?state|(?:(${COUNT}) )?(?:us )?state(?= with| by| ranked)`,
    ([a, b]) => ({ everyState: true, top: numberOf(a ?? b) }),
  ),
  rule(
    'transform',
    'ranking|ranked|rank|(?:its |the )?position(?! in)',
    (_, { text }) => (/rank/.test(text) ? { ranked: true } : undefined),
    true,
  ),
];
