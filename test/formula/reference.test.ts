import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { functionsPage } from '../../scripts/docs/functions-page.js';
import { FUNCTIONS } from '../../src/formula/functions/index.js';
import { TOOLS } from '../../src/tools/declarations/index.js';
import { ROOT } from '../support/product.js';

test('the reference page is current: `npm run docs` writes it', () => {
  expect(readFileSync(join(ROOT, 'docs/functions.md'), 'utf8')).toBe(functionsPage());
});

test("the tool's description names every function", () => {
  const words = new Set(TOOLS.calculate.description.split(/\W+/));
  expect(FUNCTIONS.filter(({ name }) => !words.has(name))).toEqual([]);
});
