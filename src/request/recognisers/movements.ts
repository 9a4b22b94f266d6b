import { fromTurningPoint } from '../dates/turning-points.js';
import type { Facts } from '../facts.js';
import { either, inTurn, oneOf } from '../lexicon/patterns.js';
import { COUNT, countOf, frequencyOf, PERCENT, TIME_UNIT } from './numbers.js';
import { type Recogniser, rule } from './rule.js';

export const GROWS = 'grow|grew|grown|growing|expand|expanded|expanding';
export const RISES = either(
  'rise|risen|rising|rose|increase|increased|increasing|appreciation|appreciated?',
  '(?:gone|went|go|going|goe) up|climb|climbed|jump|jumped|surged?|soar(?:ed)?|rall(?:y|ied)|spiked?',
  'strengthen(?:ed)?|skyrocket(?:ed)?|shot up|tick(?:ed)? up|rebound(?:ed)?|recovered',
  'advanced?(?= (?:in|from|between|since|during|over) )|picked up|accelerated?|accelerating|doubled',
  'tripled',
);
export const FALLS = either(
  'fall|fell|fallen|falling|drop|dropped|dropping(?! the)|declined?|declining|decreased?|decreasing',
  'shrink|shrinking|shrank|shrunk|(?<=(?:gdp|economy|output) )contract|contracted|contraction|collapsed?',
  'plunged?|crash(?:ed)?|slid|slide|slump(?:ed)?|plummet(?:ed)?|dip|dipped|weaken(?:ed)?|eased|cool',
  'cooled|tanked?|slip|slipped|retreat(?:ed)?|slow|slowed|slowing|cooling|easing|halved|reduction',
  'reduced|sank|sink|tumbled?|depreciated?|depreciation|(?:gone|went|go|going|goe|come|came) down',
);
const SHIFTS = either(
  '(?:net )?change|changed|chg|delta|first difference|gain|gained|move|moved|shift|shifted|swing',
  'widen(?:ed)?|narrow(?:ed)?|improved?|improvement|worsen(?:ed)?|steepen(?:ed)?|flatten(?:ed)?|movement',
  'variation',
);
const RETURNS = '(?:price )?(?:return|returned)|perf|perform|performed';

/** Any word for a movement, for a transform to take along: "year-over-year change". */
export const MOVEMENT = `(?:${PERCENT} )?(?:growth|${GROWS}|${RISES}|${SHIFTS}|return|rate of (?:change|increase))(?: rate)?`;

const moving = (implies: Facts['implies'], more: Partial<Facts> = {}): Partial<Facts> => ({
  moves: true,
  implies,
  ...more,
});

function movingSince(count: string, unit: string): Partial<Facts> {
  const ago = { count: /^an?$/.test(count) ? 1 : countOf(count), unit: frequencyOf(unit) };
  return moving(ago.count === 1 && ago.unit === 'annual' ? 'yoy' : undefined, { ago });
}

const COMPARED =
  'higher|lower|up|down|more|less|bigger|smaller|larger|better|worse|cheaper|stronger|weaker|different|more expensive|less expensive';
const AGO = `(?:${COMPARED}|above|below)(?: now| today)? (?:than|from|on|vs|compared (?:with|to)) (?:it (?:was|were) |they were )?(an?|${COUNT}) (${TIME_UNIT}) (?:ago|earlier|before)`;

const SPANS_YEARS =
  /(?<![^ ])(?:since|between|under|during the|\d{3}0 s|from \S+ (?:\S+ )?to|(?:last|past) \S+ year|decade|\d{4} (?:to |through )?-?\d{4}) /;
const BETWEEN_YEARS =
  /(?<![^ ])(?:\d{4} (?:to |through |-)\d{4}|between \d{4} and \d{4}|(?:last|past) (?:\S+ year|decade)) /;
const OF_EACH_YEAR =
  /(?<![^ ])(?:(?!interest)\w+est|average|avg|mean|median|each|every|by year|quarterly|monthly|yoy|chart|plot|graph|when|many) /;
/** A rise today is the day's, and not the year's. */
const IS_OF_TODAY =
  /^(?!.*(?:since|from|than|ago|\d{4}|rising|increasing) ).*(?<![^ ])(?:today|this morning|overnight) /;
const WHOLE_RISE = moving('cumulative', { cumulative: true });

export const MOVEMENTS: Recogniser[] = [
  // Over some years, these ask for the whole rise and not for the latest rate.
  rule(
    'transform',
    '(?:how much|total|overall)(?= (?:us |cpi |core |food |price )*inflation (?!rate))',
    (_, { text }) =>
      (SPANS_YEARS.test(text) || /\btotal .*\d{4} and \d{4} /.test(text)) &&
      !/ inflation (?:\S+ ){0,2}(?:fall|fell|fallen|drop|rise|rose|risen|change)/.test(text)
        ? WHOLE_RISE
        : undefined,
  ),
  rule('transform', 'growth(?! rate)', (_, { text }) =>
    SPANS_YEARS.test(text) &&
    /(?<![^ ])(?:between|how much|total|overall) /.test(text) &&
    !/(?:average|avg|mean|annual|yearly|quarterly|monthly|chart|plot|graph|est|low|high|peak|negative|yoy|many|chang\w+|f[ae]ll\w*|slow\w*) /.test(
      text,
    )
      ? { ...WHOLE_RISE, grows: true }
      : undefined,
  ),
  // "The lowest it fell" is a level.
  rule(
    'filler',
    '(?<=(?:highest|lowest) (?:\\S+ ){0,8})(?:fell|fallen|dropped|sank|rose|risen|climbed|(?:fall|drop|rise|climb) to)',
    {},
  ),
  rule(
    'filler',
    '(?<=how (?:high|low) (?:\\S+ ){2,12})(?:climb|climbed|rise|rose|fall|fell|drop|dropped|sink|sank)',
    {},
  ),
  // A run of job growth is of gains from one month to the next.
  rule('transform', '(?<=(?:straight|consecutive) month of (?:job|payroll|employment) )growth', moving('movement')),
  rule('transform', `(?<=how many (?:dollar|people) (?:\\S+ ){1,8})(?:${GROWS})`, moving('movement')),
  // Whether a rate of growth is rising is not told by the rate alone.
  rule(
    'transform',
    inTurn(
      '(?<=^is (?:[a-z]+ ){0,4}(?:growth|inflation) (?:rate )?(?:still )?)',
      oneOf(
        'accelerating|rising|increasing|going up|picking up',
        'slowing(?: down)?|cooling|easing|falling|going down',
        'coming down',
      ),
      '(?= $)',
    ),
    { ...movingSince('a', 'year'), implies: 'movement', assumption: 'It is compared with the rate a year before.' },
  ),
  rule('transform', `(?:how fast|${GROWS})(?: rate)?`, moving('growth', { grows: true })),
  rule('transform', `(?:rate of )?(?:${RISES})(?: rate)?`, (_, { text }) =>
    moving(IS_OF_TODAY.test(text) ? 'movement' : 'growth'),
  ),
  rule('transform', `${PERCENT} (?:${RISES}|gain|move)`, moving('growth', { unit: 'percent' })),
  rule('transform', `${PERCENT} (?:${FALLS}|loss)`, moving('pct_change', { unit: 'percent', falls: true })),
  rule('transform', `dollar (?:${SHIFTS}|${RISES})`, (_, { words }, from) =>
    from > 1 && words[from]?.typed === '$' ? moving('movement', { unit: 'points' }) : undefined,
  ),
  rule(
    'transform',
    '(?<=^|the )dollar (?:change|increase)(?= (?:in|of) [a-z])',
    moving('movement', { unit: 'points' }),
  ),
  rule('transform', `(?:by )?how many dollar(?= (?:\\S+ )*(?:${COMPARED}|${MOVEMENT}|${FALLS}) )`, { unit: 'points' }),
  rule('filler', `how (?:large|big)(?= (?:was|is|were) the (?:\\S+ ){0,4}(?:${MOVEMENT}|${FALLS}) )`, {}),
  rule('transform', '(?<=(?:in|during) the \\d{4} )(?:stock market |market )?crash', { statistics: ['drawdown'] }),
  rule('transform', '(?<=^did (?:\\S+ ){1,6})(?:double|triple)(?! digit)', moving('growth')),
  rule('transform', FALLS, moving('movement', { falls: true })),
  rule('transform', SHIFTS, moving('movement')),
  rule('transform', `${PERCENT} (?:change|chg|difference)`, moving('pct_change', { unit: 'percent' })),
  rule('transform', `${PERCENT} growth`, moving('growth', { grows: true, unit: 'percent' })),
  rule('transform', '(?:net )?(?:add|added|adding|created|creation)', moving('movement', { endToEnd: true })),
  rule('transform', '(?:net )?(?:lost|lose|loss|losse|shed)', moving('movement', { endToEnd: true, falls: true })),
  rule(
    'transform',
    `(?:${RETURNS})(?= since| from| ytd| over)|(?<=ytd )return`,
    moving('cumulative', { unit: 'percent' }),
  ),
  rule('transform', RETURNS, moving('pct_change', { endToEnd: true, unit: 'percent' })),
  rule('transform', '(?<=ytd |year to date )percent|percent(?= ytd)', moving('cumulative', { unit: 'percent' })),
  rule(
    'transform',
    '(?:from|below|off|since|above|under|vs) (?:its |the |their )?(?:((?:19|20)\\d\\d) )?(?:all time |record )?(peak|high|ath|top|low|trough|bottom)(?! to )',
    ([year, point]) => fromTurningPoint(point, year && `${year}-01-01`, year && `${year}-12-31`),
  ),
  rule(
    'transform',
    '(?<!(?:average|avg|mean|compound|compounded) )(?:annual|yearly) (?:price )?return',
    moving('pct_change', { endToEnd: true, unit: 'percent', frequency: 'annual' }),
  ),
  rule(
    'transform',
    '(?<!^which (?:is|was) )(?:(?:get|got|getting|gotten|become) )?(?:more|less) (?:expensive|costly)(?! than [a-z]+ (?:ago|earlier))',
    moving('growth', { adds: ['price'] }),
  ),
  rule(
    'transform',
    '(?<=(?:how (?:much|far)|point|bps?) (?:\\S+ ){0,8})(?:raised?|hiked?|cut|lower(?:ed)?(?= (?:its|the|rate|interest) ))',
    // The Fed moves its target, which the effective rate only follows.
    (_, { text }) =>
      moving(
        'movement',
        / (?:the fed|fomc|federal reserve) (?!fund)/.test(text) && !/ (?:fund|19\d\d|200\d) /.test(text)
          ? { adds: ['target'] }
          : {},
      ),
  ),
  rule(
    'transform',
    `(?:${SHIFTS}|${RISES}|${FALLS}|${GROWS}) in (?:dollar|usd)(?: term)?|in dollar term(?=(?: \\S+)* (?:${MOVEMENT}|${FALLS}) )`,
    moving('movement', { unit: 'points' }),
  ),
  rule('unit', '(?<=average (?:\\S+ )?(?:increase|rise|gain|change) in (?:\\S+ ){1,5})in dollar', { unit: 'points' }),
  rule('filler', '(?<=^which (?:is|was) )(?:more|less) (?:expensive|costly)', {}),
  // Each of two periods has its own movement, and these words only set the two side by side.
  rule('filler', `(?<=(?:${GROWS}|${RISES}|${FALLS}) )(?:faster|slower)(?= in (?:\\S+ ){1,2}than )`, {}),
  rule('filler', 'fewer(?= (?:\\S+ ){1,3}(?:added|created) in (?:\\S+ ){1,2}than )', {}),
  rule(
    'transform',
    '(?:do|did|fared?) (?:better|worse)(?= in (?:\\S+ ){1,2}than (?:in )?\\d)',
    moving('movement', { endToEnd: true }),
  ),
  rule('filler', `(?:up|down)(?= (?:from|off|since) (?:its|the|their) )`, {}),
  rule(
    'filler',
    'deliver|delivered|generated?|produced?|earn|earned|make|made|post|posted|yield|yielded',
    (_, { text }) => (/(?<![^ ])(?:what|how much) (?:\S+ ){0,2}return (?:did|has|have) /.test(text) ? {} : undefined),
  ),
  rule('transform', '(?:up|down)(?= (?:by |about |over )?\\d+(?: \\.\\d+)? percent)', moving('movement')),
  rule(
    'transform',
    'from (?:its |the )?((?:19|20)\\d\\d) (?:peak|high|top) to (?:its |the )?((?:19|20)\\d\\d) (?:low|trough|bottom)',
    ([from, to]) => ({
      statistics: ['drawdown'],
      window: { start: `${from}-01-01`, end: `${to}-12-31` },
    }),
  ),
  rule(
    'transform',
    '(?<=^what (?:was|is|has been) (?:\\S+ ){0,5})(?:annual growth rate|growth rate(?= (?:of|in) ))',
    (_, { text }) =>
      / (?:from \S+ (?:\S+ )?to|between) /.test(text) &&
      !/(?:est|average|avg|mean|each|quarterly|monthly|yoy) /.test(text)
        ? { statistics: ['cagr'], moves: true, grows: true }
        : undefined,
  ),
  // One rate for a span of years is the compound one. "Rates", a chart or a frequency ask for each year's.
  rule('transform', '(?:annual|yearly) (?:growth rate|rate of growth)', (_, { text, words }) =>
    BETWEEN_YEARS.test(text) && !OF_EACH_YEAR.test(text) && !words.some(({ typed }) => /^rates$/i.test(typed))
      ? { statistics: ['cagr'], ...moving('yoy', { grows: true }) }
      : undefined,
  ),
  rule('transform', 'performance', { moves: true, implies: 'cumulative' }),
  rule('transform', '(?:risen|increased|gone up|climbed)(?= since)', moving('cumulative')),
  rule('transform', 'grown(?= since)', moving('cumulative', { grows: true })),
  rule('transform', '(?:cumulative|total|overall) growth', moving('cumulative', { cumulative: true, grows: true })),
  rule('transform', 'cumulative(?:ly)?|accumulated', moving('cumulative', { cumulative: true })),
  rule('transform', AGO, ([count = '', unit = '']) => movingSince(count, unit)),
  rule(
    'transform',
    'difference(?= in (?:[a-z]\\S* ){1,5}between (?:[a-z]+ )?\\d{4} and (?:[a-z]+ )?\\d{4} $)',
    (_, { text }) => (/ and .* between | vs /.test(text) ? undefined : moving('movement')),
  ),
  // Inflation is a change on the year already, so this is the change in it.
  rule(
    'transform',
    `(now |today )?(?:vs|versus|against|compared? (?:with|to)) (?:it was )?(an?|${COUNT}) (${TIME_UNIT}) (?:ago|earlier)`,
    ([now, count = '', unit = ''], { text }) =>
      now || /inflation |^how .* compare /.test(text) ? movingSince(count, unit) : undefined,
  ),
  // These compare two dates only where no other thing stands beside the first.
  rule(
    'transform',
    `(?:(?:finish|finished|close|closed|end|ended) )?(?:${COMPARED})(?: or (?:${COMPARED}))?`,
    (_, { text }, from) => {
      const isPlain =
        /^(?:is|was|are|were|did|has|have|how (?:much|many|far)|by) /.test(text) ||
        / (?:is|was|are|were) \S+ than (?:in |before |it was in )\S+ (?:\S+ )?$/.test(text) ||
        / how (?:much|many|far) /.test(text);
      const isParticle = /^(?:look|pull|bring|pin|draw|break|call|add|sum|make|set) /.test(
        text
          .split(' ')
          .slice(from - 1)
          .join(' '),
      );
      const comparesThings =
        / than (?!in |it |they |at |on |last |before |pre |under |during |\d)| or (?!up |down |lower |higher |less |more )/.test(
          text,
        );
      if (!isPlain || isParticle || comparesThings) return undefined;
      // "Was its peak in 2022 higher than in 1980" asks for both peaks.
      return /(?<![^ ])peak (?:\S+ ){0,8}than (?:in )?\d{4} /.test(text) ? {} : moving('movement');
    },
  ),
];
