import { currenciesIn } from '../request/currencies.js';
import type { Request } from '../request/request.js';

const WHAT_IT_IS = 'This asks what a thing is, and only figures are given here.';
const HOW_TO = 'This asks how to do something, and only figures are given here.';

/** Questions that name a series without asking for its figure, and what each is told. */
const NOT_FOR_A_FIGURE: [RegExp, string][] = [
  [
    /\bwhat (?:doe|do) .* (?:mean|stand for|measure)$|\bas a (?:company|business)\b|^what (?:is |are )?in (?:the|a) /,
    WHAT_IT_IS,
  ],
  [/\bhow (?:to|(?:do|can|should|would) (?:i|you|we|one)|is .* (?:calculated|measured|computed))\b/, HOW_TO],
  [/\b(?:will|can|do|am) i (?:get|be|qualify|eligible)\b.*unemployment(?! rate| data| figure| number)/, HOW_TO],
  [/unemployment (?:will|can|do) i\b/, HOW_TO],
  [
    /\b(?:what|which) (?:percent|percentage|share|fraction|proportion) of (?:the )?(?:cpi|pce|inflation|s&p|sp|nasdaq|dow)\b/,
    'The weights within an index are not served.',
  ],
  [
    /\bshould (?:i|we)\b(?! (?:know|cite|quote|use|put)\b)|\b(?:stock|share|fund|etf)s? to (?:buy|sell|own)\b/,
    'This asks for advice, and only figures are given here.',
  ],
  [/(?<!stock )\bmarket share\b(?! price| index)/, 'Shares of a market are not served.'],
  [
    /\bhow (?:high|low|far) (?:can|could|might|will|would)\b/,
    'This asks for a prediction, and only figures are given here.',
  ],
];

/** "What is bitcoin" asks about a thing. "What is the inflation rate" and "what is inflation in Brazil" ask for its figure. */
const BARE_NOUN =
  /^what (?:is|are) (?:an? )?(?!the |my |1 |one )(?!.*\b(?:price|rate|worth|at|trading|selling|doing|like|yield|level|value|in|to|of)\b)[^/]+$/;

/** Why a question gets no figure although its words name a series. */
export function whyNoFigure({ words, spans }: Request, isOfCompany = false): string | undefined {
  const line = words.map(({ word }) => word).join(' ');
  const isCurrency =
    line.startsWith('what is the ') && currenciesIn(words).some(({ from, to }) => from === 3 && to === words.length);
  return spans.length === 0 && !isOfCompany && (BARE_NOUN.test(line) || isCurrency)
    ? WHAT_IT_IS
    : NOT_FOR_A_FIGURE.find(([pattern]) => pattern.test(line))?.[1];
}
