import { onTestFinished } from 'vitest';
import { startReplica } from '../support/replica.js';
import { newPage } from './pages.js';

/** Starts a server. `open` gives a new browser's page at a question, or at the front page. */
export async function startSite(env, flags = []) {
  const { page: site, logs, stop } = await startReplica(env, flags);
  onTestFinished(stop);
  async function open(parameters = {}, { width = 1280, colorScheme, ...options } = {}) {
    const page = await newPage(width, colorScheme, { site, ...options });
    const query = typeof parameters === 'string' ? { q: parameters } : parameters;
    await page.goto(`${site}?${new URLSearchParams(query)}`);
    return page;
  }
  return { site, logs, open };
}

export const headline = (page) => page.locator('h1').textContent();

/** Does something that loads another page. */
export async function leave(page, act) {
  await Promise.all([page.waitForEvent('load'), act()]);
}

/** Presses Tab until an element has the focus, and fails if none ever does. */
export async function tabTo(page, locator) {
  for (let presses = 0; presses < 40; presses++) {
    if (await locator.evaluate((one) => one === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The keyboard does not reach it.');
}
