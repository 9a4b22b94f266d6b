import { groupBy } from '../series/group-by.js';
import { split } from '../words/index.js';
import { once } from '../words/once.js';
import { CURRENCIES } from './lexicon/english/currencies.js';
import { CURRENCY_NAMES } from './lexicon/english/currency-names.js';
import { phraseTable } from './phrase-table.js';
import { nameOfArea } from './places/areas.js';
import type { Range } from './range.js';
import { saved } from './saved.js';
import { textOf, type Word } from './word.js';

/** Some words that name a currency, or that may name any of several. */
export interface Mention extends Range {
  codes: string[];
}

const currencies = saved('currencies', () =>
  CURRENCIES.map(({ aliases, ...currency }) => ({
    ...currency,
    name: CURRENCY_NAMES[currency.code]?.name ?? currency.code,
  })),
);

const names = saved('currency names', () => {
  const spellings = CURRENCIES.flatMap(({ code, area, aliases = [] }) => {
    const { name, plural = '' } = CURRENCY_NAMES[code] ?? { name: code };
    const byCountry = area ? `${nameOfArea(area)} ${name.split(' ').at(-1)}` : '';
    return [name, plural, byCountry, ...aliases].map((spelling) => ({ code, key: split(spelling).join(' ') }));
  });
  const byName = groupBy(spellings, ({ key }) => key);
  return [...byName].map(([key, all]): [string, string[]] => [key, [...new Set(all.map(({ code }) => code))]]);
});

const byCode = once(() => new Map(currencies().map((currency) => [currency.code, currency])));
const nameAt = phraseTable(names);

export const currencyOf = (code: string) => byCode().get(code);

export const currencyOfArea = (area: string): string | undefined => currencies().find((one) => one.area === area)?.code;

const JOINED = /^(?:to|in|into|per|vs|versus|against|and)(?: the| 1| one)?$/;
/** Even alone or straight after a currency, these are more often words: "all exchange rates", "euro all time high". */
const COMMON = /^(?:all|top)$/;
/** "Real" before a subject, and not before a period, is net of inflation. */
const REAL_THING = /^in real (?!\d|(?:in|on|at|for|from|since|to|per|over|during|last|this|today|yesterday|now)$)/;

/** An ordinary word here: "the change in real prices" and "try to get the euro", but not "usd/try" or "50 try". */
function isPlainWord(words: Word[], { from, to }: Mention, previous?: Mention, next?: Mention): boolean {
  const { typed, word, gap } = words[from] as Word;
  if (previous?.to !== from - 1 && REAL_THING.test(textOf(words, from - 1, to + 1))) return true;
  if (typed === typed.toUpperCase() || !currencyOf(typed.toUpperCase())?.wordlike || to - from > 1) return false;
  const isCode = (at: number): boolean => currencyOf(words[at]?.word.toUpperCase() ?? '') !== undefined;
  const mayPair = !COMMON.test(word) || gap.trim() !== '';
  const isJoined =
    (previous &&
      (JOINED.test(textOf(words, previous.to, from)) || (previous.to === from && mayPair && isCode(previous.from)))) ||
    (next && (JOINED.test(textOf(words, to, next.from)) || (next.from === to && isCode(to) && !COMMON.test(word))));
  const isBeside = !COMMON.test(word) && (previous ? previous.to === from : !next);
  return !(isJoined || isBeside || /^(?:\d|many$)/.test(words[from - 1]?.word ?? ''));
}

/** In order. "EURUSD" is two. */
export function currenciesIn(words: Word[]): Mention[] {
  const mentions: Mention[] = [];
  for (let from = 0, to = 0; from < words.length; from = to) {
    const [codes, length = 1] = nameAt(words, from) ?? [];
    const letters = /^([A-Z]{3})([A-Z]{3})?$/
      .exec(words[from]?.typed.toUpperCase() ?? '')
      ?.slice(1)
      .filter(Boolean);
    to = from + length;
    if (codes) mentions.push({ from, to, codes });
    else if (letters?.every(currencyOf)) mentions.push(...letters.map((code) => ({ from, to, codes: [code] })));
  }
  return mentions.filter((one, at) => !isPlainWord(words, one, mentions[at - 1], mentions[at + 1]));
}

/** The way round in which markets quote two currencies. */
export const conventionalPair = (a: string, b: string): string[] =>
  [...byCode().keys()].filter((code) => code === a || code === b);
