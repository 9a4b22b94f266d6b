import { split } from '../words/index.js';
import { once } from '../words/once.js';
import { CURRENCIES, type Currency } from './lexicon/english/currencies.js';
import { CURRENCY_NAMES } from './lexicon/english/currency-names.js';
import { nameOfArea } from './places/areas.js';
import { saved } from './saved.js';
import type { Word } from './word.js';

/** Some words that name a currency, or that may name any of several. */
export interface Mention {
  from: number;
  to: number;
  codes: string[];
}

const LONGEST_NAME = 5;

function tablesOfNames() {
  const byName = new Map<string, string[]>();
  const currencies = CURRENCIES.map(({ aliases = [], ...currency }) => {
    const { code, area } = currency;
    const { name, plural = '' } = CURRENCY_NAMES[code] ?? { name: code };
    const byCountry = area ? `${nameOfArea(area)} ${name.split(' ').at(-1)}` : '';
    for (const key of new Set([name, plural, byCountry, ...aliases].map((spelling) => split(spelling).join(' ')))) {
      if (key) byName.set(key, [...(byName.get(key) ?? []), code]);
    }
    return { ...currency, name };
  });
  return { currencies, names: [...byName] };
}

const savedNames = saved('currencies', () => tablesOfNames());

const table = once(() => {
  const { currencies, names } = savedNames();
  return {
    currencies,
    byName: new Map(names),
    openings: new Set(names.map(([name]) => name.split(' ')[0])),
    byCode: new Map(currencies.map((currency) => [currency.code, currency])),
  };
});

export const currencyOf = (code: string): (Currency & { name: string }) | undefined => table().byCode.get(code);

export const currencyOfArea = (area: string): string | undefined =>
  table().currencies.find((currency) => currency.area === area)?.code;

function mentionsAt(words: Word[], from: number): Mention[] {
  const longest = table().openings.has(words[from]?.word) ? LONGEST_NAME : 0;
  for (let to = Math.min(words.length, from + longest); to > from; to--) {
    const codes = table().byName.get(
      words
        .slice(from, to)
        .map(({ word }) => word)
        .join(' '),
    );
    if (codes) return [{ from, to, codes }];
  }
  const codes =
    (words[from] as Word).typed
      .toUpperCase()
      .match(/^([A-Z]{3})([A-Z]{3})?$/)
      ?.slice(1)
      .filter(Boolean) ?? [];
  return codes.every(currencyOf) ? codes.map((code) => ({ from, to: from + 1, codes: [code] })) : [];
}

/** In order. "EURUSD" is two. */
export function currenciesIn(words: Word[]): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; ) {
    const found = mentionsAt(words, at);
    mentions.push(...found);
    at = found[0]?.to ?? at + 1;
  }
  return mentions;
}

/** The way round in which markets quote two currencies. */
export function conventionalPair(a: string, b: string): [string, string] {
  const rank = (code: string): number => table().currencies.findIndex((currency) => currency.code === code);
  return rank(a) <= rank(b) ? [a, b] : [b, a];
}
