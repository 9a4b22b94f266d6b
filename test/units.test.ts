import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FRED_ENTRIES } from '../src/catalog/fred/index.js';
import { LEVELS } from '../src/catalog/fred/local/family.js';
import { patternsAt } from '../src/catalog/fred/local/index.js';
import { OUTLOOK_ENTRIES } from '../src/catalog/outlook/index.js';
import { outlookOfferings } from '../src/catalog/outlook/offerings.js';
import { WORLD_ENTRIES } from '../src/catalog/world/index.js';
import { parseUnit } from '../src/series/parse-unit.js';
import { TRANSFORMS } from '../src/series/types.js';
import { dimensionOf, exchangeRate, indexAt, inScale, LOCAL, labelOf, PPP, quotientOf } from '../src/series/unit.js';
import { averagedOver, deflated, unitAfter } from '../src/series/unit-after.js';
import { ROOT } from './support/product.js';

const meaningOf = ({ words, quotient, ...fields }) => fields;

describe("a source's text", () => {
  test.each([
    ['per million people', { scale: 1, per: 'million people', kind: 'ratio' }],
    ['Dollars per Million BTU', { scale: 1, currency: 'USD', per: 'Million BTU', kind: 'price' }],
    ['Millions of Canadian Dollars', { scale: 1e6, currency: undefined, kind: 'money' }],
    ['Canadian Dollars to One U.S. Dollar', { currency: undefined, perCurrency: 'USD' }],
    ['local currency per US dollars, period average', { currency: LOCAL, perCurrency: 'USD' }],
    ['kg CO2e per constant 2015 US dollars of GDP', { currency: undefined, priceBase: undefined }],
    ['2010 = 100', { kind: 'index', priceBase: undefined }],
    ['TEU', { currency: undefined }],
    ['Percent Change from Preceding Period', { kind: 'change', applied: undefined }],
    ['100 Million Yen', { scale: 1e8, measure: 'yen' }],
    ['CHF Millions', { scale: 1e6, measure: 'chf' }],
    ['Level in Thousands', { scale: 1e3, measure: 'number', kind: 'count' }],
    ['Change, Thousands of Persons', { scale: 1e3, derived: 'change', accrues: true }],
    ['BoP, current US dollars', { currency: 'USD', priceBase: undefined }],
    ['constant 2021 international dollars', { currency: PPP, priceBase: { period: '2021', method: 'constant' } }],
    ['Millions of 1982-84 CPI Adjusted Dollars', { currency: 'USD', priceBase: { period: '1982-84' } }],
    ['Billions of Dollars, annual rate', { scale: 1e9, annualRate: true }],
    ['modeled estimate, percent of children under 5', { kind: 'rate', of: 'children under 5' }],
    ['', { scale: 1 }],
    ['two\nlines (', { scale: 1 }],
  ])('%j is read, and kept as it is', (text, fields) => {
    expect(parseUnit(text)).toMatchObject(fields);
    expect(labelOf(parseUnit(text))).toBe(text);
  });

  test('outranks the catalog, which fills in what it leaves open', () => {
    expect(parseUnit('Millions of Dollars', parseUnit('billions of dollars')).scale).toBe(1e6);
    const yen = parseUnit('Japanese Yen to One U.S. Dollar', exchangeRate('JPY', 'USD'));
    expect(dimensionOf(yen)).toBe(dimensionOf(exchangeRate('JPY', 'USD')));
  });

  test.each([
    ['Billions of Dollars', 'Billions of Chained 2017 Dollars', false],
    ['Chained 2012 Dollars', 'Chained 2017 Dollars', false],
    ['Index 2017=100', 'Index 1982-1984=100', false],
    ['Dollars per Barrel', 'Dollars per Gallon', false],
    ['Millions of Dollars', 'Millions of Australian Dollars', false],
    ['current US dollars', 'current international dollars', false],
    ['inflation-adjusted dollars', 'US dollars at constant exchange rates', false],
    ['Thousands', 'change from the previous month, Thousands', false],
    ['natural log of Millions of Dollars', 'natural log of Billions of Dollars', false],
    ['Millions of U.S. Dollars', 'current US dollars', true],
    ['millions of dollars (a deficit is negative)', 'Billions of Dollars', true],
    ['Dollars per Barrel', 'USD per barrel', true],
    ['Thousands of Persons', 'Number', true],
  ])('%j is like %j: %s', (one, other, isAlike) => {
    expect(dimensionOf(parseUnit(one)) === dimensionOf(parseUnit(other))).toBe(isAlike);
  });
});

describe('the catalogs', () => {
  const offerings = OUTLOOK_ENTRIES.flatMap((entry) => outlookOfferings(entry.id, entry));
  const units = [...FRED_ENTRIES, ...LEVELS.flatMap(patternsAt), ...WORLD_ENTRIES, ...OUTLOOK_ENTRIES, ...offerings]
    .flatMap((entry) => [entry, ...(entry.twins ?? []), ...(entry.offerings ?? [])])
    .flatMap(({ unit }) => unit ?? []);
  /** No label tells a price from an amount, or a count of things from a quantity of them. */
  const broadly = ({ kind, centred, ...fields }) => ({
    ...fields,
    kind: { price: 'money', count: 'quantity' }[kind] ?? kind,
  });

  test('state in each unit what its label says', () => {
    expect(units.length).toBeGreaterThan(1000);
    for (const unit of units)
      expect(broadly(meaningOf(parseUnit(labelOf(unit)))), labelOf(unit)).toEqual(broadly(meaningOf(unit)));
  });

  test('give labels, after any step, from which a chart reads the same scale and dimension', () => {
    const heads = parseUnit('Thousands');
    for (const unit of new Map(units.map((one) => [labelOf(one), one])).values()) {
      const made = [
        ...TRANSFORMS.map((transform) => unitAfter(unit, transform, { frequency: 'monthly' })),
        indexAt('2020-01'),
        averagedOver(unit, '3-month'),
        quotientOf(unit, heads),
        ...(unit.kind === 'money' && !unit.priceBase ? [deflated(unit, '2024-11'), inScale('trillion', unit)] : []),
      ];
      for (const one of made) {
        const read = parseUnit(labelOf(one));
        expect([read.scale, dimensionOf(read)], labelOf(one)).toEqual([one.scale, dimensionOf(one)]);
      }
    }
  });
});

describe('nothing but the parser reads a label', () => {
  const LABEL = String.raw`(?:\b(?:units|measure(?<=unit\.measure)|words\.(?:lead|scale|prices|name|per|rest|tail))\b|\b(?:labelOf|publishedLabel)\([^()]*\))`;
  const READS = new RegExp(
    String.raw`${LABEL}(?:\??\.toLowerCase\(\))?\??\.(?:includes|replace|match|search|startsWith|endsWith|indexOf|split)|\.(?:test|exec)\([^()]*${LABEL}`,
  );

  test.each([
    '/percent/i.test(description.units)',
    "units.replace('a', 'b')",
    "labelOf(unit).toLowerCase().includes('real')",
    "unit.words.name.startsWith('US')",
    '/ per (.+)/.exec(unit.measure)',
  ])('%s would be caught', (line) => expect(line).toMatch(READS));

  test('in any file', () => {
    const lines = readdirSync(join(ROOT, 'src'), { recursive: true })
      .filter((file) => file.endsWith('.ts') && !file.endsWith('parse-unit.ts'))
      .flatMap((file) =>
        readFileSync(join(ROOT, 'src', file), 'utf8')
          .split('\n')
          .filter((line) => READS.test(line))
          .map((line) => `${String(file)}: ${line.trim()}`),
      );
    expect(lines).toEqual([]);
  });
});
