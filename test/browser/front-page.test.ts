import { expect, test, vi } from 'vitest';
import { useProduct } from '../support/product.js';
import { status } from '../support/sources.js';
import { button, datesOf, download, strokesOf, wordsOf } from './pages.js';
import { headline, leave, startSite, tabTo } from './site.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';
const box = (page) => page.getByLabel('A question or a formula');

test('with the keyboard alone: ask, choose among the choices, and read a value', async () => {
  const page = await (await startSite(product.sources.env)).open();
  await page.keyboard.type('interest rates in 2024');
  await leave(page, () => page.keyboard.press('Enter'));
  expect([await headline(page), await box(page).inputValue()]).toEqual([
    expect.stringContaining('more than one'),
    'interest rates in 2024',
  ]);
  await tabTo(page, page.getByRole('link', { name: '2-year Treasury yield' }));
  await leave(page, () => page.keyboard.press('Enter'));
  expect(await box(page).inputValue()).toBe('2-year Treasury yield in 2024');
  await tabTo(page, page.locator('.plot'));
  await page.keyboard.press('End');
  expect(await page.locator('[aria-live]').textContent()).toBe('2024-12-31 2-year Treasury yield: 3 percent');
});

test('an example is a link to its answer, with its sources', async () => {
  const page = await (await startSite(product.sources.env)).open();
  await leave(page, () => page.getByRole('link', { name: 'Treasury yields' }).click());
  expect(await strokesOf(page)).toHaveLength(2);
  expect(await page.getByRole('link', { name: 'DGS10' }).getAttribute('href')).toContain('fred.stlouisfed.org');
});

test("a note goes by its series' name, and not its id", async () => {
  const page = await (await startSite(product.sources.env)).open('inflation and unemployment since 2021');
  const notes = await page.locator('section', { hasText: 'Notes' }).innerText();
  expect(notes).toContain('CPI inflation: No value for 2023-10');
  expect(notes).not.toMatch(/CPIAUCSL|UNRATE/);
});

test('with the keyboard alone: take a suggestion, add a period, and ask', async () => {
  const page = await (await startSite(product.sources.env)).open();
  await page.keyboard.type('highest unemp');
  await page.getByRole('option').first().waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect([await box(page).inputValue(), await page.getByRole('option').count()]).toEqual([
    'highest Unemployment rate',
    0,
  ]);
  await page.keyboard.type(' in 2024');
  await leave(page, () => page.keyboard.press('Enter'));
  expect(await headline(page)).toContain('December 2024');
});

test('with the keyboard alone: a formula is shown, edited, refused, mended and run', async () => {
  const page = await (await startSite(product.sources.env)).open('mean("unemployment rate"[2024])');
  const editor = page.getByLabel('Formula', { exact: true });
  expect([await editor.inputValue(), (await strokesOf(page)).length]).toEqual(['mean(UNRATE[2024])', 1]);
  async function run(formula) {
    await tabTo(page, editor);
    await page.keyboard.press('Control+a');
    await page.keyboard.type(formula);
    await leave(page, () => page.keyboard.press('Control+Enter'));
  }
  await run('max(UNRATE[2024] </textarea>');
  expect([await headline(page), await editor.inputValue()]).toEqual([
    expect.stringContaining('At character'),
    'max(UNRATE[2024] </textarea>',
  ]);
  await run('u = UNRATE[2024]\nmax(u + 1)');
  expect([await page.locator('.numbers b').textContent(), await box(page).inputValue()]).toEqual([
    '12.38',
    'u = UNRATE[2024]; max(u + 1)',
  ]);
});

test("a formula's list is a table and bars, which the keyboard reads and the CSV holds", async () => {
  const page = await (await startSite(product.sources.env)).open('by(UNRATE[2024], "calendar_month", max)');
  expect(await page.getByRole('region', { name: 'Figures' }).getByRole('row').count()).toBe(13);
  await page.locator('.plot').press('End');
  expect(await page.locator('[aria-live]').textContent()).toContain('December: 11.38 percent');
  expect(String((await download(page, 'CSV')).content)).toMatch(/11\.375,UNRATE.*December/);
});

test('one number is a number, marked on its history', async () => {
  const page = await (await startSite(product.sources.env)).open('unemployment rate in December 2024');
  expect([await page.locator('.numbers b').textContent(), (await strokesOf(page)).length]).toEqual(['11.38', 1]);
  expect(await wordsOf(page)).toContain('11.38 (2024-12)');
});

test('a slow answer shows progress', async () => {
  const page = await (await startSite(product.sources.env)).open();
  const held = [];
  const seen = new Promise((resolve) => void page.exposeFunction('report', resolve));
  product.sources.spoil(/fredgraph/, (response, { body }) => held.push(() => response.end(body)), 1);
  await page.evaluate(() =>
    addEventListener('submit', () => report(document.querySelector('[role=status]').textContent)),
  );
  await box(page).fill('unemployment rate');
  const leaving = leave(page, () => page.keyboard.press('Enter'));
  expect(await seen).toBe('Looking it up…');
  (await vi.waitUntil(() => held[0], 20_000))();
  await leaving;
  expect(await page.locator('#progress').textContent()).toBe('');
});

test('without scripts, the form gives the answer, its chart, its table and its CSV', async () => {
  const page = await (await startSite(product.sources.env)).open({}, { javaScriptEnabled: false });
  await box(page).fill('highest unemployment rate in 2024');
  await leave(page, () => button(page, 'Ask').click());
  expect(await headline(page)).toContain('December 2024');
  expect((await page.locator('img').boundingBox()).width).toBe(760);
  await page.getByText('Table of values').click();
  expect(await page.getByRole('cell', { name: '11.375' }).count()).toBe(1);
  const [file] = await Promise.all([page.waitForEvent('download'), page.locator('a[download]').click()]);
  expect(file.suggestedFilename()).toBe('highest-unemployment-rate-in-2024.csv');
});

test('a ranking is a table, and a table that is asked for is open', async () => {
  const { open } = await startSite(product.sources.env);
  const ranking = await open('rank Japan, Germany, the US, Kenya and Korea by population in 2023');
  const rows = await ranking.getByRole('region', { name: 'Figures' }).getByRole('row').allInnerTexts();
  expect([rows.length, rows[1], rows[5]]).toEqual([6, 'South Korea\t53', 'Japan\t13']);
  const table = await open('show me a table of the 10 year yield since 2021');
  await table.getByRole('rowheader', { name: '2025-06-13' }).waitFor();
});

test('a misspelling offers the mended question, with no word meant for programs', async () => {
  const page = await (await startSite(product.sources.env)).open('populaton of Japan');
  expect(await page.locator('main').innerText()).not.toMatch(/`|\bnext\b/);
  await leave(page, () => page.getByRole('link', { name: 'population of Japan' }).click());
  expect(await headline(page)).toContain("Japan's population was");
});

test('a failure says what happened and offers another try, and its advice goes to the log', async () => {
  const { open, logs } = await startSite(product.sources.env);
  product.sources.spoil(/stlouisfed/, status(403));
  const page = await open('M2 in 2024');
  const text = await page.locator('main').innerText();
  expect([/FRED.*403/.test(text), /PLAINSERIES_|API_KEY/.test(text)]).toEqual([true, false]);
  await vi.waitUntil(() => logs.some((line) => line.includes('FRED_API_KEY')));
  expect(logs.join()).not.toContain('M2');
  product.sources.heal();
  await leave(page, () => page.getByRole('link', { name: 'Try again' }).click());
  expect(await headline(page)).toContain('trillion');
});

test('the copied link brings back the zoom, the hidden line and the shading, whatever tracking is added', async () => {
  const { open } = await startSite(product.sources.env);
  const page = await open('10-year and 2-year Treasury yields since 2020', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  for (const name of ['2-year', 'US recessions']) await button(page, name).press('Space');
  await page.locator('.plot').press('Home');
  await page.keyboard.press('+');
  await button(page, 'Copy link').press('Enter');
  await page.getByText('Copied.').waitFor();
  const { searchParams } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await open([...searchParams, ['utm_source', 'mail']]);
  const viewOf = async (one) => [
    await datesOf(one),
    (await strokesOf(one)).length,
    await one.getByText('Grey: US').count(),
  ];
  expect(await viewOf(other)).toEqual([expect.not.arrayContaining(['2024', '2024-01']), 1, 1]);
  expect(await viewOf(other)).toEqual(await viewOf(page));
  await button(other, 'Reset zoom').click();
  expect(other.url()).not.toMatch(/zoom|utm_/);
});

test('without a clipboard, the link is shown to be copied', async () => {
  const page = await (await startSite(product.sources.env)).open('unemployment rate');
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy link').click();
  expect(await page.getByLabel('Link to copy').inputValue()).toBe(page.url());
});

test('a browser is asked for the token once, keeps its question, and holds a cookie that no script reads', async () => {
  const { open, site, logs } = await startSite({ ...product.sources.env, PLAINSERIES_TOKEN: TOKEN });
  const page = await open('unemployment rate in 2024');
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  async function type(token) {
    await tabTo(page, page.getByLabel('Token'));
    await page.keyboard.type(token);
    await leave(page, () => page.keyboard.press('Enter'));
  }
  await type('a wrong one');
  expect(await page.getByRole('alert').textContent()).toBe('That is not the token.');
  await type(` ${TOKEN} `);
  expect(await strokesOf(page)).toHaveLength(1);
  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
  await page.goto(`${site}?q=Japan+population`);
  expect(await headline(page)).toContain('Japan');
  expect([cookie.value, addresses, logs].join()).not.toContain(TOKEN);
});

test('a question stays text', async () => {
  const words = 'unicorns "><img src=x onerror=alert(1)></script></title> `<b>`';
  const page = await (await startSite(product.sources.env)).open(words);
  expect([await box(page).inputValue(), await page.locator('img, main b').count()]).toEqual([words, 0]);
});

test('a refusal with nothing to offer shows examples, and no advice on settings', async () => {
  const page = await (await startSite(product.sources.env)).open('zorblat among dog owners');
  expect(await page.locator('main').innerText()).toMatch(/^Not understood[^_]*$/);
  await leave(page, () => page.getByRole('link', { name: 'What is inflation now?' }).click());
  expect(await headline(page)).toContain('US CPI inflation was');
});

test("a number is in the sentence's scale and dates, and not the source's", async () => {
  const page = await (await startSite({}, ['--sample'])).open('How many jobs were lost in 2009?');
  expect(await page.locator('.numbers dd').innerText()).toMatch(
    /^−5\.06 million\s+persons, December 2008 to December 2009$/i,
  );
});
