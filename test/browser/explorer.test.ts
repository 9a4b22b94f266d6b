import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { temporaryFolder, useProduct } from '../support/product.js';
import { answer, RESULTS } from '../support/results.js';
import { edited } from '../support/sources.js';
import { button, datesOf, download, openFile, openResult, strokesOf } from './pages.js';

const product = useProduct({ realClock: true });

test('the answer, or the title given, heads the page and names its tab', async () => {
  const [page, titled] = [await openResult(RESULTS.peak), await openResult(RESULTS.peak, { title: '失业率 <b>' })];
  expect(await page.title()).toBe('US unemployment peaked at 14.8% in April 2020');
  expect([await titled.title(), await titled.locator('h1').textContent()]).toEqual(['失业率 <b>', '失业率 <b>']);
  const link = page.getByRole('link', { name: 'UNEMPLOY' });
  expect(await link.getAttribute('href')).toBe('https://fred.stlouisfed.org/series/UNEMPLOY');
});

test('the slider zooms, and the button goes back', async () => {
  const page = await openResult(RESULTS.peak);
  const [before, [line], frame] = [
    await datesOf(page),
    await strokesOf(page),
    await page.locator('.plot').boundingBox(),
  ];
  const y = frame.y + frame.height - 16;
  await page.mouse.move(line.left + 2, y);
  await page.mouse.down();
  await page.mouse.move(line.left + line.width * 0.7, y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await datesOf(page))[0]).toBe('2018');
  await button(page, 'Reset zoom').click();
  expect([await datesOf(page), await button(page, 'Reset zoom').isDisabled()]).toEqual([before, true]);
});

test('a tooltip has the date, units and sensible digits, and says what is projected', async () => {
  const outlook = await openResult(RESULTS.outlook);
  const { right, top } = (await strokesOf(outlook)).at(-1);
  await outlook.mouse.move(right - 3, top + 20);
  await outlook.getByRole('tooltip').getByText('Japan: 0.9 percent change from a year earlier (projected)').waitFor();
  expect(await outlook.getByRole('tooltip').textContent()).toMatch(/^2027 /);
  const gdp = await openResult(RESULTS.g20);
  const [line] = await strokesOf(gdp);
  await gdp.mouse.move(line.right - 2, line.bottom);
  await gdp.getByRole('tooltip').getByText('United States: 35.56T current US dollars').waitFor();
});

test('the keyboard alone reaches the legend, the values and the zoom', async () => {
  const page = await openResult(RESULTS.rates);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Space', 'Tab', 'Tab', 'Home', 'ArrowRight');
  expect(await strokesOf(page)).toHaveLength(1);
  expect(await page.locator('[aria-live]').textContent()).toBe('2023-06 Federal funds rate: 4.1 Percent');
  await page.getByRole('tooltip').getByText('2023-06').waitFor();
  await press('+');
  await page.getByRole('tooltip').waitFor({ state: 'hidden' });
  expect((await datesOf(page)).at(-1) < '2024-06').toBe(true);
  await press('0');
  expect((await datesOf(page)).at(-1) > '2025').toBe(true);
});

test('the keyboard reads bars too', async () => {
  const page = await openResult(RESULTS.ranking, { width: 360 });
  await page.locator('.plot').press('End');
  await page.getByRole('tooltip').getByText('India: 3.2 percent').waitFor();
});

test('hidden lines, the zoom and the shading outlast a resize and a change of theme', async () => {
  const page = await openResult(RESULTS.outlook);
  for (const name of ['Japan', 'US recessions']) await button(page, name).click();
  await page.locator('.plot').press('Home');
  await page.keyboard.press('+');
  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect
    .poll(async () => (await strokesOf(page)).map(({ color, right }) => [color, right < 360]))
    .toEqual([['rgb(255, 146, 43)', true]]);
  expect(await button(page, 'Japan').getAttribute('aria-pressed')).toBe('false');
  expect([await datesOf(page), await page.getByText('Grey: US recessions').count()]).toEqual([
    ['2019', '2020', '2021', '2022', '2023'],
    1,
  ]);
});

test('the table has every date, newest first', async () => {
  const page = await openResult(RESULTS.outlook);
  await page.getByText('Table of values').click();
  await page.getByRole('table').waitFor();
  const rows = await page.getByRole('row').allInnerTexts();
  expect([rows.length, rows[1], rows.at(-1)]).toEqual([10, '2027\t0.9 projected\t1.5 projected', '2019\t1.1\t1']);
});

test("a ranking's table shows its values on a phone", async () => {
  const page = await openResult(RESULTS.ranking, { width: 360 });
  await page.getByText('Table of values').click();
  const { x, width } = await page.getByRole('cell', { name: '-12.35' }).boundingBox();
  expect(x + width).toBeLessThan(360);
});

test('the CSV has every value, and the pictures what is in view, with its captions', async () => {
  const page = await openResult(RESULTS.change);
  await page.locator('.plot').press('+');
  const [csv, svg, png] = [await download(page, 'CSV'), await download(page, 'SVG'), await download(page, 'PNG')];
  expect([csv.name, svg.name, png.name]).toEqual(['widgetco.csv', 'widgetco.svg', 'widgetco.png']);
  expect(parse(csv.content, { bom: true, columns: true })).toHaveLength(3800);
  expect(String(svg.content)).toMatch(/Widgetco, 2020-.* to 2025-05-27.*Source: Yahoo Finance/s);
  expect(String(svg.content)).not.toContain('>2016<');
  expect([png.content.toString('latin1', 1, 4), png.content.readUInt32BE(16)]).toEqual(['PNG', 1140]);
  expect(png.content.length).toBeGreaterThan(20_000);
});

test('release dates are a table, and only a web address is a link', async () => {
  const releases = ['https://example.org/', 'javascript:alert(1)'].map((url) => ({
    name: 'Made up',
    date: '2027-01-27',
    source: 'Fed',
    url,
  }));
  const page = await openResult(answer('Two meetings.', [], { releases }));
  expect([await page.getByRole('row').count(), await page.getByRole('link').count()]).toEqual([3, 1]);
  expect(String((await download(page, 'CSV')).content)).toContain('2027-01-27,,Made up');
});

test("a source's text stays text", async () => {
  product.sources.spoil(/worldbank/, edited('Widget output', '</script><img src=x onerror=alert`1`>'));
  const file = join(temporaryFolder(), 'out.html');
  await product.cli(['XX.WID.OUTP', '--countries', 'Japan', '--plot', file]);
  const page = await openFile(file);
  await page.locator('.plot').press('End');
  await page.getByText('Table of values').click();
  await page.getByRole('columnheader', { name: '</script><img' }).waitFor();
  expect(await page.locator('[aria-live]').textContent()).toContain('2024 </script><img');
  expect(await page.locator('img').count()).toBe(0);
});
