import type { Instrument, InstrumentType } from '../../catalog/entry.js';
import { INSTRUMENTS, WORD_TICKERS } from '../../catalog/markets/index.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import { createCatalog, type Postings } from '../../words/index.js';
import { once } from '../../words/once.js';
import type { IdRules } from '../identify.js';
import { savedPostings } from '../saved-postings.js';
import type { Shelf } from '../shelf.js';

/** Words that any instrument allows, and those that each type does. A type's words rule out the other types. */
const ALWAYS = 'price close closing cost worth value market ticker symbol trade level total one quote last';
const BY_TYPE: Record<InstrumentType, string> = {
  stock:
    'stock share equity inc incorporated corporate company co plc ltd limited sa se nv ag spa ab asa oyj group holding common com adr ads ordinary',
  fund: 'etf fund trust share stock index',
  index: 'index point spot cash benchmark stock stockmarket equity share',
  crypto: 'coin crypto token spot exchangerate rate',
  future: 'futures future contract frontmonth continuous commodity spot rate cme cent generic nearby front',
  currency: '',
};

const marketVocabulary = once(() => vocabularyFor({ filler: 'yahoo', specific: 'value growth index share total' }));

export function marketShelfOf(instruments: Instrument[], postings?: Postings): Shelf<Instrument> {
  const vocabulary = marketVocabulary();
  const shared = new Map(
    Object.entries(BY_TYPE).map(([type, words]) => [
      type,
      `${ALWAYS} ${words}`.split(' ').flatMap((word) => vocabulary.terms(word)),
    ]),
  );
  const allowed = ({ id, type, per, currency }: Instrument): string[] => [
    ...(shared.get(type) ?? []),
    ...vocabulary.terms(`${type === 'future' ? '' : id.replace(/[.-].*/, '')} ${currency}`),
    ...(per
      ? vocabulary.terms(`per ${per.split(' ').at(-1)} per ${per}`).flatMap((term) => [term, term.replace('per:', '')])
      : []),
  ];
  const catalog = createCatalog(instruments, vocabulary, { allowed, postings });
  const honours = (entry: Instrument, kind: string, grows: boolean): boolean =>
    catalog.termsOf(entry).has(kind) || /^(?:usd|nominal)$/.test(kind) || (grows && /^(?:percent|rate)$/.test(kind));
  return {
    catalog,
    accepts: (entry, kinds, { places, transform, seasonallyAdjusted }) =>
      seasonallyAdjusted === undefined &&
      places.every(
        ({ codes }) =>
          codes.includes(entry.area ?? 'USA') ||
          (entry.type !== 'index' && entry.type !== 'stock' && codes.includes('WLD')),
      ) &&
      kinds.every((kind) => honours(entry, kind, transform !== undefined)),
  };
}

export const marketShelf = once(() => marketShelfOf(INSTRUMENTS, savedPostings('price_history')));

const GENERIC = new Set(`${ALWAYS} ${BY_TYPE.stock}`.split(' '));

/** "Acme Holdings Inc. stock price" without the words that any company allows. */
export const distinctiveWords = (text: string): string =>
  text
    .split(/[\s,;|]+/)
    .filter((word) =>
      marketVocabulary()
        .terms(word)
        .some((term) => !GENERIC.has(term)),
    )
    .join(' ');

const byId = once(() => new Map(INSTRUMENTS.map((entry) => [entry.id, entry])));

/** Yahoo writes share classes with a hyphen. A dot starts an exchange suffix, and none of those is A, B or C. */
function symbol(typed: string): { id: string; entry?: Instrument } {
  const id = typed
    .toUpperCase()
    .replace(/\.(?=[ABC]$)/, '-')
    .replace(/^(?=[A-Z]{3}=X$)/, 'USD');
  return { id, entry: byId().get(id) };
}

/** Yahoo's exchange suffixes. "C3.ai" and "Amazon.com" have none. */
const EXCHANGE =
  'AE|AS|AT|AX|BA|BD|BE|BK|BO|BR|CA|CN|CO|DE|DU|F|HA|HE|HK|HM|IC|IL|IR|IS|JK|JO|KL|KQ|KS|KW|L|LS|MC|ME|MI|MU|MX|NE|NS|NYB|NZ|OL|PA|PR|PS|QA|RG|SA|SG|SI|SN|SR|SS|ST|SW|SZ|T|TA|TL|TO|TW|TWO|V|VI|VN|VS|WA';
const SUFFIXED = new RegExp(
  `^(?:\\^[A-Z\\d.-]{1,12}|[A-Z\\d]{1,6}=[FX]|[A-Z\\d]{2,16}-USD|[A-Z\\d&-]{2,16}\\.(?:${EXCHANGE})|[A-Z]{1,5}[.-][A-C])$`,
);

export const SYMBOLS: IdRules<Instrument> = {
  unmistakable(chunk) {
    if (/^\$[A-Z][A-Z.-]{0,7}$/i.test(chunk)) return symbol(chunk.slice(1));
    const isListed = byId().has(chunk.toUpperCase()) && /[.^=-]/.test(chunk);
    return isListed || SUFFIXED.test(/[\^=\d]/.test(chunk) ? chunk.toUpperCase() : chunk) ? symbol(chunk) : undefined;
  },
  listed(chunk) {
    const id = chunk.toUpperCase();
    const needsCapitals = id.length < 3 || WORD_TICKERS.has(id);
    return byId().has(id) && (chunk === id || !needsCapitals) ? symbol(id) : undefined;
  },
  plausible: (chunk) => (/^[A-Z]{1,5}$/.test(chunk) || SUFFIXED.test(chunk.toUpperCase()) ? symbol(chunk) : undefined),
  beside: `${ALWAYS} ${BY_TYPE.stock} ${BY_TYPE.fund} futures usd`.split(' '),
};
