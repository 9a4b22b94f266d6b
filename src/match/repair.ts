import { distance } from 'fastest-levenshtein';
import { currenciesIn } from '../request/currencies.js';
import { RECOGNISED_WORDS } from '../request/lexicon/english/grammar.js';
import { placeWords } from '../request/places/gazetteer.js';
import { anyHolds } from '../request/range.js';
import { recogniseFigures } from '../request/recognisers/figures.js';
import { type Request, recognised } from '../request/request.js';
import { hasTag } from '../request/tags.js';
import type { Word } from '../request/word.js';
import { respell, wordsOf } from '../request/words.js';
import { type Catalog, corrections, type Named, split, unglue } from '../words/index.js';
import { oncePer } from '../words/once.js';

const RECOGNISED = new Set(split(RECOGNISED_WORDS));
const MOST_CORRECTIONS = 4;
/** A word that more entries hold is no one's name. */
const MOST_BEARERS = 30;
/** A shorter name turns up by chance inside ordinary words, and one letter away from them. */
const SHORTEST_SURE_NAME = 6;
/** With one of these in the request, a name is to be expected. */
const SAYS_TRADED = new Set(split('stock share ticker etf coin index'));
const AFTER_A_NAME = [...SAYS_TRADED, ...split('price close usd eur gdp cpi inflation unemployment population')];

/** Whether a word means something to a catalog or to a recogniser. Filler does not. */
export function knows(catalog: Catalog<Named>, word: string): boolean {
  const { vocabulary } = catalog;
  const isTerm = catalog.postings().has(word) || vocabulary.words.has(word) || vocabulary.isKind(word);
  return !vocabulary.isFiller(word) && (isTerm || RECOGNISED.has(word) || placeWords().has(word));
}

export const isStrange = (catalog: Catalog<Named>, { word }: Word): boolean =>
  /^\p{L}+$/u.test(word) && !knows(catalog, word) && !catalog.vocabulary.isFiller(word);

/** No repair makes such a word, as it would ask for a figure that nobody named: "countdown", "create". */
export const asksForFigure = (word: string): boolean =>
  !RECOGNISED.has(word) &&
  recogniseFigures({ words: wordsOf(word), today: '' }).some(({ tags = [] }) => hasTag(tags, 'move', 'comparative'));

export const isProper = (entry: Named): boolean => 'proper' in entry;

/** Whether few enough entries hold a term for it to be part of a name. */
export const mayBeName = (catalog: Catalog<Named>, term: string): boolean =>
  (catalog.postings().get(term)?.length ?? 0) <= MOST_BEARERS;

/** Whether a word, all by itself, names a place, a company or the like. */
export function isName(catalog: Catalog<Named>, word: string): boolean {
  const [term = word] = catalog.vocabulary.terms(word);
  if (!mayBeName(catalog, term)) return false;
  const bearers = (catalog.postings().get(term) ?? []).map((at) => catalog.entries[at] as Named);
  if (placeWords().has(word) && !RECOGNISED.has(word) && bearers.every(isProper)) return true;
  return bearers.some((entry) => isProper(entry) && catalog.namesOf(entry).some(({ terms }) => terms.join() === term));
}

function isOneName(catalog: Catalog<Named>, words: Word[]): boolean {
  const terms = catalog.vocabulary.read(words).map(({ word }) => word);
  return terms.length > 1 && catalog.namesWithin(terms, terms).some((name) => name.terms.length === terms.length);
}

function parted(word: Word, catalog: Catalog<Named>): Word[] {
  const byCapitals = word.typed
    .replace(/([a-z])(?<!Yo|Mo|Qo)([A-Z])/g, '$1 $2')
    .replace(/([A-Z]{2})([A-Z][a-z]{2})/g, '$1 $2');
  if (byCapitals !== word.typed) return respell(byCapitals, word);
  const parts = unglue(word.typed, (part) => knows(catalog, part));
  const pieces = parts ? respell(parts.join(' '), word) : [word];
  // "Fordstock" holds Ford, but "coming" does not hold ING, nor "marketing".
  const isSure = (name: Word, at: number): boolean =>
    name.word.length >= SHORTEST_SURE_NAME || (at === 0 && AFTER_A_NAME.includes(pieces[1]?.word ?? ''));
  const invents = pieces.some(
    (piece, at) => (isName(catalog, piece.word) && !isSure(piece, at)) || asksForFigure(piece.word),
  );
  return invents && !isOneName(catalog, pieces) ? [word] : pieces;
}

function joined(last: Word, word: Word, catalog: Catalog<Named>, expectsName: boolean): Word | undefined {
  if (!/^[ -]+$/.test(word.gap)) return undefined;
  const [glued] = respell(last.typed + word.typed, { ...last, end: word.end });
  if (!glued || glued.typed.length <= last.typed.length || !catalog.postings().has(glued.word)) return undefined;
  // "Black Rock" and "sales force stock" are companies. "All states" and "sales force" are not.
  const isCapitalised = [last, word].every(({ typed }) => /^\p{Lu}/u.test(typed));
  return isCapitalised || expectsName || !isName(catalog, glued.word) ? glued : undefined;
}

/** Mends spacing alone: parts "coreCPI" and "corecpi", and joins "Black Rock". Nothing, if there is nothing to mend. */
export function respaced(request: Request, catalog: Catalog<Named>): Request | undefined {
  const expectsName = request.words.some(({ word }) => SAYS_TRADED.has(word));
  const words: Word[] = [];
  for (const word of request.words) {
    const last = words.at(-1);
    const glued = last && joined(last, word, catalog, expectsName);
    if (glued) words.splice(-1, 1, glued);
    else words.push(...(isStrange(catalog, word) ? parted(word, catalog) : [word]));
  }
  const same = words.length === request.words.length && words.every((word, at) => word === request.words[at]);
  return same ? undefined : recognised({ ...request, words });
}

const dictionaryOf = oncePer((catalog: Catalog<Named>) => [
  ...new Set([...catalog.postings().keys(), ...catalog.vocabulary.words, ...RECOGNISED, ...placeWords()]),
]);

const sorted = (word: string): string => Array.from(word).sort().join('');

/** A name is offered for swapped letters or a missing one, and for one slip in a long word or in one with a capital. */
function mayMean({ word, typed }: Word, name: string): boolean {
  if (sorted(word) === sorted(name)) return true;
  const isLikely = name.length > word.length || name.length >= SHORTEST_SURE_NAME || /^\p{Lu}/u.test(typed);
  const slips = Number(isLikely) + Number(name.length > 8);
  return distance(word, name) <= slips;
}

/** The request as it may have been meant, with its unknown words corrected. These are offered, never answered. */
export function respelt({ text, words, spans }: Request, catalog: Catalog<Named>): string[] {
  const understood = [...spans, ...currenciesIn(words)];
  const strange = words.filter((word, at) => isStrange(catalog, word) && !anyHolds(understood, at));
  if (strange.length === 0 || strange.length > 2) return [];
  let texts = [text];
  for (const word of strange.reverse()) {
    const options = corrections(word.word, dictionaryOf(catalog))
      .filter((option) => !isName(catalog, option) || mayMean(word, option))
      .slice(0, MOST_CORRECTIONS);
    texts = texts.flatMap((one) => options.map((option) => one.slice(0, word.start) + option + one.slice(word.end)));
  }
  return texts;
}
