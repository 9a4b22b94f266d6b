import { BROAD_MARKET, SHARES } from '../../request/lexicon/english/market-terms.js';
import { matchesOf } from '../../request/matches.js';
import { type Request, recognised } from '../../request/request.js';
import { respell } from '../../request/words.js';

/** Phrases whose meaning hangs on a capital, a hyphen or a filler word, all of which matching drops. */
const PHRASES: [RegExp, (typed: string) => string][] = [
  [/(?<![Cc]lass )(?<!\w)(?:A[ -]shares|[Aa]-shares?|(?<=\w )A share)\b/g, () => SHARES.mainland],
  [/(?<!\w)H[ -]shares?\b/gi, () => SHARES.hongKong],
  [/\b(?:selling|sell|sold|changing hands) (?:for|at)\b/gi, () => 'price'],
  [/(?<=\b(?:doing|trading|performing) )(?:in|on) the (?:stock )?market\b/gi, () => 'stock'],
  [/\bclosing (?:number|figure)s?\b/gi, () => 'close'],
  // A company's or a market's size is no price.
  [
    /^how (?:big|large)(?= is (?:the )?(?:[\w&]+ )?(?:[\w&]+|stock market)\W*$)|(?<=market )size\b|\bsize(?= of .*market)/gi,
    () => 'capitalization',
  ],
  // Pure gold is what is quoted.
  [/\b24[ -]?(?:k|kt|ct|[ck]arat) gold\b/gi, () => 'gold'],
  // "Snap-on" is not Snap.
  [/(?<![\w-])[a-z]+-(?:on|in|up|it|go)(?![\w-])/gi, (typed) => typed.replace('-', '')],
  [/\bON [Ss]emi(?:conductor)?\b|^[Oo]n [Ss]emiconductor\b/g, () => 'onsemi'],
  [/(?<=\b[Tt]he )markets?\b(?! ?(?:share|value|price|cap|rate|for|of|in\b(?! \d)))/g, () => BROAD_MARKET],
  // The dollar's own strength, where no other currency is set against it. What it buys at home is another matter.
  [
    /(?<=(?:^|\b[Tt]he )(?:US |U\.S\. )?)dollar(?= (?:strength|weaken|ris|rose|fall|fell|perform|done|doing))(?!.*\b(?:against|vs|versus|value|to the))|(?<=[Hh]ow (?:strong|weak) is the (?:US )?)dollar(?=\W*$| today| now)/g,
    () => 'dollar index',
  ],
  // Stocks as a whole, and not "which stocks" or "Apple stocks".
  [
    /(?<=\b(?:how (?:much )?(?:did|have|are|were)|vs\.?|versus|than) )stocks\b|^stocks(?= (?:vs|versus|since|in \d))/gi,
    () => BROAD_MARKET,
  ],
  [/(?<=^(?:is|are|was|were)\b.{0,30}\b(?:markets?|exchange|nyse|nasdaq) )(?:open|closed)\b/gi, () => 'opening hours'],
];

/** A name from a source's list, spelt as a request for it would be read. */
export const inPhrases = (name: string): string =>
  PHRASES.reduce((text, [pattern, english]) => text.replace(pattern, english), name);

export function rephrased(request: Request): Request {
  let { words } = request;
  for (const [pattern, english] of PHRASES) {
    for (const { 0: typed, index: start } of matchesOf(request.text, pattern)) {
      const end = start + typed.length;
      const from = words.findIndex((word) => word.start >= start);
      const count = words.filter((word) => word.start >= start && word.start < end).length;
      if (count > 0) words = words.toSpliced(from, count, ...respell(english(typed), { start, end, gap: ' ' }));
    }
  }
  return words === request.words ? request : recognised({ ...request, words });
}
