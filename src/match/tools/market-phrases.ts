import { BROAD_MARKET, SHARES } from '../../request/lexicon/english/market-terms.js';
import { groupsOf, matchesOf } from '../../request/matches.js';
import { type Request, recognised } from '../../request/request.js';
import { respell } from '../../request/words.js';

/**
 * Phrases whose meaning hangs on a capital, a hyphen or a filler word, all of which matching drops.
 * The English replaces the group that took part in a match, and a match without one stays as it is.
 */
const PHRASES: [RegExp, string | ((typed: string) => string)][] = [
  [/[Cc]lass [Aa][ -]share|\b(A[ -]shares|[Aa]-shares?)\b|\w (A share)\b/dg, SHARES.mainland],
  [/\b(H[ -]shares?)\b/dgi, SHARES.hongKong],
  [/\b((?:selling|sell|sold|changing hands) (?:for|at))\b/dgi, 'price'],
  [/\b(?:doing|trading|performing) ((?:in|on) the (?:stock )?market)\b/dgi, 'stock'],
  [/\b(closing (?:number|figure)s?)\b/dgi, 'close'],
  // A company's or a market's size is no price.
  [/^(how (?:big|large)) is (?:the )?(?:[\w&]+ )?(?:[\w&]+|stock market)\W*$/dgi, 'capitalization'],
  [/market (size)\b|\b(size) of .*market/dgi, 'capitalization'],
  // Pure gold is what is quoted.
  [/\b(24[ -]?(?:k|kt|ct|[ck]arat) gold)\b/dgi, 'gold'],
  // "Snap-on" is not Snap.
  [/\b\w+(?:-\w+){2,}|\b([a-z]+-(?:on|in|up|it|go))\b/dgi, (typed) => typed.replace('-', '')],
  [/(\bON [Ss]emi(?:conductor)?|^[Oo]n [Ss]emiconductor)\b/dg, 'onsemi'],
  [/\b[Tt]he (markets?)\b(?! ?(?:share|value|price|cap|rate|for|of|in\b))|\b[Tt]he (markets?) in \d/dg, BROAD_MARKET],
  // The dollar's own strength, where no other currency is set against it. What it buys at home is another matter.
  [
    /(?:^|\b[Tt]he )(?:US |U\.S\. )?(dollar) (?:strength|weaken|ris|rose|fall|fell|perform|done|doing)(?!.*\b(?:against|vs|versus|value|to the))/dg,
    'dollar index',
  ],
  [/[Hh]ow (?:strong|weak) is the (?:US )?(dollar)(?:\W*$| today| now)/dg, 'dollar index'],
  // Stocks as a whole, and not "which stocks" or "Apple stocks".
  [/\b(?:how (?:much )?(?:did|have|are|were)|vs\.?|versus|than) (stocks)\b/dgi, BROAD_MARKET],
  [/^(stocks) (?:vs|versus|since|in \d)/dgi, BROAD_MARKET],
  [/^(?:is|are|was|were)\b.{0,30}\b(?:markets?|exchange|nyse|nasdaq) (open|closed)\b/dgi, 'opening hours'],
];

const phrasesIn = (text: string): { start: number; end: number; english: string }[] =>
  PHRASES.flatMap(([pattern, english]) =>
    matchesOf(text, pattern)
      .flatMap(groupsOf)
      .map(([start, end]) => ({
        start,
        end,
        english: typeof english === 'string' ? english : english(text.slice(start, end)),
      })),
  );

/** A name from a source's list, spelt as a request for it would be read. */
export const inPhrases = (name: string): string =>
  phrasesIn(name)
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end, english }) => text.slice(0, start) + english + text.slice(end), name);

export function rephrased(request: Request): Request {
  let { words } = request;
  for (const { start, end, english } of phrasesIn(request.text)) {
    const from = words.findIndex((word) => word.start >= start);
    const count = words.filter((word) => word.start >= start && word.start < end).length;
    if (count > 0) words = words.toSpliced(from, count, ...respell(english, { start, end, gap: ' ' }));
  }
  return words === request.words ? request : recognised({ ...request, words });
}
