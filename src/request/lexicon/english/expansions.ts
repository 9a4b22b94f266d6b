/** Words that carry a place or several words in one, spelt out before anything else is read. */
export const EXPANSIONS: Record<string, string> = {
  gilt: 'uk government bond',
  bund: 'germany government bond',
  jgb: 'japan government bond',
  btp: 'italy government bond',
  boj: 'japan central bank',
  boe: 'uk central bank',
  ecb: 'euro area central bank',
  rba: 'australia central bank',
  boc: 'canada central bank',
  snb: 'switzerland central bank',
  pboc: 'china central bank',
  rbi: 'india central bank',
  rbnz: 'new zealand central bank',
};
