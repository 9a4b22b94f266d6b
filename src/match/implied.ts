import { currenciesIn, currencyOfArea } from '../request/currencies.js';
import { excerpt } from '../request/excerpt.js';
import { holds } from '../request/range.js';
import type { Request } from '../request/request.js';
import { type Parse, termsOf } from './parse.js';
import { replaced } from './verbatim.js';

interface Ellipsis {
  /** The word, as typed, that stands for the whole subject. */
  typed: RegExp;
  /** What replaces it, as in `String.replace`. */
  means: string;
  /** The only terms that the request may hold. */
  beside: string[];
  /** What else the request must say. */
  needs?: (parse: Parse) => boolean;
}

const namesPlace = ({ facts, hints }: Parse): boolean => facts.places.length > 0 || hints.ranking === 'asked';
const namesCountry = ({ facts }: Parse): boolean => facts.places.length === 1;
const namesItsPeople = ({ request }: Parse): boolean => /\b(?:do|are|were)\b/i.test(request.text);
const asksChange = ({ hints }: Parse): boolean => hints.change !== undefined;
const namesNoGoods = ({ request }: Parse): boolean => !/\bturkey prices/i.test(request.text);

/** Words that name a subject only when nothing else does: "prices" alone, but never "silver prices". */
const ELLIPSES: Ellipsis[] = [
  { typed: /^claims$/i, means: 'jobless claims', beside: ['claim', 'count'] },
  // An index says how much rent has risen, but not how much it is.
  {
    typed: /^(?:rents?|groceries|tuition|airfares?|shelter|food)$/i,
    means: '$& prices',
    beside: ['rent', 'grocery', 'tuition', 'airfare', 'shelter', 'food', 'percent'],
    needs: asksChange,
  },
  { typed: /^FF$/, means: 'fed funds', beside: ['ff'], needs: asksChange },
  // With a second place, it is what one owes the other.
  {
    typed: /^(?:owes?|owed|debts?|indebted)$/i,
    means: 'government debt',
    beside: ['owe', 'owed', 'debt', 'government', 'money'],
    needs: (parse) =>
      namesCountry(parse) && /\b(?:owes?|owed|indebted|have|has)\b/.test(parse.request.text) && !namesItsPeople(parse),
  },
  {
    typed: /^(?:house|home)s?$/i,
    means: 'median sales price of houses sold',
    beside: ['house'],
    needs: ({ request, facts }) =>
      facts.places.every(({ codes }) => codes.join() === 'USA') &&
      /\bhow much (?:is|was|are|were|do|did)\b/i.test(request.text),
  },
  { typed: /^starts$/i, means: 'housing starts', beside: ['start'] },
  { typed: /^UR$/, means: 'unemployment rate', beside: ['ur'], needs: (parse) => parse.spans.length > 0 },
  {
    typed: /^\w{2,}(?:ans|[aeiklnqrt]is|dis|his|ese|inos|eks|chs|iots)$/i,
    means: '$& population',
    beside: ['count'],
    needs: namesPlace,
  },
  {
    typed: /^(?:wo)?men$|^(?:fe)?males$/i,
    means: '$& population',
    beside: ['male', 'female', 'count', 'people', 'live', 'living', 'population'],
    needs: namesPlace,
  },
  { typed: /^humans$/i, means: 'population', beside: ['human', 'count', 'live', 'living', 'alive'], needs: namesPlace },
  {
    typed: /^(?:big|large)$/i,
    means: '$& surface area',
    beside: ['level', 'square', 'kilometer'],
    needs: namesCountry,
  },
  {
    typed: /^(?:dollar|usd|greenback)$/i,
    means: 'dollar strength',
    beside: ['usd'],
    needs: ({ request }) => /\bhow (?:strong|weak)\b/i.test(request.text),
  },
  {
    typed: /^prices$/i,
    means: 'consumer prices',
    beside: ['price', 'percent', 'total', 'rate', 'level'],
    needs: namesNoGoods,
  },
  {
    typed: /^(?:growth|grow|grew|grown)$/i,
    means: 'gdp $&',
    beside: ['growth', 'real', 'rate', 'percent'],
    needs: namesPlace,
  },
  {
    typed: /^people$/i,
    means: 'population',
    beside: ['people', 'count', 'total', 'million', 'billion'],
    needs: namesPlace,
  },
];

/** The request with the subject that it leaves unsaid, if it leaves one. */
export function withImpliedSubject(parse: Parse): Request | undefined {
  const { request } = parse;
  const terms = termsOf(parse);
  for (const { typed, means, beside, needs } of ELLIPSES) {
    const word = request.words.find((one) => typed.test(one.typed));
    // A term must be left, or the word was a place alone. "Growth" is a transform, and leaves none.
    const fits = terms.every((term) => beside.includes(term)) && (terms.length > 0 || beside.includes('growth'));
    if (!word || !fits || needs?.(parse) === false) continue;
    return replaced(request, [word], word.typed.replace(typed, means));
  }
  return undefined;
}

/** "Japan's GDP in yen" is in its local currency. */
export function inLocalCurrency({ request, facts: { places } }: Parse): Request | undefined {
  const own = places.length === 1 && currencyOfArea(places.flatMap(({ codes }) => codes).join());
  const named =
    own &&
    currenciesIn(request.words).find(
      ({ from, codes }) => codes.includes(own) && request.words[from - 1]?.word === 'in',
    );
  // A bare "dollars" is the US one, in Canada too.
  if (!named || named.codes.includes('USD')) return undefined;
  return excerpt(request, (at) => (at === named.from ? 'local currency' : !holds(named, at)));
}
