import type { Plugin } from 'rolldown';
import * as figureArguments from '../src/figures/arguments.js';

/** Modules that start-up reads, and that export only plain data, derived from code that start-up has no use for. */
const CONSTANTS = [{ path: /src.figures.arguments\.ts$/, exports: figureArguments }];

/** Puts each such module's values in its place, so that what it imports stays out of its chunk. */
export const inlineConstants: Plugin = {
  name: 'inline-constants',
  load(id) {
    const found = CONSTANTS.find(({ path }) => path.test(id));
    const entries = Object.entries(found?.exports ?? {});
    return found && entries.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n');
  },
};
