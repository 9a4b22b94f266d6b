import { saved } from '../../saved.js';
import type { Language } from '../language.js';
import { ASKING_WORDS, FRAMING } from './asking.js';
import { simplify } from './characters.js';
import { CONSTRUCTIONS } from './constructions.js';
import { currencyWords } from './currencies.js';
import { FIGURE_WORDS } from './figure-words.js';
import { FIGURE_PATTERNS } from './figures.js';
import { INSTRUMENT_WORDS } from './instruments.js';
import { PERIOD_PATTERNS, PERIOD_WORDS } from './periods.js';
import { PLACE_PATTERNS, placeWords } from './places.js';
import { SUBJECT_WORDS } from './subjects/index.js';

const TABLES = [ASKING_WORDS, PERIOD_WORDS, FIGURE_WORDS, ...SUBJECT_WORDS, INSTRUMENT_WORDS];

export const CHINESE: Language = {
  script: /\p{sc=Han}/u,
  fold: simplify,
  words: saved('chinese words', () =>
    [...placeWords(), ...currencyWords(), ...TABLES.flatMap((table) => Object.entries(table))].map(
      // A long list of spellings goes on over several lines.
      ([english, spellings]): [string, string] => [english, spellings.replace(/\s+/g, ' ')],
    ),
  ),
  patterns: [...FRAMING, ...PERIOD_PATTERNS, ...FIGURE_PATTERNS, ...PLACE_PATTERNS],
  constructions: CONSTRUCTIONS,
};
