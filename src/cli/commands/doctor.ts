import type { Command } from 'commander';
import { readSettings } from '../../net/settings.js';
import { printable } from '../../render/printable.js';
import { EXIT_CODES } from '../exit.js';
import { writeJson } from '../formats/json.js';
import { withProgress } from '../screen/progress.js';
import { screenOf } from '../screen/screen.js';

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('Ask each source for a known value, and say what works from here')
    .option('--json', 'Print the findings as JSON');
  command.action(async () => {
    const { examine } = await import('../../tools/doctor.js');
    const findings = await withProgress(() => examine(readSettings(process.env)));
    if (findings.some(({ verdict }) => verdict === 'failed')) process.exitCode = EXIT_CODES.unavailable;
    if (command.optsWithGlobals().json) return writeJson(findings);
    const { green, red, dim } = screenOf(process.stdout).colors;
    for (const { source, verdict, detail } of findings) {
      const paint = { ok: green, failed: red, off: dim }[verdict];
      process.stdout.write(`${paint(verdict.padEnd(7))}${source.padEnd(15)}${printable(detail)}\n`);
    }
  });
}
