// What the page and its pictures say must be true of what is drawn.
import { expect, test } from 'vitest';
import { useProduct } from '../support/product.js';
import { answer, counted, madeUp, RESULTS } from '../support/results.js';
import { button, download, openResult, overlap, strokesOf, textsOf, wordsOf } from './pages.js';
import { startSite } from './site.js';

const product = useProduct({ realClock: true });
const THREE = 'inflation and unemployment and 10 year yield';

const inksOf = (page, pattern) =>
  page
    .locator('svg text')
    .filter({ hasText: pattern })
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));

test.each([360, 1280])('at %i px, each of three means is in the text, a number, and on its own line', async (width) => {
  const { open, site } = await startSite(product.sources.env);
  const q = `average ${THREE} since 2021`;
  const { message, figures } = await (await fetch(`${site}ask?${new URLSearchParams({ q })}`)).json();
  const page = await open(q, { width });
  expect(await page.locator('main').innerText()).toContain(message.slice(0, -1));
  const numbers = figures.map(({ value }) => String(Number(value.toFixed(2))));
  expect(await page.locator('.numbers b').allTextContents()).toEqual(numbers);
  expect(await wordsOf(page)).toEqual(expect.arrayContaining(numbers.map((number) => `Mean ${number}`)));
  expect(await inksOf(page, /^Mean/)).toEqual([...new Set((await strokesOf(page)).map(({ color }) => color))]);
});

test.each([360, 1280])(
  'at %i px, the ends of changes that end close together are apart, each in its colour',
  async (width) => {
    const series = [2.6, 3.6, 1.5].map((from, at) =>
      madeUp(
        `Line ${at}`,
        '2020-01',
        'monthly',
        counted(61, (row) => from + ((4 + at / 10 - from) * row) / 60).with(5, 12),
      ),
    );
    const figures = series.map(({ id, values, dates }) => {
      return {
        kind: 'change',
        id,
        units: 'percentage points',
        value: values[60] - values[0],
        start: dates[0],
        end: dates[60],
      };
    });
    const page = await openResult(answer('All rose.', series, { figures }), { width });
    const [texts, strokes] = [await textsOf(page), await strokesOf(page)];
    const ends = ['4', '4.1', '4.2'].map((end, at) =>
      texts.findLast(({ text }) => [end, `Line ${at} ${end}`].includes(text)),
    );
    expect(ends.filter((end) => strokes.some((stroke) => overlap(end, stroke)))).toEqual([]);
    expect(ends.toSorted((a, b) => b.top - a.top)).toEqual(ends);
    expect(await inksOf(page, /^(?:Line . )?4\.[12]$/)).toEqual(strokes.slice(1).map(({ color }) => color));
    expect(await inksOf(page, /^(?:2\.6|3\.6|1\.5)$/)).toEqual(strokes.map(({ color }) => color));
  },
);

test('a saved picture has the title, notes and sources of what is in view', async () => {
  const { open } = await startSite(product.sources.env);
  const page = await open({ q: 'inflation and unemployment since 2021', zoom: '2021..2022' });
  const saved = async () => String((await download(page, 'SVG')).content);
  const zoomed = await saved();
  expect(zoomed).toMatch(/2021-01 to 2022-12.*CPI inflation: CPI, seasonally.*CPIAUCSL/s);
  expect(zoomed).not.toMatch(/2025|2023-10/);
  await button(page, 'CPI inflation').click();
  const hidden = await saved();
  expect([hidden.includes('UNRATE'), /CPI|inflation/.test(hidden)]).toEqual([true, false]);
});

const DAILY = ['Ten', 'Two'].map((name, line) =>
  madeUp(
    name,
    '1990-01-01',
    'daily',
    counted(13_000, (at) => ((at * (7 + 4 * line)) % 997) / 100),
  ),
);
const WEEKLY = madeUp(
  'Weekly',
  '1990-01-04',
  'weekly',
  counted(1858, (at) => at / 100),
);
const trueTooltip = (date) => {
  const [row, week] = [DAILY[0], WEEKLY].map(({ dates }) => dates.findIndex((one) => one >= date));
  const dated = WEEKLY.dates[week] === date ? '' : ` (week to ${WEEKLY.dates[week]})`;
  const days = DAILY.map(({ name, values }) => `${name}: ${values[row]} Percent`);
  return [date, ...days, `Weekly: ${WEEKLY.values[week]} Percent${dated}`].join(' ');
};

test("every tooltip of thinned lines has each line's true value, and a week's on its days", async () => {
  const page = await openResult(answer('Yields.', [...DAILY, WEEKLY]));
  const [{ left, width, top }] = await strokesOf(page);
  const dates = new Set();
  for (let at = 1; at < 20; at++) {
    await page.mouse.move(left + (width * at) / 20, top + 30);
    await expect
      .poll(async () => dates.has(await page.getByRole('tooltip').locator('b').first().textContent()))
      .toBe(false);
    const text = await page.getByRole('tooltip').textContent();
    expect(text).toBe(trueTooltip(text.slice(0, 10)));
    dates.add(text.slice(0, 10));
  }
});

test('the arrow keys skip no day of thinned lines', async () => {
  const page = await openResult(answer('Yields.', [...DAILY, WEEKLY]));
  await page.locator('.plot').press('Home');
  for (const date of DAILY[0].dates.slice(1, 9)) {
    await page.keyboard.press('ArrowRight');
    expect(await page.locator('[aria-live]').textContent()).toBe(trueTooltip(date));
    await expect.poll(() => page.getByRole('tooltip').textContent()).toBe(trueTooltip(date));
  }
});

test('zoomed past the peak, the axis fits what is left', async () => {
  const page = await openResult(RESULTS.peak);
  const highest = async () => Math.max(...(await wordsOf(page)).map(Number).filter((number) => number < 100));
  expect(await highest()).toBeGreaterThan(14);
  await page.locator('.plot').press('Home');
  await page.keyboard.press('+');
  expect(await highest()).toBe(9);
});

test('with every line hidden there is a message, no picture to save, and a way back', async () => {
  const page = await openResult(RESULTS.rates);
  const state = async () => [
    await page.getByText('No line is in view').count(),
    await button(page, 'Download PNG').isDisabled(),
  ];
  for (const name of ['Inflation', 'Federal funds rate']) await button(page, name).click();
  expect([...(await state()), await page.locator('.plot').isVisible()]).toEqual([1, true, false]);
  await button(page, 'Inflation').click();
  expect([...(await state()), (await strokesOf(page)).length]).toEqual([0, false, 1]);
});

test('on a phone, the dates stay while the table scrolls', async () => {
  const page = await openResult(RESULTS.g20, { width: 360 });
  await page.getByText('Table of values').click();
  const date = page.getByRole('rowheader', { name: '2024' });
  const { x } = await date.boundingBox();
  expect(
    await page
      .getByRole('region', { name: 'Values' })
      .evaluate((one) => Object.assign(one, { scrollLeft: 900 }).scrollLeft),
  ).toBe(900);
  expect((await date.boundingBox()).x).toBe(x);
});

test('a dark page prints light, and is dark again afterwards', async () => {
  const page = await openResult(RESULTS.rates, { width: 1280, colorScheme: 'dark' });
  const ground = () => page.locator('.plot svg > rect').getAttribute('fill');
  await page.evaluate(() =>
    addEventListener('beforeprint', () =>
      Object.assign(window, { printed: document.querySelector('.plot svg > rect').getAttribute('fill') }),
    ),
  );
  await page.pdf();
  expect([await page.evaluate(() => window.printed), await ground()]).toEqual(['#ffffff', '#16181d']);
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe('rgb(27, 31, 36)');
  expect(await button(page, 'Download CSV').isVisible()).toBe(false);
});
