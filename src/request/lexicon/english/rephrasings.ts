// Phrases whose meaning hangs on a capital, a hyphen or a word that matching drops or folds.
import { BROAD_MARKET, SHARES } from './market-terms.js';

/** The English replaces the first group that took part in a match, and a match without one stays. It may hold `$2`. */
export type Rephrasing = [pattern: RegExp, english: string, unless?: RegExp];

export const OF_MARKETS: Rephrasing[] = [
  [/[Cc]lass [Aa][ -]share|\b(A[ -]shares|[Aa]-shares?)\b|\w (A share)\b/dg, SHARES.mainland],
  [/\b(H[ -]shares?)\b/dgi, SHARES.hongKong],
  [/\b((?:selling|sell|sold|changing hands) (?:for|at))\b/dgi, 'price'],
  [/\b(?:doing|trading|performing) ((?:in|on) (?:the )?(?:stock )?market)\b/dgi, 'stock'],
  [/\b(cost to buy) (?:a|one) share\b/dgi, 'price'],
  [/\b(closing (?:number|figure)s?)\b/dgi, 'close'],
  // A company's or a market's size is no price.
  [/^(how (?:big|large)) is (?:the )?(?:[\w&]+ )?(?:[\w&]+|stock market)\W*$/dgi, 'capitalization'],
  [/market (size)\b|\b(size) of .*market/dgi, 'capitalization'],
  // In another order, these words ask how volatile the index was.
  [/\b(MOVE (?:bond )?volatility index)\b/dg, 'move index'],
  [/\b(S&P(?: ?500)? volatility index)\b/dgi, 'vix'],
  // Pure gold is what is quoted.
  [/\b(24[ -]?(?:k|kt|ct|[ck]arat) gold)\b/dgi, 'gold'],
  // "Snap-on" is not Snap.
  [/\b\w+(?:-\w+){2,}|\b(([a-z]+)-(on|in|up|it|go))\b/dgi, '$2$3'],
  [/(\bON [Ss]emi(?:conductor)?|^[Oo]n [Ss]emiconductor)\b/dg, 'onsemi'],
  [
    /\b[Tt]he (?:US |U\.S\. )?(markets?)\b(?! ?(?:share|value|price|cap|rate|for|of|in\b))|\b[Tt]he (markets?) in \d/dg,
    BROAD_MARKET,
  ],
  // The dollar's own strength, where no other currency is set against it. What it buys at home is another matter.
  [
    /(?:^|\b[Tt]he )(?:US |U\.S\. )?(dollar) (?:strength|weaken|ris|rose|fall|fell|perform|done|doing)(?!.*\b(?:against|vs|versus|value|to the))/dg,
    'dollar index',
  ],
  [/[Hh]ow (?:strong|weak) is the (?:US )?(dollar)(?:\W*$| today| now)/dg, 'dollar index'],
  // Stocks as a whole, and not "which stocks" or "Apple stocks".
  [/\b(?:how (?:much )?(?:did|have|are|were)|vs\.?|versus|than) (stocks)\b/dgi, BROAD_MARKET],
  [/^(?:did|have|are|were) (stocks)\b/dgi, BROAD_MARKET, /\b(?:for|of) [a-z]/i],
  [/^(stocks) (?:vs|versus|since|in \d)/dgi, BROAD_MARKET],
  [/^(?:is|are|was|were)\b.{0,30}\b(?:markets?|exchange|nyse|nasdaq) (open|closed)\b/dgi, 'opening hours'],
  [/^(?:is|are|was|were|will|does|when)\b.{0,30} (open) (?:on|today|yesterday)\b/dgi, 'opening hours'],
];

/** "Available" and "be" are filler, and "unemployed" is the rate. */
export const OF_US_SERIES: Rephrasing[] = [
  // Capitals say nothing in a sentence that is all capitals, unless it opens with them.
  [/(?:\b|\d)(?:[Yy][Rr]?|[Yy]ear|YEAR)s?\W+(BEs?)\b/dg, 'breakeven', /^[^a-z]*$/],
  [/^\d+-?(?:YR?|YEAR) (BE)\b/dg, 'breakeven'],
  [
    /\b(available (?:jobs|positions))\b/dgi,
    'job openings',
    /(?:latest|recent|last|newest|all) available|available \w+ (?:report|data|number|figure|count)/i,
  ],
  [/\b((?:jobs|positions) (?:are |were )?(?:currently )?available)\b/dgi, 'job openings'],
  [
    /^(?:the )?(unemployed(?: workers?)?)(?: men| women)?(?:\W*$|,? (?:in |since |from )?(?:[a-z]{3,9}\.? |q\d )?\d{4}\b)/dgi,
    'number of unemployed',
  ],
  [/\b(?:people|americans|workers|many|are|were) (?:currently |still |now )?(on) unemployment\b/dgi, 'receiving'],
  [
    /\bthe (?:(?:FY ?|fiscal )?\d{4} )?(?:US )?(deficit)\b/dgi,
    'federal deficit',
    /trade|goods|services|account|port|with/i,
  ],
  // The effective rate drifts every month, so it is the target that is changed on some occasion.
  [
    /(?:when|time).*\b(fed(?:eral)? funds rate) (?:last |been )?(?:changed?|raised|lowered|hiked)\b|\b(fed(?:eral)? funds rate) (?:and )?when.* last chang/dgi,
    'fed funds target',
    /effective/i,
  ],
  [/\bfed(?:eral)? funds (?:rate )?(range)(?:\W*$| (?:set|reached|in|on|at|as) )/dgi, 'target'],
];
