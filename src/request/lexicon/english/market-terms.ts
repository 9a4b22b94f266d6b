// Terms for what English says with a capital or a filler word, which matching drops: "A shares", "the market".
// `resolve/tools/market-phrases.ts` and the Chinese lexicon write them into a request, and the catalog holds them.

/** The shares listed in one market. Beside a company the term chooses its listing, and alone it is the main index. */
export const SHARES = {
  mainland: 'ashare',
  hongKong: 'hshare',
  us: 'usshare',
  taiwan: 'twshare',
};

/** "The market" and 大盘: stocks as a whole. */
export const BROAD_MARKET = 'broadmarket';
