import { describe, expect, test } from 'vitest';
import { auditResolver, createCatalog, createVocabulary, matchWords, split } from '../src/words/index.js';

const catalog = createCatalog(
  [
    { id: 'tea', names: 'tea', also: 'hot' },
    { id: 'green', names: 'green tea' },
    { id: 'small', names: 'coffee', concept: 'coffee' },
    { id: 'large', names: 'coffee', concept: 'coffee' },
    { id: 'apple', names: 'juice', also: 'apple' },
    { id: 'orange', names: 'juice', also: 'orange' },
    { id: 'oat', names: 'oat milk' },
  ],
  createVocabulary({ kind: 'cup', synonyms: { tea: 'chai' } }),
);
const idFor = (request) => matchWords(request, catalog).entry?.id;

describe('matchWords', () => {
  test.each(['', 'the', 'a cup', 'silver tea', 'hot', 'milk', 'tea coffee'])('"%s" matches nothing', (request) => {
    expect(matchWords(request, catalog)).toEqual({ status: 'not_found' });
  });

  test('saved postings change no outcome', () => {
    const requests = ['tea', 'green tea', 'juice', 'coffee', 'hot', 'silver tea', 'oat milk'];
    const lazy = () => createCatalog(catalog.entries, catalog.vocabulary, { postings: catalog.postings() });
    expect(requests.map((request) => matchWords(request, lazy()))).toEqual(
      requests.map((request) => matchWords(request, catalog)),
    );
  });

  test('with saved postings, an entry that only allows the words is not read', () => {
    const entries = [{ names: 'tea' }, { names: 'green cup', also: 'tea' }];
    const postings = createCatalog(entries).postings();
    const unreadable = {
      get names() {
        throw new Error('It was read.');
      },
    };
    expect(matchWords('tea', createCatalog([entries[0], unreadable], undefined, { postings })).entry).toBe(entries[0]);
  });

  test('a tie between concepts is ambiguous', () => {
    expect(matchWords('juice', catalog).choices.map(({ id }) => id)).toEqual(['apple', 'orange']);
  });

  test.each([
    ['show me a cup of hot tea', 'tea'],
    ['GREEN CHAI', 'green'],
    ['coffees', 'small'],
    ['orange juice', 'orange'],
  ])('%s is %s', (request, id) => {
    expect(idFor(request)).toBe(id);
  });
});

test('split keeps every script and &, and folds plurals and possessives', () => {
  expect(split("Japan's S&P indices, 日本 Türkiye ｇａｓ prices 10yr U.K.")).toEqual([
    'japan',
    's&p',
    'index',
    '日本',
    'turkiye',
    'gas',
    'price',
    '10',
    'yr',
    'uk',
  ]);
});

describe('auditResolver', () => {
  const REQUESTS = ['green tea', 'orange juice'];
  const loose = (request) => ({ tea: 'T1', juice: 'J1' })[split(request).find((word) => /tea|juice/.test(word))];
  let calls = 0;

  test.each([
    ['a bare id', loose],
    ['its words', (request) => loose(request) && { id: loose(request), words: split(request) }],
    ['a counter', (request) => loose(request) && { id: loose(request), call: calls++ }],
    ['a link', (request) => loose(request) && { id: loose(request), link: `/search?q=${encodeURIComponent(request)}` }],
    [
      'a sentence',
      async (request) =>
        loose(request) && `"${request}" is ${loose(request)} (at ${new Date().toISOString()}, ${calls++} ms)`,
    ],
  ])('sees through an answer with %s', async (_, resolver) => {
    const { findings } = await auditResolver(resolver, REQUESTS);
    expect(findings).toContainEqual(
      expect.objectContaining({ kind: 'swap', request: 'green tea', probe: 'silver tea' }),
    );
  });

  test('finds nothing in a strict resolver, and says what it could not audit', async () => {
    const report = await auditResolver(idFor, [...REQUESTS, 'lemonade']);
    expect(report).toMatchObject({
      requests: 2,
      findings: [],
      skipped: [{ request: 'lemonade', reason: 'it was refused' }],
    });
    expect(report.probes).toBeGreaterThan(10);
  });
});
