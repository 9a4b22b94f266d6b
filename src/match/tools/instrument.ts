import type { Instrument } from '../../catalog/entry.js';
import { exchangeOf } from '../../catalog/markets/exchanges.js';
import { INSTRUMENTS, NAMESAKE_TICKERS } from '../../catalog/markets/index.js';
import type { Listed } from '../../catalog/markets/rows.js';
import { currenciesIn } from '../../request/currencies.js';
import { matchesOf } from '../../request/matches.js';
import type { Request } from '../../request/request.js';
import { type MarkedSymbol, markedSymbols } from '../../request/symbols.js';
import { once } from '../../words/once.js';
import type { NoMatch } from '../find.js';
import { asId, firstFitting, type IdAt, type Identified, identify, idsIn, type Tolerance } from '../identify.js';
import { termsOf } from '../parse.js';
import { isProper } from '../repair.js';
import { BESIDE_SYMBOL, marketSearchable } from './market-searchable.js';
import { codesOf, known, SYMBOLS } from './symbols.js';

/** `choice` says what was chosen for the user, where the words allow something else. */
export type NamedInstrument = Identified<Instrument> & { choice?: string };

/** The instruments that have one short word for a name, by that word in capitals. */
export const namesakes = once(() => {
  const words = ({ title, names = '', assumes = '' }: Instrument): string[] =>
    `${title};${names};${assumes}`
      .split(';')
      .flatMap((name) => (name.trim().includes(' ') ? [] : name.trim().split('|')));
  const pairs = INSTRUMENTS.flatMap((entry) =>
    words(entry).flatMap((word) => (/^[a-z]{1,5}$/i.test(word) ? [[word.toUpperCase(), entry] as const] : [])),
  );
  return new Map(pairs.reverse());
});

/** The symbol itself, unless it is no ticker and names a company, an index or a coin: "TSMC stock", `$SPX`. */
function meant({ id, start, end, loose }: MarkedSymbol): IdAt<Instrument> {
  const [itself, namesake] = [known(id), namesakes().get(id)];
  const isTicker = itself.entry !== undefined || NAMESAKE_TICKERS.has(id);
  const isName = namesake && !isTicker && isProper(namesake) && (loose || namesake.type === 'index');
  return { ...(isName ? known(namesake.id) : itself), start, end };
}

function listingChoice({ id, title, type, alsoListed = [] }: Instrument & Partial<Listed>): string | undefined {
  const { place, area, currency } = exchangeOf(id);
  if (type !== 'stock' || !place || (area === 'USA' && alsoListed.length === 0)) return undefined;
  const others = alsoListed.map((other) => `${other.includes('.') ? '' : '$'}${other} (${exchangeOf(other).place})`);
  const also = others.length > 0 ? ` It also trades as ${others.join(' and ')}.` : '';
  return `The ${place} listing of ${title}: ${id}, in ${currency}.${also}`;
}

function byMark(request: Request): NamedInstrument | undefined {
  const marked = markedSymbols(request.text);
  const found = firstFitting(request, marketSearchable(), BESIDE_SYMBOL, marked.map(meant));
  if (!found || (!found.entry && found.parse.facts.places.length > 0)) return undefined;
  if (!marked.some(({ id }) => id === found.id)) return { ...found, choice: found.entry && listingChoice(found.entry) };
  const other = namesakes().get(found.id);
  const choice = `${found.id} is read as the US ticker. ${other?.title} is ${other?.id}.`;
  return other && other.id !== found.id ? { ...found, choice } : found;
}

/** "CL futures" is crude oil, though CL is a company. */
function byRoot(request: Request): NamedInstrument | undefined {
  if (!/future|contract/i.test(request.text)) return undefined;
  const roots = idsIn<Instrument>(request.text, (chunk) => known(`${chunk}=F`)).filter(
    ({ entry, end }) => entry && /^ (?:futures?|contract)\b/i.test(request.text.slice(end)),
  );
  return firstFitting(request, marketSearchable(), BESIDE_SYMBOL, roots);
}

/** A number that is an exchange's code for a share. */
export function instrumentByCode(request: Request): NamedInstrument | NoMatch<Instrument> | undefined {
  const code = /(?<![\w.,$€£¥^/-])\d{4,6}(?![\w%]|[.,/-]\w)/g;
  const [digits] = matchesOf(request.text, code).filter(([typed]) => codesOf(typed).length > 0);
  if (!digits) return undefined;
  const at = { start: digits.index, end: digits.index + digits[0].length };
  const fitting = codesOf(digits[0]).flatMap(
    (one) => asId(request, marketSearchable(), BESIDE_SYMBOL, { ...one, ...at }) ?? [],
  );
  const [first, second] = fitting;
  if (second) return { tied: fitting.flatMap(({ entry }) => entry ?? []), parse: second.parse };
  // "600000 USD" and "6758 in yen" are money.
  const isMoney = /^[1-9]\d{3}$|000$/.test(digits[0]) && currenciesIn(request.words).length > 0;
  return isMoney ? undefined : first;
}

/** What a request names by something that can only be a symbol. Nothing else is then read into its letters. */
export const instrumentBySymbol = (request: Request): NamedInstrument | undefined => byMark(request) ?? byRoot(request);

/** A listed ticker in capitals is not a plural or a place's code: "SNPS" is no S&P, and "SLV" no country. */
function byTicker(request: Request): NamedInstrument | undefined {
  // Among other words in capitals, it may be one more word: "ALL ORDINARIES".
  if (/[A-Z]{2}\s+[A-Z]{2}/.test(request.text)) return undefined;
  const tickers = idsIn<Instrument>(request.text, (chunk) =>
    /^[A-Z]{2,5}$/.test(chunk) && !namesakes().has(chunk) ? SYMBOLS.listed(chunk) : undefined,
  );
  return firstFitting(request, marketSearchable(), BESIDE_SYMBOL, tickers);
}

export function instrumentByName(request: Request, tolerance: Tolerance): NamedInstrument | NoMatch<Instrument> {
  const found =
    (tolerance === 'exact' && byTicker(request)) || identify(request, marketSearchable(), SYMBOLS, tolerance);
  if (!('id' in found) || !found.entry || termsOf(found.parse).includes(found.id)) return found;
  const isHome = 'alsoListed' in found.entry;
  return isHome ? { ...found, choice: listingChoice(found.entry) } : found;
}
