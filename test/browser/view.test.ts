import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { overStdio } from '../support/clients.js';
import { temporaryFolder, useProduct } from '../support/product.js';
import { edited } from '../support/sources.js';

const product = useProduct({ realClock: true });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
});
afterAll(() => browser.close());

const [BLUE, ORANGE, DARK_BLUE] = [
  [0x1f, 0x6f, 0xeb],
  [0xd9, 0x48, 0x0f],
  [0x6c, 0xb6, 0xff],
];

/** West of Greenwich, where a date read in local time is a day early. */
async function newPage() {
  const page = await browser.newPage({ timezoneId: 'America/Los_Angeles', viewport: { width: 800, height: 800 } });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url().startsWith('http') && problems.push(request.url()));
  onTestFinished(() => expect(problems).toEqual([]));
  return page;
}

/** How many pixels of a screenshot have a colour. */
async function pixels(page, color) {
  const bytes = [...(await page.screenshot())];
  return page.evaluate(
    async ([png, wanted]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return data.filter(
        (_, at) => at % 4 === 0 && wanted.every((part, offset) => Math.abs(data[at + offset] - part) < 12),
      ).length;
    },
    [bytes, color],
  );
}

/** Plays the host: shows the tool's view in a sandboxed frame, and hands it the result of a call. */
async function hosted(name, args) {
  const client = await overStdio(product.sources.env);
  const uri = (await client.listTools()).tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
  const [{ text, mimeType }] = (await client.readResource({ uri })).contents;
  expect(mimeType).toBe('text/html;profile=mcp-app');
  const page = await newPage();
  await page.setContent('<iframe sandbox="allow-scripts" width="780" height="780" style="border: 0"></iframe>');
  await page.evaluate(
    ([html, toolResult]) => {
      const frame = document.querySelector('iframe');
      window.tell = (message) => frame.contentWindow.postMessage({ jsonrpc: '2.0', ...message }, '*');
      addEventListener('message', ({ data: { id, method, params } }) => {
        const hostInfo = { name: 'test', version: '0' };
        if (method === 'ui/initialize')
          tell({
            id,
            result: {
              protocolVersion: params.protocolVersion,
              hostInfo,
              hostCapabilities: {},
              hostContext: { theme: 'light' },
            },
          });
        if (method === 'ui/notifications/initialized')
          tell({ method: 'ui/notifications/tool-result', params: toolResult });
      });
      frame.srcdoc = html;
    },
    [text, await client.callTool({ name, arguments: args })],
  );
  return { page, view: page.frameLocator('iframe') };
}

test('a refusal shows its message and draws nothing', async () => {
  const { page, view } = await hosted('economic_series', { series: 'silver price' });
  await view.getByText('price_history has it').waitFor();
  expect(await pixels(page, BLUE)).toBe(0);
});

test('the App view draws each series, shows values on hover and follows the theme', async () => {
  const { page, view } = await hosted('compare_series', {
    series: ['10 year yield', '2 year yield'],
    start: '2024-01-01',
    end: '2024-01-05',
  });
  await view.getByText('Source: FRED').waitFor();
  expect(Math.min(await pixels(page, BLUE), await pixels(page, ORANGE))).toBeGreaterThan(400);
  await view.getByText('2024-01-01', { exact: true }).waitFor();
  await page.mouse.move(95, 220);
  await view.getByText('2024-01-01 2-Year Treasury Yield: 3').waitFor();
  await page.mouse.move(400, 700);
  await page.evaluate(() => tell({ method: 'ui/notifications/host-context-changed', params: { theme: 'dark' } }));
  await expect.poll(() => pixels(page, DARK_BLUE), { timeout: 20_000 }).toBeGreaterThan(400);
});

test("a saved page draws by itself, and a source's text stays text", async () => {
  const title = '</script><img src=x onerror=alert`1`>';
  product.sources.spoil(/worldbank/, edited('Population, total', title));
  const file = join(temporaryFolder(), 'out.html');
  await product.cli(['Japan population', '--plot', file]);
  const page = await newPage();
  await page.goto(pathToFileURL(file).href);
  await page.getByText('Source: World Bank').waitFor();
  expect(await pixels(page, BLUE)).toBeGreaterThan(400);
  await page.mouse.move(400, 200);
  await page.getByText('2022 </script><img').waitFor();
  expect(await page.locator('img').count()).toBe(0);
});
