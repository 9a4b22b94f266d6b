import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { useProduct } from '../support/product.js';
import { RESULTS } from '../support/results.js';
import { status } from '../support/sources.js';
import { openResult } from './pages.js';
import { startSite } from './site.js';

const product = useProduct({ realClock: true });

const PAGES = {
  front: {},
  lines: 'inflation and unemployment since 2021',
  'no line in view': { q: 'unemployment rate', hide: 'Unemployment rate' },
  number: 'unemployment rate in April 2023',
  ranking: 'rank Japan, Germany, the US, Kenya and Korea by population in 2023',
  table: 'show me a table of the unemployment rate in 2024',
  list: 'by(UNRATE, "calendar_month", mean)',
  choices: 'interest rates',
  failure: 'M2 in 2024',
};

async function findingsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`);
}

/** A link within a sentence is exempt, as in WCAG. */
const smallTargetsOf = (page) =>
  page
    .locator('button, input, textarea, summary, [role=option], header a, .offers a')
    .evaluateAll((all) =>
      all
        .filter((one) => one.offsetParent && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML),
    );

describe.each([
  { width: 360, colorScheme: 'dark', hasTouch: true },
  { width: 1280, colorScheme: 'light' },
])('%j', (view) => {
  async function check(page, name) {
    expect([name, await findingsOf(page)]).toEqual([name, []]);
    expect([name, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([name, view.width]);
    if (view.hasTouch) expect(await smallTargetsOf(page)).toEqual([]);
  }

  test('no kind of page has a finding, overflows, or has a small target on a phone', async () => {
    const { open } = await startSite(product.sources.env);
    product.sources.spoil(/M2SL/, status(403));
    for (const [name, parameters] of Object.entries(PAGES)) await check(await open(parameters, view), name);
    const typing = await open({}, view);
    await typing.keyboard.type('unemp');
    await typing.getByRole('option').first().waitFor();
    await typing.keyboard.press('ArrowDown');
    await check(typing, 'suggestions');
  });

  test('nor has the form for the token, a wrong address, or a saved page', async () => {
    const { open, site } = await startSite({ ...product.sources.env, PLAINSERIES_TOKEN: 'made-up-token-0123456789' });
    const page = await open({}, view);
    await check(page, 'token');
    await page.goto(`${site}nowhere`);
    await check(page, 'nowhere');
    await check(await openResult(RESULTS.g20, view), 'saved');
  });
});
