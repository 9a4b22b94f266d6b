import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, run, temporaryFolder, useProduct } from '../support/product.js';

const product = useProduct({ realClock: true });
const inShell = (script) =>
  run('sh', ['-c', script, 'sh', process.execPath, CLI], { env: product.sources.env, cwd: temporaryFolder() });

test.runIf(existsSync('/dev/full')).each([
  ['"$@" "cpi since 2016" --csv > /dev/full', 'ENOSPC'],
  ['"$@" --help > /dev/full', 'ENOSPC'],
  ['ulimit -f 1; "$@" "cpi since 2016" --json > out.json', 'EFBIG'],
])('%s fails, and says why', async (script, code) => {
  expect(await inShell(script)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`could not be written in full .${code}..\n$`),
  });
});

test('a cache folder that cannot be written is named, and the answer still comes', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  const env = { PLAINSERIES_CACHE: file };
  expect(await product.cli(['Japan population'], env)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('ENOTDIR'),
  });
  expect((await product.cli(['doctor'], env)).stdout).toMatch(/^failed +Cache .*ENOTDIR/m);
});
