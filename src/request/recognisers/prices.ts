import { currenciesIn, currencyOf } from '../currencies.js';
import type { Span } from '../facts.js';
import { type Line, type Recogniser, rule } from './rule.js';

/** "Gold in euros", "BTC/EUR". */
function currencySpans({ words }: Line): Span[] {
  const last = currenciesIn(words).at(-1);
  if (!last || last.from === 0 || last.codes.length > 1) return [];
  const [code = ''] = last.codes;
  const introduced = /^(?:in|to)$/.test(words[last.from - 1]?.word ?? '');
  const isCode = words[last.from]?.typed.toUpperCase() === code && !currencyOf(code)?.wordlike;
  return introduced || isCode
    ? [{ from: last.from - Number(introduced), to: last.to, role: 'unit', facts: { currency: code } }]
    : [];
}

/** What only prices can be asked for. */
export const PRICE_OPTIONS: Recogniser[] = [
  currencySpans,
  rule(
    'unit',
    'dividend adjusted|adjusted for dividend|(?:with|including) dividend(?: reinvested)?|total return|adj(?:usted)? close|adjusted',
    { adjusted: true },
  ),
  rule('unit', 'ohlcv?|candle(?:stick)?|open high low(?: and)? close|(?:and |with |trading )?volume', { ohlc: true }),
  rule('unit', 'split adjusted|(?:and |with )?(?:dividend|split)(?! yield)', {}),
  rule('transform', 'return(?= since| from| ytd| over)|(?<=ytd )return', { transform: 'cumulative' }),
  rule('transform', 'return', { transform: 'pct_change', endToEnd: true }),
];
