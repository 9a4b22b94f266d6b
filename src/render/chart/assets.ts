import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** A file that the build puts in dist/assets. */
export const readAsset = (name: string): Promise<Buffer> =>
  readFile(createRequire(import.meta.url).resolve(`#assets/${name}`));
