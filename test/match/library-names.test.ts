import { expect, test } from 'vitest';
import { CURRENCY_NAMES as CHINESE_NAMES } from '../../src/request/lexicon/chinese/currency-names.js';
import { CHINESE } from '../../src/request/lexicon/chinese/index.js';
import { CURRENCIES } from '../../src/request/lexicon/english/currencies.js';
import { CURRENCY_NAMES } from '../../src/request/lexicon/english/currency-names.js';
import { split } from '../../src/words/index.js';
import { outcome } from './helpers.js';

const pairOf = (words) => outcome('price_history', words).target?.concepts[0].id;
const FOREIGN = CURRENCIES.map(({ code }) => code).filter((code) => code !== 'USD');

test('the written names are those of the listed currencies: `npm run names` writes them', () => {
  const codes = CURRENCIES.map(({ code }) => code).sort();
  expect([Object.keys(CURRENCY_NAMES), Object.keys(CHINESE_NAMES)]).toEqual([codes, codes]);
});

test('no alias repeats a name that the library gives', () => {
  const repeated = CURRENCIES.flatMap(({ code, aliases = [] }) => {
    const given = Object.values(CURRENCY_NAMES[code]).map((name) => split(name).join());
    return aliases.filter((alias) => given.includes(split(alias).join()));
  });
  expect(repeated).toEqual([]);
});

test('every English name and plural means its currency', () => {
  const wrong = FOREIGN.flatMap((code) =>
    Object.values(CURRENCY_NAMES[code]).filter((name) => pairOf(`USD to ${name}`) !== `USD${code}=X`),
  );
  expect(wrong).toEqual([]);
});

test('every Chinese name means its currency, and never a stock with the same letters', () => {
  const wrong = FOREIGN.flatMap((code) =>
    CHINESE_NAMES[code]
      .split(' ')
      .filter((name) => pairOf(`美元兑${name}`) !== `USD${code}=X` || pairOf(`${name}价格`) === code),
  );
  expect(wrong).toEqual([]);
});

test('a list of Chinese spellings over several lines keeps the one at each break', () => {
  const spellings = CHINESE.words().flatMap(([, all]) => all.split(' '));
  expect(spellings.filter((spelling) => !/^\S+$/.test(spelling))).toEqual([]);
});
