import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { renderChart } from '../../src/render/chart/index.js';
import { temporaryFolder } from '../support/product.js';

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
  args: ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`),
});
afterAll(() => browser.close());

/** West of Greenwich, where a date read in local time is a day early. An error fails the test, and so does a request to any but `site`. */
export async function newPage(width = 800, colorScheme = 'light', { site, ...options } = {}) {
  const page = await browser.newPage({
    timezoneId: 'America/Los_Angeles',
    viewport: { width, height: 900 },
    colorScheme,
    ...options,
  });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'request',
    (request) => request.url().startsWith('http') && !request.url().startsWith(site) && problems.push(request.url()),
  );
  page.on('console', (message) => /Content Security/i.test(message.text()) && problems.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  return page;
}

export async function openFile(file, width, colorScheme) {
  const page = await newPage(width, colorScheme);
  await page.goto(pathToFileURL(file).href);
  await page.locator('h1, svg').first().waitFor();
  return page;
}

/** A made-up result as a saved page, or as a picture. */
export async function openResult(result, { format = 'html', width, colorScheme, ...options } = {}) {
  const file = join(temporaryFolder(), `out.${format}`);
  writeFileSync(file, await renderChart(format, result, options));
  return openFile(file, width, colorScheme);
}

/** Every text of the drawing, with its box. */
export const textsOf = (page) =>
  page
    .locator('svg text')
    .evaluateAll((all) => all.map((one) => ({ text: one.textContent, ...one.getBoundingClientRect().toJSON() })));

export const wordsOf = async (page) => (await textsOf(page)).map(({ text }) => text);

/** The lines of data: each one's colour, box, and number of unbroken stretches. */
export const strokesOf = (page) =>
  page.locator('svg path[fill=none]:is([stroke-width="2"], [stroke-width="1.5"])').evaluateAll((all) =>
    all.map((one) => ({
      color: getComputedStyle(one).stroke,
      stretches: one.getAttribute('d').split('M').length - 1,
      ...one.getBoundingClientRect().toJSON(),
    })),
  );

/** Text boxes have some air above and below their letters. */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;

export const button = (page, name) => page.getByRole('button', { name });

export const datesOf = async (page) => (await wordsOf(page)).filter((text) => /^\d{4}(?:-\d\d)*$/.test(text));

export async function download(page, ending) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Download ${ending}`).click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}
