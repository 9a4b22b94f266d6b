import { defineConfig } from 'vitest/config';

/** These need more than Node: a Redis server, Chromium and pandas, or the package registry. */
const APART = ['redis', 'browser', 'install'];

const unit = {
  name: 'unit',
  include: ['test/**/*.test.ts'],
  exclude: APART.map((name) => `test/${name}/**`),
  testTimeout: 60_000,
};
const apart = APART.map((name) => ({
  name,
  include: [`test/${name}/*.test.ts`],
  testTimeout: 300_000,
  hookTimeout: 300_000,
}));

export default defineConfig({ test: { projects: [unit, ...apart].map((test) => ({ test })) } });
