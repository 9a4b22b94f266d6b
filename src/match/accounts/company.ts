// Which filer a request names, once the item's words are out of it.

import { NOT_COMPANIES } from '../../catalog/accounts.js';
import type { Instrument } from '../../catalog/entry.js';
import type { Listed } from '../../catalog/markets/rows.js';
import { joined } from '../../request/excerpt.js';
import { OF_MARKETS } from '../../request/lexicon/english/rephrasings.js';
import { type Request, readRequest } from '../../request/request.js';
import { markedSymbols } from '../../request/symbols.js';
import { split } from '../../words/index.js';
import type { Identified } from '../identify.js';
import { termsOf } from '../parse.js';
import { rephrased } from '../rephrase.js';
import { isOrdinary } from '../settle.js';
import { instrumentByName, instrumentBySymbol } from '../tools/instrument.js';
import { known } from '../tools/symbols.js';

export interface Company {
  ticker: string;
  name?: string;
  isAmerican: boolean;
  found: Identified<Instrument>;
}

/** They may stand beside a share, but beside an item they ask for something else: "price to sales". */
const OF_THE_SHARE =
  /^(?:price|close|closing|cost|worth|market|trade|quote|share|stock|equity|one|holding|common|etf|fund|index)$/;
const US_TICKER = /^[A-Z]{1,5}(?:-[A-Z])?$/;

/** Other listings and classes have the same accounts. */
function companyOf(found: Identified<Instrument>, request: Request): Company | undefined {
  const entry: (Instrument & Partial<Listed>) | undefined = found.entry;
  const ticker = [found.id, ...(entry?.alsoListed ?? [])].find((id) => US_TICKER.test(id));
  if (!ticker || (entry && entry.type !== 'stock') || found.parse.facts.places.length > 0) return undefined;
  const ownWords = split(`${entry?.title} ${entry?.names} ${entry?.also}`.replace('stock|shares', ''));
  // Only in the plural do "current prices" mean nominal.
  const price = request.words.flatMap(({ typed, word }) => (/^price$/i.test(typed) ? word : []));
  const ofShare = [...termsOf(found.parse), ...price].filter((term) => OF_THE_SHARE.test(term));
  const isMarked = markedSymbols(request.text).length > 0 && ofShare.every((term) => term === 'stock');
  const isOfShare = request.words.some(({ word }) => ofShare.includes(word) && !ownWords.includes(word));
  const isSomethingElse = NOT_COMPANIES.has(found.id) && request.words.some(({ typed }) => typed === found.id);
  if (!isMarked && (isOfShare || isSomethingElse)) return undefined;
  const name = entry?.title.replace(/ \(.* listing\)$| Class [A-C]$| Co$/, '');
  const isAmerican = entry?.area === 'USA' && ticker === found.id && name === known(ticker).entry?.title;
  return { ticker, name, isAmerican, found };
}

/** A name that is an everyday word ("Target"), or a ticker that no catalog holds. */
function guessed(request: Request): Identified<Instrument> | undefined {
  const named = instrumentByName(joined(request, readRequest('stock', request.today)), 'exact');
  if ('id' in named)
    return named.parse.terms.some(({ start }) => /^[A-Z]/.test(request.words[start]?.typed ?? '')) ? named : undefined;
  const ticker = instrumentByName(request, 'guessed');
  return 'id' in ticker && ticker.id.length > 2 && !isOrdinary(ticker.id) ? ticker : undefined;
}

/** With `mayGuess`, for words that nothing else understands. */
export function companyIn(request: Request, mayGuess: boolean): Company | undefined {
  const found = mayGuess
    ? guessed(request)
    : (instrumentBySymbol(request) ?? instrumentByName(rephrased(request, OF_MARKETS), 'exact'));
  return found && 'id' in found ? companyOf(found, request) : undefined;
}
