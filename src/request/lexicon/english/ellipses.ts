export interface Ellipsis {
  /** The word, as typed, that stands for the whole subject. */
  typed: RegExp;
  /** What replaces it, as in `String.replace`. */
  means: string;
  /** The only terms that the request may hold. */
  beside: string[];
  /** What else it must have: some place or a ranking, one place, no place but the US, a change, or anything more. */
  needs?: 'place' | 'country' | 'home' | 'change' | 'more';
  /** What its text must hold, and what it may not. */
  when?: RegExp;
  unless?: RegExp;
}

/** Words that name a subject only when nothing else does: "prices" alone, but never "silver prices". */
export const ELLIPSES: Ellipsis[] = [
  { typed: /^claims$/i, means: 'jobless claims', beside: ['claim', 'count'] },
  // An index says how much rent has risen, but not how much it is.
  {
    typed: /^(?:rents?|groceries|tuition|airfares?|shelter|food)$/i,
    means: '$& prices',
    beside: ['rent', 'grocery', 'tuition', 'airfare', 'shelter', 'food', 'percent'],
    needs: 'change',
  },
  { typed: /^FF$/, means: 'fed funds', beside: ['ff'], needs: 'change' },
  // With a second place, it is what one owes the other.
  {
    typed: /^(?:owes?|owed|debts?|indebted)$/i,
    means: 'government debt',
    beside: ['owe', 'owed', 'debt', 'government', 'money'],
    needs: 'country',
    when: /\b(?:owes?|owed|indebted|have|has)\b/,
    // It is then its people's.
    unless: /\b(?:do|are|were)\b/i,
  },
  {
    typed: /^debt$/i,
    means: 'government debt',
    beside: ['debt'],
    needs: 'place',
    when: /\b(?:and|vs|versus)\b/i,
  },
  { typed: /^debt$/i, means: 'federal debt', beside: ['debt'], needs: 'home', when: /\bthe debt\b/i },
  {
    typed: /^(?:house|home)s?$/i,
    means: 'median sales price of houses sold',
    beside: ['house'],
    needs: 'home',
    when: /\bhow much (?:is|was|are|were|do|did)\b/i,
  },
  { typed: /^starts$/i, means: 'housing starts', beside: ['start'] },
  { typed: /^UR$/, means: 'unemployment rate', beside: ['ur'], needs: 'more' },
  {
    typed: /^\w{2,}(?:ans|[aeiklnqrt]is|dis|his|ese|inos|eks|chs|iots)$/i,
    means: '$& population',
    beside: ['count'],
    needs: 'place',
  },
  {
    typed: /^(?:wo)?men$|^(?:fe)?males$/i,
    means: '$& population',
    beside: ['male', 'female', 'count', 'people', 'live', 'living', 'population'],
    needs: 'place',
  },
  { typed: /^humans$/i, means: 'population', beside: ['human', 'count', 'live', 'living', 'alive'], needs: 'place' },
  {
    typed: /^(?:big|large)$/i,
    means: '$& surface area',
    beside: ['level', 'square', 'kilometer'],
    needs: 'country',
  },
  {
    typed: /^(?:dollar|usd|greenback)$/i,
    means: 'dollar strength',
    beside: ['usd'],
    when: /\bhow (?:strong|weak)\b/i,
  },
  {
    typed: /^prices$/i,
    means: 'consumer prices',
    beside: ['price', 'percent', 'total', 'rate', 'level'],
    unless: /\bturkey prices/i,
  },
  {
    typed: /^(?:growth|grow|grew|grown|growing)$/i,
    means: 'gdp $&',
    beside: ['growth', 'real', 'rate', 'percent'],
    needs: 'place',
  },
  {
    typed: /^people$/i,
    means: 'population',
    beside: ['people', 'count', 'total', 'million', 'billion'],
    needs: 'place',
  },
];
