// Builds into dist/, or into the folder given.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { writeParser } from './grammar.js';

// The rest of the build runs the source, which needs the parser.
writeParser();
const { bundle, ROOT } = await import('./bundle.js');
const { publicTypes } = await import('./public-types.js');

/** A server started before this build may still load the old chunks. A package must hold none of them. */
const KEEP_OLD_MS = ['pack', 'publish'].includes(process.env.npm_command ?? '') ? 0 : 15 * 60_000;

const folder = resolve(process.argv[2] ?? join(ROOT, 'dist'));
const written = new Set<string>();

for (const [name, text] of [...publicTypes(), ...(await bundle())]) {
  const path = join(folder, name);
  const temporary = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, text, { mode: name === 'cli.js' ? 0o755 : 0o644 });
  renameSync(temporary, path);
  written.add(path);
}

for (const generated of ['chunks', 'types']) {
  for (const name of readdirSync(join(folder, generated), { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, generated, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!written.has(path) && stats?.isFile() && Date.now() - stats.mtimeMs >= KEEP_OLD_MS)
      rmSync(path, { force: true });
  }
}
