import { expect, test } from 'vitest';
import { CATALOGS } from '../../src/match/settle.js';
import { simplify } from '../../src/request/lexicon/chinese/characters.js';
import { baseVocabulary } from '../../src/request/vocabulary.js';
import { split } from '../../src/words/index.js';

const GRAMMAR = new Set(split('a the of in on to by and'));

test.each(Object.keys(CATALOGS))('no name of %s shrinks to one of its words by losing the others as filler', (tool) => {
  const { entries, vocabulary } = CATALOGS[tool]();
  const shrinks = (name) => {
    const [words, terms] = [split(name).filter((word) => !GRAMMAR.has(word)), vocabulary.terms(name)];
    return terms.length === 1 && words.length > 1 && words.includes(terms[0]) && words.some(vocabulary.isFiller);
  };
  expect(
    entries.flatMap(({ names = '', assumes = '', title }) => `${names};${assumes};${title}`.split(';')).filter(shrinks),
  ).toEqual([]);
});

test('no synonym takes over a word that governs another', () => {
  expect(
    ['per', 'minus', 'excluding', 'including'].flatMap((word) => baseVocabulary().terms(`gold ${word} tin`).at(-1)),
  ).toEqual(['per:tin', 'minus:tin', 'ex:tin', 'incl:tin']);
});

test('traditional characters fold to simplified ones', () => {
  expect(simplify('美國失業率 通貨膨脹 國內生產總值 黃金價格 聯邦基金 經濟預測')).toBe(
    '美国失业率 通货膨胀 国内生产总值 黄金价格 联邦基金 经济预测',
  );
});
