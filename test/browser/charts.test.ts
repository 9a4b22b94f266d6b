import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder, useProduct } from '../support/product.js';
import { RESULTS } from '../support/results.js';
import { openFile, openResult, overlap, strokesOf, textsOf, wordsOf } from './pages.js';

const product = useProduct({ realClock: true });

async function plotted(args, width) {
  const file = join(temporaryFolder(), 'out.html');
  expect((await product.cli([...args, '--plot', file])).code).toBe(0);
  return openFile(file, width);
}

const barsOf = (page) =>
  page
    .locator('svg path[fill="#1f6feb"], svg path[fill="#6cb6ff"]')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** A PNG is its SVG in pixels. */
const VIEWS = [
  { width: 360, colorScheme: 'light' },
  { width: 1280, colorScheme: 'dark' },
  { width: 760, format: 'svg' },
];

describe.each(VIEWS)('%j', (view) => {
  test.each(Object.keys(RESULTS).filter((name) => name !== 'oneBar' || view.format))(
    '%s: no text is cut, covered or off the edge',
    async (name) => {
      const page = await openResult(RESULTS[name], view);
      const texts = await textsOf(page);
      expect(texts.length).toBeGreaterThan(1);
      expect(texts.filter(({ text, left, right }) => text.includes('…') || left < 0 || right > view.width)).toEqual([]);
      expect(texts.filter((one) => texts.some((other) => other !== one && overlap(one, other)))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(view.width);
    },
  );

  test.each([['ranking', ['-12.35', '-2.1', '-0.5', '0.04', '3.2']]])(
    '%s: each number is whole, at the free end of its bar',
    async (name, numbers) => {
      const page = await openResult(RESULTS[name], view);
      const [texts, bars] = [await textsOf(page), await barsOf(page)];
      const sides = numbers.map((number, at) => {
        const { left, right } = texts.find(({ text }) => text === number);
        return (right <= bars[at].left && '-') || (left >= bars[at].right && '+');
      });
      expect(sides).toEqual(numbers.map((number) => (number < '0' ? '-' : '+')));
      expect(texts.filter((text) => bars.some((bar) => overlap(text, bar)))).toEqual([]);
    },
  );

  test('a partial ranking keeps its note', async () => {
    const page = await openResult(RESULTS.ranking, view);
    expect(await page.locator('li, text').getByText('126 of 217 countries have no value').count()).toBe(1);
  });

  test.each([
    ['peak', ['High 14.8 (2020-04)']],
    ['mean', ['Mean 6.1']],
    ['rates', [expect.stringMatching(/^(?:Inflation )?3.1$/)]],
    ['change', ['20 (2015-01-01)', '307.33 (2025-05-27)']],
  ])('%s: the figure is marked', async (name, marks) => {
    expect(await wordsOf(await openResult(RESULTS[name], view))).toEqual(expect.arrayContaining(marks));
  });
});

test('an index and its growth each have their own name, colour and key', async () => {
  const page = await plotted(['compare', 'CPI', 'inflation', '--start', '2024']);
  const keys = page.locator('.legend button');
  const colors = await keys.locator('.swatch').evaluateAll((all) => all.map((one) => one.style.color));
  expect([new Set(await keys.allTextContents()).size, new Set(colors).size]).toEqual([2, 2]);
  expect((await strokesOf(page)).map(({ color }) => color)).toEqual(colors);
  await keys.first().click();
  expect((await strokesOf(page)).map(({ color }) => color)).toEqual(colors.slice(1));
});

test('bars have our short titles in full on a phone, under a title without ids', async () => {
  const page = await plotted(['compare', '10 year yield', '2 year yield', '--last', '1'], 360);
  expect(await wordsOf(page)).toEqual(expect.arrayContaining(['10-year Treasury yield', '2-year Treasury yield']));
  expect(await page.locator('h1').textContent()).not.toContain('DGS');
});

test("two percentages share a panel, and one's gap is not the other's", async () => {
  const page = await plotted(['compare', 'inflation', 'unemployment rate', '--start', '2023', '--end', '2023']);
  expect((await strokesOf(page)).map(({ stretches }) => stretches)).toEqual([2, 1]);
  expect((await wordsOf(page)).filter((text) => text === '2023-07')).toHaveLength(1);
});

test('nineteen lines differ in colour or marker, and are named beside their ends in order', async () => {
  const page = await openResult(RESULTS.g20, { width: 1280 });
  const styles = await page
    .locator('.swatch')
    .evaluateAll((all) => all.map((one) => one.style.color + one.dataset.marker));
  expect(new Set(styles).size).toBe(19);
  const [names, texts, strokes] = [
    await page.locator('.legend button').allTextContents(),
    await textsOf(page),
    await strokesOf(page),
  ];
  const downwards = (boxes) => [...boxes.keys()].sort((a, b) => boxes[a].top - boxes[b].top);
  expect(downwards(names.map((name) => texts.find(({ text }) => text === name)))).toEqual(downwards(strokes));
});

test('a picture has a key where names do not fit beside the lines', async () => {
  const series = RESULTS.rates.series.map((one) => ({
    ...one,
    name: `${one.name}, under a name too long for the margin`,
  }));
  const page = await openResult({ ...RESULTS.rates, series }, { format: 'svg' });
  const [texts, [line]] = [await textsOf(page), await strokesOf(page)];
  const keys = series.map(({ name }) => texts.find(({ text }) => text === name));
  expect([overlap(...keys), keys.every(({ bottom }) => bottom <= line.bottom)]).toEqual([false, true]);
});
