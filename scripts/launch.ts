#!/usr/bin/env node
// The built executable. Compiling is a fifth of a command's time, so V8's bytecode is kept beside each chunk, as Python
// keeps its own. Node 20 can do that only for CommonJS, and only by hand. Where it cannot be written, every run compiles.
import { createRequire } from 'node:module';

/** The chunk of src/cli.ts. */
declare const MAIN: string;

/** Long enough for a server's first answer. A server is more often killed than left to exit. */
const SAVE_AFTER_MS = 2000;

// An `import` of one of Node's own modules also loads all that the module would put off.
const require = createRequire(import.meta.url);
const { readFileSync, renameSync, writeFileSync } = require('node:fs') as typeof import('node:fs');
const paths = require('node:path') as typeof import('node:path');
const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
const { Script } = require('node:vm') as typeof import('node:vm');

const folder = paths.dirname(require.resolve(`./${MAIN}`));
const modules = new Map<string, { exports: unknown }>();
const unsaved = new Map<string, InstanceType<typeof Script>>();

/** A chunk's name has the hash of its text, and V8 rejects what another version or other flags made. */
const bytecodePathOf = (path: string): string => `${path}.${process.version}-${process.arch}.bytecode`;

function attempt<T>(work: () => T): T | undefined {
  try {
    return process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : work();
  } catch {
    return undefined;
  }
}

/** As late as can be, so that it holds the functions that have run. */
function save(): void {
  for (const [path, script] of unsaved) {
    const temporary = `${path}.${process.pid}`;
    attempt(() => {
      // An empty file first, to learn cheaply whether the folder takes any.
      writeFileSync(temporary, '');
      writeFileSync(temporary, script.createCachedData(), { flush: true });
      renameSync(temporary, path);
    });
  }
  unsaved.clear();
}

function load(path: string): unknown {
  const known = modules.get(path);
  if (known) return known.exports;
  const module = { exports: {} };
  modules.set(path, module);
  const cachedData = attempt(() => readFileSync(bytecodePathOf(path)));
  const source = `(function (exports, require, module, __filename) {${readFileSync(path, 'latin1')}\n})`;
  const script = new Script(source, { filename: path, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    unsaved.set(bytecodePathOf(path), script);
    setTimeout(save, SAVE_AFTER_MS).unref();
  }
  const required = (id: string): unknown => (id.startsWith('./') ? load(paths.join(folder, id)) : require(id));
  script.runInThisContext()(module.exports, required, module, path);
  return module.exports;
}

// The grammar has many long patterns and reads short lines: optimising them takes a sixth of a command's time, and gains
// a server next to nothing. No flag may change later, or the bytecode would not fit the next run.
setFlagsFromString('--no-regexp-optimization');
process.on('exit', save);
load(require.resolve(`./${MAIN}`));
