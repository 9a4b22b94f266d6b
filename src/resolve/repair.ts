import { RECOGNISED_WORDS } from '../request/lexicon/english/grammar.js';
import { placeWords } from '../request/places/gazetteer.js';
import { type Request, recognised } from '../request/request.js';
import { respell, type Word } from '../request/words.js';
import { type Catalog, corrections, type Named, split, unglue } from '../words/index.js';

const RECOGNISED = new Set(split(RECOGNISED_WORDS));
const MOST_CORRECTIONS = 4;

/** Whether a word means something to a catalog or to a recogniser. Filler does not. */
export function knows(catalog: Catalog<Named>, word: string): boolean {
  const { vocabulary } = catalog;
  if (vocabulary.isFiller(word)) return false;
  return (
    catalog.postings().has(word) ||
    vocabulary.words.has(word) ||
    vocabulary.isKind(word) ||
    RECOGNISED.has(word) ||
    placeWords().has(word)
  );
}

export const isStrange = (catalog: Catalog<Named>, { word }: Word): boolean =>
  /^\p{L}+$/u.test(word) && !knows(catalog, word) && !catalog.vocabulary.isFiller(word);

function parted(word: Word, catalog: Catalog<Named>): Word[] {
  const byCapitals = word.typed.replace(/(?<=[a-z])(?=[A-Z])(?<!Yo|Mo|Qo)|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})/g, ' ');
  const parts = byCapitals !== word.typed ? [byCapitals] : unglue(word.typed, (part) => knows(catalog, part));
  return parts ? respell(parts.join(' '), word) : [word];
}

/** Mends spacing alone: parts "coreCPI" and "corecpi", and joins "jp morgan". Nothing, if there is nothing to mend. */
export function respaced(request: Request, catalog: Catalog<Named>): Request | undefined {
  const words: Word[] = [];
  for (const word of request.words) {
    const last = words.at(-1);
    const [glued] =
      last && /^[ -]+$/.test(word.gap) ? respell(last.typed + word.typed, { ...last, end: word.end }) : [];
    const joins = last && glued && glued.typed.length > last.typed.length && catalog.postings().has(glued.word);
    if (joins) words.splice(-1, 1, glued);
    else words.push(...(isStrange(catalog, word) ? parted(word, catalog) : [word]));
  }
  const same = words.length === request.words.length && words.every((word, at) => word === request.words[at]);
  return same ? undefined : recognised({ ...request, words });
}

/** The request as it may have been meant, with its unknown words corrected. These are offered, never answered. */
export function respelt({ text, words, spans }: Request, catalog: Catalog<Named>): string[] {
  const strange = words.filter(
    (word, at) => isStrange(catalog, word) && !spans.some(({ from, to }) => at >= from && at < to),
  );
  if (strange.length === 0 || strange.length > 2) return [];
  const dictionary = new Set([
    ...catalog.postings().keys(),
    ...catalog.vocabulary.words,
    ...RECOGNISED,
    ...placeWords(),
  ]);
  let texts = [text];
  for (const { word, start, end } of strange.reverse()) {
    const options = corrections(word, dictionary).slice(0, MOST_CORRECTIONS);
    texts = texts.flatMap((one) => options.map((option) => one.slice(0, start) + option + one.slice(end)));
  }
  return texts;
}
