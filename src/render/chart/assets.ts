import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file that the build puts in dist/assets. */
export const assetPath = (name: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('plainseries/package.json')), 'dist/assets', name);

export const readAsset = (name: string): Promise<Buffer> => readFile(assetPath(name));
