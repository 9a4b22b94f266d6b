import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { overStdio } from '../support/clients.js';
import { useProduct } from '../support/product.js';
import { newPage, strokesOf, wordsOf } from './pages.js';

const product = useProduct({ realClock: true });
const input = fileURLToPath(new URL('bridge.ts', import.meta.url));
const [{ code: BRIDGE }] = (await build({ input, output: { format: 'iife' }, write: false })).output;

/** Calls a tool, and shows its view as a host does. */
async function hosted(name, args, capabilities = { downloadFile: {}, openLinks: {} }) {
  const client = await overStdio(product.sources.env);
  const uri = (await client.listTools()).tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
  const [{ text: html, mimeType }] = (await client.readResource({ uri })).contents;
  expect(mimeType).toBe('text/html;profile=mcp-app');
  const result = await client.callTool({ name, arguments: args });
  const page = await newPage();
  await page.setContent('<iframe sandbox="allow-scripts" width="780" height="100" style="border: 0"></iframe>');
  await page.addScriptTag({ content: BRIDGE });
  await page.evaluate((given) => startHost(given), { html, args, result, capabilities });
  const view = page.frameLocator('iframe');
  await view.locator('h1').waitFor();
  return { page, view, result };
}

const YIELDS = { series: ['10 year yield', '2 year yield'], start: '2024-01-01', end: '2024-01-05' };

test('a refusal shows its message and draws nothing', async () => {
  const { view } = await hosted('economic_series', { series: 'silver price' });
  expect([await view.locator('h1').textContent(), await wordsOf(view)]).toEqual([
    expect.stringContaining('price_history'),
    [],
  ]);
});

test('the view draws the whole window, of which the model gets only the newest values', async () => {
  const { view, result } = await hosted('ask', { question: 'Apple stock price since 2020' });
  expect(result.structuredContent.series[0].dates[0] > '2022').toBe(true);
  expect(await wordsOf(view)).toContain('2021');
  await view.locator('.plot').press('Home');
  expect(await view.locator('[aria-live]').textContent()).toMatch(/^2020-01-01 Apple: 100 USD/);
  expect(await view.getByText('Only the newest').count()).toBe(0);
});

test("the view has each line's own dates", async () => {
  const { view } = await hosted('compare_series', {
    series: ['inflation', 'unemployment rate'],
    start: '2023',
    end: '2023',
  });
  expect((await strokesOf(view)).map(({ stretches }) => stretches)).toEqual([2, 1]);
});

test("the view has the values behind a formula's number, which the model is spared", async () => {
  const { view, result } = await hosted('calculate', { formula: 'max(UNRATE[2024])' });
  expect(result.structuredContent.series[0].values).toBeUndefined();
  expect([await wordsOf(view), await view.locator('code').textContent()]).toEqual([
    expect.arrayContaining(['High 11.38 (2024-12)']),
    'max(UNRATE[2024])',
  ]);
});

test('the view asks for its height, writes dates in UTC and follows the theme', async () => {
  const { page, view } = await hosted('compare_series', YIELDS);
  await expect.poll(async () => Number(await page.locator('iframe').getAttribute('height'))).toBeGreaterThan(450);
  expect(await wordsOf(view)).toEqual(expect.arrayContaining(['2024-01-01', '2024-01-05']));
  const color = async () => (await strokesOf(view))[0].color;
  expect(await color()).toBe('rgb(31, 111, 235)');
  await page.evaluate(() => bridge.setHostContext({ theme: 'dark' }));
  await expect.poll(color).toBe('rgb(108, 182, 255)');
});

test('downloads and links go through the host', async () => {
  const { page, view } = await hosted('compare_series', YIELDS);
  const asked = () => page.evaluate(() => window.asked);
  for (const [at, name] of ['Download CSV', 'Download PNG', 'DGS10'].entries()) {
    await view.getByRole(at < 2 ? 'button' : 'link', { name }).click();
    await expect.poll(asked, { timeout: 20_000 }).toHaveLength(at + 1);
  }
  const [csv, png, link] = await asked();
  expect(atob(csv.contents[0].resource.blob)).toContain('2024-01-05,3,DGS2');
  expect(atob(png.contents[0].resource.blob).slice(1, 4)).toBe('PNG');
  expect(link).toEqual({ url: 'https://fred.stlouisfed.org/series/DGS10' });
});

test('a host that cannot save files gets no buttons for it', async () => {
  const { view } = await hosted('compare_series', YIELDS, {});
  expect(await view.getByRole('button', { name: 'Download' }).count()).toBe(0);
});
