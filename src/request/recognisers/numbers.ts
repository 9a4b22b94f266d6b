import { SCALES } from '../../series/scales.js';
import { NUMBER_WORDS } from '../lexicon/english/grammar.js';
import type { TagOf } from '../tags.js';
import type { Word } from '../word.js';

const { thousand, million, billion, trillion } = SCALES;
const SHORT = { k: thousand, mn: million, mm: million, m: million, bn: billion, b: billion, tn: trillion, t: trillion };
const MULTIPLES = new Map(Object.entries({ hundred: 100, ...SCALES, ...SHORT }));
const COUNTS = new Map(Object.entries({ ...NUMBER_WORDS, zero: 0 }));
/** What each is in percent. */
const PERCENTS = new Map(
  Object.entries({
    percent: 1,
    pct: 1,
    'per cent': 1,
    'percentage point': 1,
    'basis point': 0.01,
    bp: 0.01,
    bps: 0.01,
  }),
);

export interface Numeral {
  to: number;
  tag: TagOf<'number'>;
}

/** The numbers that start at a word, the longest last: "3", "3.5", "3.5 million". */
export function numbersAt(words: Word[], from: number): Numeral[] {
  const wordAt = (at: number): string => words[at]?.word ?? '';
  const { word, gap, typed } = words[from] as Word;
  const isDigits = /^\d+$/.test(word);
  const value = isDigits
    ? Number(word)
    : word === 'a' && wordAt(from + 1).length > 2 && MULTIPLES.has(wordAt(from + 1))
      ? 1
      : COUNTS.get(word);
  // The number of "M2" is part of a name, and that of "3.5" of another number.
  if (
    value === undefined ||
    (from > 0 &&
      isDigits &&
      (/^\d/.test(wordAt(from - 1)) ? /^[-/.]$/.test(gap) : gap === '' && /^[a-z]/i.test(words[from - 1]?.typed ?? '')))
  )
    return [];
  const hasDecimals = isDigits && words[from + 1]?.gap === '.' && /^\d+$/.test(wordAt(from + 1));
  const sign = /(?:^|\s)[-−]$/.test(gap) && wordAt(from - 1) !== 'sub' ? -1 : 1;
  let to = from + 1 + Number(hasDecimals);
  let tag: TagOf<'number'> = {
    kind: 'number',
    value: sign * (hasDecimals ? Number(`${word}.${wordAt(from + 1)}`) : value),
    digits: hasDecimals ? undefined : typed,
  };
  const all = [{ to, tag }];
  for (let multiple = MULTIPLES.get(wordAt(to)); multiple; multiple = MULTIPLES.get(wordAt(to))) {
    tag = { kind: 'number', value: tag.value * multiple, scaled: true };
    all.push({ to: ++to, tag });
  }
  const unit = [`${wordAt(to)} ${wordAt(to + 1)}`, wordAt(to)].find((one) => PERCENTS.has(one)) ?? '';
  const [percent, length] = [PERCENTS.get(unit), unit.split(' ').length];
  // "2022, bp" is a year and a unit.
  return percent && !(percent < 1 && /^(?:19|20)\d\d$/.test(typed))
    ? [{ to: to + length, tag: { kind: 'number', value: tag.value * percent, inPercent: true } }]
    : all;
}
