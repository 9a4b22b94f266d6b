import { defineConfig } from 'vitest/config';

/** These need more than Node: a Redis server, Chromium and pandas, or the package registry. */

const APART = ['redis', 'browser', 'install']; /** Each of the manual's samples starts a process. */
const DOCS = 'test/docs.test.ts';
/** These replace modules, and so cannot share them. */
const MOCKING = ['test/match/once.test.ts'];

const unit = {
  name: 'unit',
  include: ['test/**/*.test.ts'],
  exclude: [DOCS, ...MOCKING, ...APART.map((name) => `test/${name}/**`)],
  testTimeout: 60_000,
  // Loading the source and indexing its catalogs takes longer than most files' tests, so each worker does it once.
  isolate: false,
  setupFiles: ['test/support/setup.ts'],
};
const mocking = { name: 'mocking', include: MOCKING, testTimeout: 60_000 };
const docs = { name: 'docs', include: [DOCS], testTimeout: 60_000 };
const apart = APART.map((name) => ({
  name,
  include: [`test/${name}/*.test.ts`],
  testTimeout: 300_000,
  hookTimeout: 300_000,
}));

export default defineConfig({
  test: { maxWorkers: '100%', projects: [unit, mocking, docs, ...apart].map((test) => ({ test })) },
});
