// The words around two currencies.

export const SAYS_EXCHANGE = 'exchangerate fx currency';

/** All else that a request for a pair may hold. */
export const OF_A_PAIR = `rate exchange price vs per cross spot 1 count worth cost convert converter calculator conversion pair close reference
  nominal level equal buy strength noon onshore buying get mid fixing percent closed closing trade`;

/** Names that are more often something else. They count only when joined to another currency. */
export const SHY = /^(?:real|won|rand|sol|som|dong|lev|kip|zig|dollar|usd)$/;
export const JOINS = /\b(?:to|in|into|per|vs|versus|against)\b/;
export const FALLS = /^(?:fall|fell|fallen|drop|dropped|dip|dipped|sink|sank)$/;

/** What leads the first name, and what stands between the two, where the first is the one that the price is in. */
export const QUOTE_FIRST: [lead: RegExp, between: RegExp][] = [
  [/^/, /\bper\b/],
  [/\bmany$/, /^/],
  // "The cost in yen of one dollar".
  [/\b(?:in|what)$/, /^(?:of|for|worth)\b(?!.*\b(?:against|vs|versus|to)\b)/],
  // "The dollar value of the euro".
  [/^/, /^(?:currency )?(?:value|price|cost) of(?: the| an?| one| 1)?$/],
  [/\bagainst(?: the)?$/, /^/],
  // "Yen for one dollar", where no amount leads the yen.
  [/^$|\b(?:the|of|much)$/, /\b(?:for|buy|to|in) (?:one|1|a|each)$/],
  // "The yen at 150 to the dollar".
  [/^/, /\b(?:below|above|under|over|past|hit|reach) \d+(?: \d+)? to the$/],
];
