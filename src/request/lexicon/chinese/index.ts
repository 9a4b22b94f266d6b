import type { Language } from '../language.js';
import { ASKING_WORDS, FRAMING } from './asking.js';
import { simplify } from './characters.js';
import { DATE_PATTERNS, PERIOD_WORDS } from './dates.js';
import { FIGURE_PATTERNS, FIGURE_WORDS } from './figures.js';
import { INSTRUMENT_WORDS } from './instruments.js';
import { PLACE_PATTERNS, placeWords } from './places.js';
import { WORDS } from './words.js';

export const CHINESE: Language = {
  script: /\p{sc=Han}/u,
  fold: simplify,
  words: () => [
    ...placeWords(),
    ...[ASKING_WORDS, PERIOD_WORDS, FIGURE_WORDS, WORDS, INSTRUMENT_WORDS].flatMap((table) => Object.entries(table)),
  ],
  patterns: [...FRAMING, ...DATE_PATTERNS, ...FIGURE_PATTERNS, ...PLACE_PATTERNS],
};
