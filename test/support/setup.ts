// Runs before each file. Files share their modules, so what one adds to the made-up sources must not outlast it.
import { afterAll } from 'vitest';
import { FRED, INDICATORS, MARKETS } from './made-up.js';

for (const table of [FRED, INDICATORS, MARKETS]) {
  const before = { ...table };
  afterAll(() => {
    for (const key of Object.keys(table)) delete table[key];
    Object.assign(table, before);
  });
}
