/**
 * Shorthand and slang for words that the recognisers read, spelt out before they do.
 * Only as typed here, in lower case: in capitals most of them are tickers.
 */
export const CLIPPINGS: Record<string, string> = {
  ret: 'return',
  rets: 'returns',
  rtn: 'return',
  gr: 'growth',
  grwth: 'growth',
  chng: 'change',
  chgs: 'change',
  sprd: 'spread',
  diff: 'difference',
  ave: 'average',
  wides: 'widest',
  tights: 'tightest',
  rlzd: 'realized',
  Δ: 'change',
  pk: 'peak',
  rn: 'now',
  atm: 'now',
  ppl: 'people',
  wanna: 'want to',
  gimme: 'give me',
  lemme: 'let me',
  wats: 'what is',
  wat: 'what',
  hows: 'how is',
  pricier: 'prices higher',
  costlier: 'prices higher',
};
