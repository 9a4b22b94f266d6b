import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE = /^(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(?:licen[cs]e|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence.`);
  const terms = texts.length > 0 ? texts : [`Licence text: https://spdx.org/licenses/${license}.html`];
  return [
    `${name} ${version} (${license ?? 'see below'})\nSource: ${repository?.url ?? repository ?? name}`,
    ...terms,
  ].join('\n\n');
}

/** The licences of the packages that these files come from. */
export function noticesFor(paths: string[]): string {
  const folders = new Set(paths.flatMap((path) => PACKAGE.exec(path.replace('\0', ''))?.[1] ?? []));
  const notices = [...folders].map(noticeOf).sort();
  return `${['plainseries includes the following software.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
