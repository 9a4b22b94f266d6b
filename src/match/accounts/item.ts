// Which item of a company's accounts a request names.

import { ACCOUNT_FORMULAS, ACCOUNT_ITEMS, type AccountFormula, type AccountItem } from '../../catalog/accounts.js';
import { type Range, wordsIn } from '../../request/range.js';
import type { Request } from '../../request/request.js';
import { isTranslated } from '../../request/translate.js';
import { split } from '../../words/index.js';
import { once } from '../../words/once.js';

export type Measure = AccountItem | AccountFormula;

export interface NamedMeasure extends Range {
  measure: Measure;
  assumed: boolean;
  /** Its name's words, and those that may stand beside it. */
  taken: number[];
}

interface Phrase {
  words: string[];
  measure: Measure;
  sort: (typeof SORTS)[number];
}

const SORTS = ['names', 'assumes', 'translated', 'inFiscalYears'] as const;
const FISCAL = /\bfy|fiscal|financial year|财年/i;

/** Words that say nothing beside any item. */
const BESIDE = `total consolidated gaap reported report generate generated make made earn earned post posted booked
  money amount figure company sec filing filed 10k 10q`;

/** Every way to write `share|stock? buyback`. */
const spellingsOf = (name: string): string[][] =>
  name
    .trim()
    .split(/\s+/)
    .reduce<string[][]>(
      (all, slot) => {
        const choices = slot.split('|').map((word) => (word.startsWith('&') ? ['&'] : split(word)));
        return all.flatMap((before) =>
          [...choices, ...(slot.endsWith('?') ? [[]] : [])].map((words) => [...before, ...words]),
        );
      },
      [[]],
    );

/** By their first words. */
const phrases = once(() => {
  const byFirst = new Map<string, Phrase[]>();
  for (const measure of [...ACCOUNT_ITEMS, ...ACCOUNT_FORMULAS] as Measure[])
    for (const sort of SORTS)
      for (const words of `${sort === 'names' ? measure.title : ''};${measure[sort] ?? ''}`
        .split(';')
        .flatMap(spellingsOf))
        if (words[0]) byFirst.set(words[0], [...(byFirst.get(words[0]) ?? []), { words, measure, sort }]);
  return byFirst;
});

/** The longest name first. A company's own may hold another: "Cash America", "Realty Income". */
export function measuresIn({ words, text }: Request): NamedMeasure[] {
  const applies = ({ sort }: Phrase): boolean =>
    sort === 'translated' ? isTranslated(text) : sort !== 'inFiscalYears' || FISCAL.test(text);
  const found = words.flatMap(({ word }, from) =>
    (phrases().get(word) ?? [])
      .filter((phrase) => phrase.words.every((own, at) => words[from + at]?.word === own) && applies(phrase))
      .map(({ measure, sort, words: { length } }) => ({
        measure,
        assumed: sort === 'assumes',
        from,
        to: from + length,
      })),
  );
  const isInside = ({ from, to }: Range): boolean =>
    found.some((other) => other.from <= from && other.to >= to && other.to - other.from > to - from);
  return found
    .filter((one) => !isInside(one))
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .map((one) => {
      const beside = split(`${BESIDE} ${one.measure.also ?? ''}`);
      return {
        ...one,
        taken: [...wordsIn(one), ...words.flatMap(({ word }, at) => (beside.includes(word) ? at : []))],
      };
    });
}
