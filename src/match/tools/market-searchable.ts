import type { Instrument } from '../../catalog/entry.js';
import { INSTRUMENTS } from '../../catalog/markets/index.js';
import type { InstrumentType } from '../../catalog/offering.js';
import { BROAD_MARKET, SHARES } from '../../request/lexicon/english/market-terms.js';
import { vocabularyFor } from '../../request/vocabulary.js';
import { createCatalog, type Postings } from '../../words/index.js';
import { once } from '../../words/once.js';
import { savedPostings } from '../saved-postings.js';
import type { Searchable } from '../searchable.js';

/** Words that any instrument allows, and those that each type does. A type's words rule out the other types. */
const ALWAYS = 'price close closing cost worth value market ticker symbol trade level total one quote last';
const BY_TYPE: Record<InstrumentType, string> = {
  stock: `stock share equity inc incorporated corporate company co plc ltd limited sa se
    nv ag spa ab asa oyj group holding common com ordinary listing listed`,
  fund: `etf fund trust share stock index ${SHARES.us}`,
  index: `index point spot cash benchmark stock stockmarket ${BROAD_MARKET} equity share`,
  crypto: 'coin crypto token money spot exchangerate rate',
  future: 'futures future contract frontmonth continuous commodity spot rate cme cent generic nearby front',
  currency: '',
};

const marketVocabulary = once(() => vocabularyFor({ filler: 'yahoo', specific: 'value growth index share total' }));

export function marketSearchableOf(instruments: Instrument[], postings?: Postings): Searchable<Instrument> {
  const vocabulary = marketVocabulary();
  const shared = new Map(
    Object.entries(BY_TYPE).map(([type, words]) => [
      type,
      `${ALWAYS} ${words}`.split(/\s+/).flatMap((word) => vocabulary.terms(word)),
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
    accepts: (entry, kinds, { facts: { places, seasonallyAdjusted, trailing }, hints }) =>
      seasonallyAdjusted === undefined &&
      places.every(
        ({ codes }) =>
          codes.includes(entry.area ?? 'USA') ||
          (entry.type !== 'index' && entry.type !== 'stock' && codes.includes('WLD')),
      ) &&
      kinds.every((kind) =>
        honours(entry, kind, hints.change !== undefined || (trailing === true && kind === 'percent')),
      ),
  };
}

export const marketSearchable = once(() => marketSearchableOf(INSTRUMENTS, savedPostings('price_history')));

const GENERIC = new Set(`${ALWAYS} ${BY_TYPE.stock} adr ads`.split(/\s+/));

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

/** The terms that may stand beside a symbol that the catalog lacks. */
export const BESIDE_SYMBOL = `${ALWAYS} ${BY_TYPE.stock} ${BY_TYPE.fund} usd adr ads`
  .split(/\s+/)
  .concat(Object.values(SHARES));
