import { MEASURES } from '../../series/measures.js';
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
    [
      'dividend adjusted|adjusted for dividend',
      '(?:with|including|include) (?:reinvested )?dividend(?: reinvested)?|dividend reinvested',
      'adj(?:usted)? close|adjusted',
    ].join('|'),
    { adjusted: true },
  ),
  rule('unit', '(?:without|excluding|excl|ex|before|not (?:counting|including)|no) dividend', { adjusted: false }),
  rule('transform', 'total return', { adjusted: true, tags: [{ kind: 'move', manner: 'return' }] }),
  rule('unit', 'ohlcv?|candle(?:stick)?|open high low(?: and)? close|(?:and|with) (?:trading )?volume', { ohlc: true }),
  rule('unit', '(?:trading |share )?volume|share traded', { ohlc: true, field: 'volume' }),
  rule('unit', 'dividend(?! yield)(?: paid| payment| per share)?|pa(?:y|id)(?: out)? in dividend', {
    field: 'dividends',
  }),
  rule('unit', 'split adjusted|(?:and|with) dividend(?! yield)|(?:and |with )?(?:stock )?split', {}),
  rule('unit', 'opening(?: price| level)?|open(?: price| at|(?= on ))|opened', { ohlc: true, field: 'open' }),
  rule('transform', '(?:do|done|fare|fared|been doing)', (_, { text }) =>
    /^(?:how|what) (?:did|has|have|well) /.test(text) ? { tags: [{ kind: 'move', manner: 'return' }] } : undefined,
  ),
  rule('filler', 'how (?:big|large) is|is there', { held: true }),
  rule('filler', 'finish|finished|ended|settled?|closed (?:at|in|on|out)|closing (?:number|figure)', {}),
  rule('unit', 'in (?:us )?cent|in pence', { tags: [{ kind: 'measure', unit: 'cents' }] }),
  rule('unit', `(?:per|an?) (${Object.keys(MEASURES).join('|')})`, ([name = '']) => ({
    tags: [{ kind: 'measure', unit: `per ${MEASURES[name]?.[0]}` }],
  })),
];
