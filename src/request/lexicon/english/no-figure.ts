// Ways of asking about a series without asking for its figure.

export const WHAT_IT_IS = 'This asks what a thing is, and only figures are given here.';
const ONE_PERSON = 'This asks about one person, and only official figures are given here.';
const NO_WEIGHTS = 'The weights within an index are not served.';
const TWO_IN_ONE = 'The words ask for two series by one name. Name each in full.';
const HOW_TO = 'This asks how to do something, and only figures are given here.';

/** Questions that name a series without asking for its figure, what each is told, and the wording that does ask for one. */
export const NOT_FOR_A_FIGURE: [pattern: RegExp, reason: string, unless?: RegExp][] = [
  [
    /\bwhat (?:doe|do) .* (?:mean|stand for|measure|tell us)$|\bas a (?:company|business)\b|^what (?:is |are )?in (?:the|a) /,
    WHAT_IT_IS,
  ],
  [/\bhow (?:to|(?:do|can|should|would) (?:i|you|we|one)|is .* (?:calculated|measured|computed))\b/, HOW_TO],
  [
    /\b(?:will|can|do|am) i (?:get|be|qualify|eligible)\b.*unemployment/,
    ONE_PERSON,
    /unemployment (?:rate|data|figure|number)/,
  ],
  [/unemployment (?:will|can|do) i\b|^(?:do|am|would|will) i /, ONE_PERSON],
  [
    /\b(?:what|which) (?:percent|percentage|share|fraction|proportion) of (?:the )?(?:cpi|pce|inflation|s&p|sp|nasdaq|dow)\b/,
    NO_WEIGHTS,
  ],
  [/\bas a (?:percent|percentage|share) of (?:the )?(?:cpi|inflation)\b/, NO_WEIGHTS],
  [
    /\bshould (?:i|we)\b|\b(?:stock|share|fund|etf|currency)s? to (?:buy|sell|own|trade)\b/,
    'This asks for advice, and only figures are given here.',
    /should (?:i|we) (?:know|cite|quote|use|put)\b/,
  ],
  [/\b(?:growth (?:vs|versus) value|value (?:vs|versus) growth)\b/, 'Name each index in full, or give its symbol.'],
  [
    /\b(?:company|stock|share|fund|etf|coin|country) like (?!in |now|today|this|last|for |during |over )/,
    'Similar things are not looked for here.',
  ],
  [
    /\b(?:doe|do|would|will)\b.* (?:need|have) to (?:rise|fall|go|gain|drop|grow|climb)\b/,
    'The move that would reach a level is a formula, such as 100 * (300 / last(x) - 1).',
  ],
  [
    /\bhow long\b.* (?:take|took|taken) .*\bto (?:rise|fall|drop|decline|climb|recover|come down|go up|go down)\b/,
    'The time that a move took is between two dates. A formula gives them, such as max(x[2020:]); first(x[2021:] < 4).',
  ],
  [
    /\bfall (?:19|20)\d\d\b|\bin the fall$/,
    'That may be a season or a decline. Write "autumn 2020" or "decline in 2020".',
    /\b(?:in|the|since|during|from|to) fall \d|\bdid .* fall \d/,
  ],
  [
    /\bwithout (?:a )?job (?:growth|gain|loss|losses|cut|creation)\b/,
    'Periods without a move are counted by a formula, such as count(diff(PAYEMS) <= 0).',
  ],
  [
    /\b(?:share|fraction|proportion) of the (?:change|increase|rise|growth|decline|fall|drop) in\b/,
    "A part's share of a change is a formula, such as 100 * change(PCEC[2021]) / change(GDP[2021]).",
  ],
  [/\b(?:with|to|from|before|including) and (?:without|after|excluding|import|export|from)\b/, TWO_IN_ONE],
  [/^(?:what \w+ |us )*price and wage |\band as an? (?:percent|percentage|share) of\b/, TWO_IN_ONE],
  [/\band (?:the|its) overall (?:rate|index|level|figure)$/, 'Name the second series in full too.'],
  [
    /\b(?:btc|eth|sol|xrp|bnb|doge) usd[tc]\b/,
    'Coins are quoted in currencies here, and not in stablecoins. Ask for the price in dollars.',
  ],
  [/\bwould\b.*\b(?:at|with|if)\b.*\d percent/, 'What would have been is a formula, such as last(GDP) * 1.03 ^ 5.'],
  [/\b(?:by|each|every|per|which) emirate\b/, 'This is published for countries, and not for their parts.'],
  [
    /\b(?:percent|percentage|share|fraction) of (?:its|their) (?:[\w ]{1,12} )?(?:peak|high|low|average)\b/,
    'A value as a share of its own figure is a formula, such as 100 * last(GDP) / max(GDP).',
  ],
  [
    /^(?:is|was) \d{4} (?:in|among) the top \d+ (?:for|in|of) /,
    'The top years are a formula, such as top(resample(UNRATE, "annual"), 5).',
  ],
  [
    /^which company (?:is|has been) growing\b/,
    'Name what grows, such as revenue, net income or the share price.',
    /revenue|sale|income|earning|profit|eps|price|stock|dividend|cash|asset/,
  ],
  [
    /\bworking population\b/,
    'That may be the employed, the labor force or the working-age population. Name one.',
    /percent|share|ratio|rate/,
  ],
  [/\bmarket share\b/, 'Shares of a market are not served.', /stock market share|market share (?:price|index)/],
  [
    /\bhow (?:high|low|far) (?:can|could|might|will|would)\b|^when (?:do|doe) .* (?:go up|go down|rise|fall|drop)$|^(?:is|are|where) .*\b(?:coming|headed|heading)(?: in \d+| next)?$/,
    'This asks for a prediction, and only figures are given here.',
  ],
];

/** "What is bitcoin" asks about a thing. "What is the inflation rate" and "what is inflation in Brazil" ask for its figure. */
export const WHAT_IS = /^what (?:is|are) [^/]+$/;
export const OF_A_FIGURE =
  /^what \w+ (?:the|my|1|one) |\b(?:price|rate|worth|at|trading|selling|doing|like|yield|level|value|minimum wage|\d+ year|stock$|in|to|of|without|excluding|ex)\b/;

export const EXPLAINS =
  /^(?:why|should|explain|define|definition|meaning|mean|cause|caused|recommend|advice|invest|buy|sell)$/;

/**
 * Of what the words found. What is `still` is asked for with no change, a `level` with no record or ranking either,
 * and what is `timeless` with no period.
 */
export type Trait =
  | 'price'
  | 'exchangeRate'
  | 'hourly'
  | 'company'
  | 'index'
  | 'money'
  | 'percentage'
  | 'still'
  | 'level'
  | 'timeless'
  | 'unranked';

interface OtherSense {
  of: Trait[];
  /** In the question's shape, the words of the subject are in capitals, and a place is `@`, or `,@` after a comma. */
  shape: RegExp;
  unless?: RegExp;
  reason: string;
}

const FLOW = '\\b(?:TRADE|EXPORT|IMPORT|REMITTANCE|(?:IM)?MIGRATION|FDI)\\b';
const QUANTITY = 'This asks for a quantity, and the series found is a price.';
const PRICED = /\b(?:price|cost|worth|value|buy|get|trading|traded|return|volume)\b/i;
const NO_GOODS = 'Trade is served in totals, and is not broken down by product.';
const NO_BILLS = 'What one person pays or gets is not served, and the series found measures something else.';
const NO_PRICE_LEVEL = 'A price index shows how prices have changed, and not what things cost.';
const OF_AN_INDEX =
  /\b(?:index|cpi|ppi|pce|eci|inflation|labou?r|employment|since|from|to|between|by|last|past|time|history|historical|trend|chart|graph)\b/i;
const OF_THE_POOR =
  /\b(?:below|under|above|at|rate|ratio|percent|percentage|share|many|people|population|headcount|gap)\b/i;

/** Words that are idle beside most series, and beside some ask for what the series is not. */
export const OTHER_SENSES: OtherSense[] = [
  {
    of: ['timeless'],
    shape: /^(?:lost|added|contract|performance|surge|rally|fall) [A-Z ]+$|^delta [A-Z]+ PRICE$|^OIL change$/,
    reason: 'That names something that is not served. For a change, name its period.',
  },
  {
    of: ['company', 'timeless'],
    shape: /\bsplit\b/,
    unless: /adjusted|\b(?:and|with) (?:stock )?split/,
    reason: 'Splits are listed beside the prices of a period. Name one, as in "Apple price since 2000".',
  },
  { of: ['money', 'timeless'], shape: /\b(?:max|min)(?:imum)? [A-Z ]*BENEFIT\b/, reason: NO_BILLS },
  // In "how much gold does it have", gold is the object. In "how much gold has risen", it is not.
  {
    of: ['price'],
    shape:
      /\bhow much [A-Z ]+ (?:doe|do|did|(?:is|are|was) (?:there|in (?:an?|the|@))|in (?:the @|@|an?)|(?:per|a) (?:day|week|month|year)$)(?: |$)/,
    unless: PRICED,
    reason: QUANTITY,
  },
  { of: ['price', 'level'], shape: /\b(?:amount|quantity) of |^total \w+$/i, unless: PRICED, reason: QUANTITY },
  {
    of: ['price'],
    shape:
      /(?:\ban?|^(?:average )?(?:COST|PRICE)(?: of)?) [A-Z]+ (?:change|range|table)$|[A-Z] (?:change|range|table) (?:COST|PRICE)/,
    unless: /(?:PRICE|COST) (?:change|range|table)/,
    reason: 'This names a product or a service, and the series found is the price of a commodity.',
  },
  {
    of: ['unranked'],
    shape: /\b(?:top|biggest|largest)(?: \d+)? (?:@ )?(?:EX|IM)PORT(?: (?:of|from|to|in|for) | \d|$)/,
    unless: /\b(?:when|year|month|quarter|ever|record|history|who|country|has|had|or)\b/i,
    reason: NO_GOODS,
  },
  {
    of: ['unranked'],
    shape: /^what (?:doe|do) (?:the )?@ (?:EX|IM)PORT|^what did .*PORT (?:the )?most/,
    unless: /\b(?:look|total|amount|stand|come|worth|value|dollar|usd|percent|share)\b/i,
    reason: NO_GOODS,
  },
  {
    of: ['exchangeRate', 'timeless'],
    shape: /^wh\w+ currency |\bcurrency (?:is )?(?:of|in|for) (?:the )?@$|^(?:what is )?(?:the )?@ currency$/i,
    unless: /\b(?:rate|exchange|value|worth|price|how|dollar|usd)\b/i,
    reason:
      "This asks for a currency's name, and only figures are given here. For its price, ask for the exchange rate.",
  },
  {
    of: [],
    shape: /\bpoverty line\b/i,
    unless: OF_THE_POOR,
    reason: 'The poverty line is an income, which is not served. The poverty rate is.',
  },
  {
    of: ['level'],
    shape: /\bpoverty level\b/i,
    unless: OF_THE_POOR,
    reason: 'That may be the poverty line, which is not served, or the poverty rate.',
  },
  {
    of: ['level', 'unranked'],
    shape: /^who /,
    reason: 'This asks who, and only figures are given here.',
  },
  {
    of: ['level', 'unranked'],
    shape: /^where (?:doe|do|can) /,
    unless: /\b(?:stand|sit|trade|close|open)\b/i,
    reason: 'This asks where, and only figures are given here.',
  },
  {
    of: [],
    shape: /\b(?:LARGEST|BIGGEST) CITY (?:by |in (?:the )?@ by |@ POP)/,
    reason: 'Only countries and US states are ranked.',
  },
  {
    of: [],
    shape: new RegExp(
      `${FLOW}.* between (?:the )?@ and (?:the )?@|@ ${FLOW} (?:data |figure )?(?:for )?(?:the )?@|^[^@]*@ @ ${FLOW}[^@]*$`,
    ),
    unless: /\b(?:difference|gap|correlation|ratio)\b|compar.* between/i,
    reason:
      'That may be what passes between two countries. Only US trade is served so, as in "trade balance with China". For each one\'s total, join them with "and".',
  },
  {
    of: ['company'],
    shape: /^(?:where (?:is|are)|(?:what is )?(?:the )?history of) [A-Z\d&@ ]+$|^what (?:doe|do) [A-Z\d&@ ]+ do$/,
    unless: /STOCK|SHARE|PRICE|DIVIDEND/,
    reason: 'This asks about the company, and only figures are given here.',
  },
  {
    of: ['company', 'timeless'],
    shape: /^[A-Z\d& ]+ return$/,
    unless: /STOCK|SHARE|PRICE/,
    reason: "That may be about returning goods. For the share's return, name a period.",
  },
  {
    of: ['level'],
    shape: /\bcost\b.* (?:per|a) (?:day|week|month)(?:$| in | for )/i,
    unless: OF_AN_INDEX,
    reason: NO_BILLS,
  },
  {
    of: ['hourly'],
    shape: /\bworth the (?:most|least)\b/i,
    reason: 'What pay was worth depends on prices. Ask for its "real" value.',
  },
  {
    of: ['hourly', 'level'],
    shape: /\b(?:per|a) (?:day|week|month|year)(?:$| in | for )/i,
    reason: 'The series is pay by the hour. Pay for a longer time depends on the hours worked.',
  },
  {
    of: ['money', 'timeless'],
    shape: /^how much (?:doe|do) .* (?:grow|rise|increase|go up) (?:each|every|per|a) day$/,
    reason: "A day's change varies widely. Ask for the change over a period.",
  },
  {
    of: ['level'],
    shape: /^how much is UNEMPLOYMENT (?:per|a) |UNEMPLOYMENT (?:week|month)ly AMOUNT/i,
    reason: NO_BILLS,
  },
  {
    of: ['money', 'level', 'timeless'],
    shape: /\b(?:MEDICARE|MEDICAID|INSURANCE) COST$|\bCOST of (?:MEDICARE|MEDICAID)$/,
    unless: /@|\b(?:total|government|federal)\b/i,
    reason: "That may be what one person pays, which is not served, or the nation's total.",
  },
  {
    of: ['index', 'still'],
    shape:
      /\bCOST (?:of|OF) |\b(?:average|AVERAGE|how much) .*COST\b|\bPRICE of an? |^how much (?:is|are) (?:an? |RENT )/,
    unless: OF_AN_INDEX,
    reason: NO_PRICE_LEVEL,
  },
  {
    of: ['percentage'],
    shape: /^EXPORT GDP data\b/,
    reason: 'Ask for "GDP", whose result can be had as CSV, or for "exports as a share of GDP".',
  },
  {
    of: ['index'],
    shape: /\bREAL (?:@ )?CPI\b/,
    reason: 'Prices have no real value. Ask for the "CPI" or the "chained CPI".',
  },
  { of: ['index', 'level'], shape: /\bworth\b/i, unless: OF_AN_INDEX, reason: NO_PRICE_LEVEL },
  {
    of: ['percentage'],
    shape: /\bMEDIAN (?:@ )?INFLATION\b.* (?:since|from|between|over|past|last|\d+ s)\b/,
    unless: /CPI|CLEVELAND/,
    reason: 'That may be the series "median CPI", or the median over those years: median(yoy(CPIAUCSL)[2000:]).',
  },
  {
    of: ['percentage'],
    shape: /@ (?:and |vs )?@ GDP GAP\b/,
    reason: 'That may be each one\'s "output gap", or the "GDP gap between" them.',
  },
  {
    of: ['percentage', 'still'],
    shape: /\bcost of living\b|^(?:what are )?(?:the )?price in @$/i,
    unless: OF_AN_INDEX,
    reason: 'Inflation shows how prices have changed, and not what things cost.',
  },
];
