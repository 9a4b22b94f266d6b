import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { readSettings } from '../../src/net/settings.js';
import { createRunner } from '../../src/tools/run.js';
import { NOW } from './made-up.js';
import { startSources } from './sources.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** Gives each test its own sources and, unless told otherwise, a clock that starts on the made-up series' day. */
export function useProduct({ realClock = false, hosts = {} } = {}) {
  const product = {
    runner(env = {}) {
      const runner = createRunner(readSettings({ ...product.sources.env, ...env }));
      onTestFinished(() => runner.close());
      return runner;
    },
    call: (tool, args, env = {}) => product.runner(env).result(tool, args),
    cli: (args, env = {}, cwd = ROOT) =>
      run(process.execPath, [CLI, ...args], { env: { ...product.sources.env, ...env }, cwd }),
  };
  beforeEach(async () => {
    product.sources = await startSources(hosts);
    if (!realClock) vi.useFakeTimers({ toFake: ['Date'], now: new Date(NOW), shouldAdvanceTime: true });
  });
  afterEach(async () => {
    vi.useRealTimers();
    await product.sources.close();
  });
  return product;
}

export function run(command, args, { env = {}, cwd = ROOT } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 1e8 };
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end();
  });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plainseries-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A result's first series as `{ date: value }`. */
export function valuesOf({ series, message }, at = 0) {
  if (!series) throw new Error(message);
  return Object.fromEntries(series[at].dates.map((date, row) => [date, series[at].values[row]]));
}

/** The texts of a result's notes of one code. */
export const noted = ({ notes }, code) =>
  notes
    .filter((note) => note.code === code)
    .map(({ text }) => text)
    .join(' ');
