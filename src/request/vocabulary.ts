import { createVocabulary, split, tokenize, type Vocabulary } from '../words/index.js';
import { once } from '../words/once.js';
import { FILLER, FILLER_PHRASES, KIND_WORDS } from './lexicon/english/grammar.js';
import { SYNONYMS } from './lexicon/english/synonyms.js';
import { saved } from './saved.js';
import { joinMaturities } from './terms/maturities.js';
import { markScopes } from './terms/scopes.js';

const prepared = (spelling: string): string =>
  joinMaturities(tokenize(spelling))
    .map(({ word }) => word)
    .join(' ');

const synonyms = saved('synonyms', () =>
  Object.fromEntries(
    Object.entries({ ...SYNONYMS, please: FILLER_PHRASES.join(';') }).map(([term, spellings]) => [
      term,
      spellings.split(';').map(prepared).filter(Boolean).join(';'),
    ]),
  ),
);

/** What every catalog's vocabulary shares. */
export const baseVocabulary = once(() =>
  createVocabulary({
    filler: FILLER,
    kind: KIND_WORDS.join(' '),
    synonyms: synonyms(),
    prepared: true,
    prepare: joinMaturities,
    refine: markScopes,
  }),
);

/** A catalog's own vocabulary. `specific` lists filler and kind words that do name something there. */
export function vocabularyFor({ filler = '', specific = '' }: { filler?: string; specific?: string }): Vocabulary {
  const named = new Set(split(specific));
  const without = (words: readonly string[]): string => words.filter((word) => !named.has(word)).join(' ');
  const vocabulary = baseVocabulary().with({
    filler: `${without(split(FILLER))} ${filler}`,
    kind: without(KIND_WORDS),
  });
  // A catalog's "US$" is the dollar. Left as "us", it would let an entry swallow the place.
  return { ...vocabulary, terms: (text) => vocabulary.terms(text.replaceAll('US$', 'US dollar')) };
}
