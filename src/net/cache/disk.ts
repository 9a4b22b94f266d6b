import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode, digest, encode, FORMAT_VERSION, type Health, type OnHealth, type Store } from './store.js';

const MOST_BYTES = 256 * 1024 * 1024;
/** A temporary file this old was left by a process that was killed. */
const ORPHAN_MS = 3_600_000;
/** The folder may be the user's own: nothing else in it is ever counted or removed. */
const OURS = /^[0-9a-f]{64}\.(?:reply|[0-9a-f-]{36}\.tmp)$/;

interface Options {
  mostBytes?: number;
  onHealth?: OnHealth;
}

/** One file a reply, written under a temporary name and renamed, so that no reader sees half of one. */
export function diskStore(root: string, { mostBytes = MOST_BYTES, onHealth }: Options = {}): Store {
  const folder = join(root, `v${FORMAT_VERSION}`);
  const pathOf = (url: string, ending = 'reply'): string => join(folder, `${digest(url)}.${ending}`);
  let writtenSinceSweep = Number.POSITIVE_INFINITY;

  async function files(): Promise<{ path: string; size: number; mtimeMs: number }[]> {
    const names = await readdir(folder).catch(() => []);
    const found = await Promise.all(
      names
        .filter((name) => OURS.test(name))
        .map(async (name) => {
          const stats = await stat(join(folder, name)).catch(() => undefined);
          return stats ? [{ path: join(folder, name), size: stats.size, mtimeMs: stats.mtimeMs }] : [];
        }),
    );
    return found.flat();
  }

  async function sweep(): Promise<void> {
    let kept = 0;
    for (const { path, size, mtimeMs } of (await files()).sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      kept += size;
      if (path.endsWith('.tmp') ? Date.now() - mtimeMs > ORPHAN_MS : kept > mostBytes) await rm(path, { force: true });
    }
  }

  async function writeThen(text: string, finish: (temporary: string) => Promise<void>): Promise<Health> {
    const temporary = pathOf('', `${randomUUID()}.tmp`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(temporary, text);
      await finish(temporary);
      return { where: root };
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      return { where: root, problem: `cannot be written (${(error as NodeJS.ErrnoException).code})` };
    }
  }

  return {
    read: (url) =>
      readFile(pathOf(url), 'utf8').then(
        (text) => decode(text, url),
        () => undefined,
      ),
    async write(stored) {
      const health = await writeThen(encode(stored), (temporary) => rename(temporary, pathOf(stored.url)));
      onHealth?.(health);
      writtenSinceSweep += stored.body.length;
      if (writtenSinceSweep < mostBytes / 16) return;
      writtenSinceSweep = 0;
      await sweep().catch(() => {});
    },
    probe: () => writeThen('probe', (temporary) => rm(temporary)),
    async usage() {
      const all = await files();
      return {
        where: root,
        entries: all.filter(({ path }) => path.endsWith('.reply')).length,
        bytes: all.reduce((sum, { size }) => sum + size, 0),
      };
    },
    async clear() {
      await Promise.all((await files()).map(({ path }) => rm(path, { force: true })));
    },
  };
}
