import type { Command } from 'commander';
import { readSettings, type Settings } from '../../net/settings.js';
import { printable } from '../../render/printable.js';
import type { Finding } from '../../tools/doctor.js';
import { EXIT_CODES } from '../exit.js';
import { writeJson } from '../formats/json.js';
import { withProgress } from '../screen/progress.js';
import { screenOf } from '../screen/screen.js';

async function examineCache(settings: Settings): Promise<Finding[]> {
  const { store } = await (await import('../../net/cache/open.js')).openCache(settings);
  if (!store) return [];
  const { where, problem } = await store.probe();
  await store.close?.();
  const detail = problem
    ? `${where} ${problem}. Answers still come, but no reply, budget or Retry-After outlives a process. Check PLAINSERIES_CACHE.`
    : `${where} can be written.`;
  return [{ source: 'Cache', verdict: problem ? 'failed' : 'ok', detail }];
}

async function examineAll(settings: Settings): Promise<Finding[]> {
  const { examine } = await import('../../tools/doctor.js');
  return (await Promise.all([examine(settings), examineCache(settings)])).flat();
}

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('Ask each source for a known value, and say what works from here')
    .option('--json', 'Print the findings as JSON');
  command.action(async () => {
    const findings = await withProgress(() => examineAll(readSettings(process.env)));
    if (findings.some(({ verdict }) => verdict === 'failed')) process.exitCode = EXIT_CODES.unavailable;
    if (command.optsWithGlobals().json) return writeJson(findings);
    const { green, red, dim } = screenOf(process.stdout).colors;
    for (const { source, verdict, detail } of findings) {
      const paint = { ok: green, failed: red, off: dim }[verdict];
      process.stdout.write(`${paint(verdict.padEnd(7))}${source.padEnd(15)}${printable(detail)}\n`);
    }
  });
}
