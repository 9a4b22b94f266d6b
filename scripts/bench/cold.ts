import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSources } from '../../test/support/sources.js';
import { ROOT } from '../bundle.js';
import { longFred, TEN_SERIES } from './long-fred.js';
import { interleaved, type Row, timed } from './measure.js';
import { CLI, call, openSession } from './session.js';

const RELEASE = '63da783';
const ROUNDS = 3;

/** Builds the release from this repository's history, with today's packages. */
function buildRelease(folder: string): string {
  const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 26 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}

export async function coldRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'plainseries-release-'));
  const sources = await startSources();
  sources.spoil(/stlouisfed/, longFred);
  const fetching = (server: string) => async (): Promise<number> => {
    const session = await openSession([server], { ...sources.env, PLAINSERIES_PACING: 'on' });
    return timed(() => call(session, 'compare_series', { series: TEN_SERIES })).finally(() => session.close());
  };
  try {
    const [ours = 0, base = 0] = await interleaved(ROUNDS, [CLI, buildRelease(folder)].map(fetching));
    return [
      { measure: `Ten cold series with pacing on, against release ${RELEASE}`, ours, base, unit: 'ms', most: 0.3 },
    ];
  } finally {
    await sources.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
