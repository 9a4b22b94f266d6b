import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, temporaryFolder } from '../support/product.js';

/** A copy of the build that has never run. */
function unused() {
  const folder = temporaryFolder();
  cpSync(join(ROOT, 'dist'), folder, {
    recursive: true,
    filter: (path) => !/\.bytecode|assets|types/.test(path.slice(ROOT.length)),
  });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const chunks = join(folder, 'chunks');
  return {
    find: (env) => run(process.execPath, [join(folder, 'cli.js'), 'find', 'core inflation'], { env }),
    bytecode: () => readdirSync(chunks).flatMap((name) => (name.endsWith('.bytecode') ? join(chunks, name) : [])),
  };
}

test('bytecode is written once, and made again if it was cut short', async () => {
  const { find, bytecode } = unused();
  const written = () => bytecode().map((path) => statSync(path).mtimeMs);
  const first = await find();
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('CPILFESL') });
  const times = written();
  expect(times.length).toBeGreaterThan(2);
  expect([await find(), written()]).toEqual([first, times]);

  for (const path of bytecode()) writeFileSync(path, readFileSync(path).subarray(0, 200));
  expect(await find()).toEqual(first);
  expect(Math.min(...bytecode().map((path) => statSync(path).size))).toBeGreaterThan(200);
});

test("Node's own switch turns it off", async () => {
  const { find, bytecode } = unused();
  expect([(await find({ NODE_DISABLE_COMPILE_CACHE: '1' })).code, bytecode()]).toEqual([0, []]);
});
