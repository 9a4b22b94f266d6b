import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { ROOT } from './bundle.js';

const ENTRIES = ['index.d.ts', 'words/index.d.ts'];

/** The declarations that the two entry points reach, by path. Users install no other package, so none may be named. */
export function publicTypes(): Map<string, string> {
  const emitted = mkdtempSync(join(tmpdir(), 'plainseries-types-'));
  try {
    const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', emitted];
    execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags], {
      cwd: ROOT,
      stdio: 'inherit',
    });
    const files = new Map<string, string>();
    const reached = new Set(ENTRIES);
    for (const path of reached) {
      const text = readFileSync(join(emitted, path), 'utf8');
      files.set(`types/${path}`, text);
      for (const [, name = ''] of text.matchAll(/(?:^(?:import|export|}) .*from |import\()['"]([^'"]+)['"]/gm)) {
        if (!name.startsWith('.')) throw new Error(`The public types name the package ${name}, in ${path}.`);
        reached.add(posix.join(posix.dirname(path), name.replace(/\.js$/, '.d.ts')));
      }
    }
    return files;
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
}
