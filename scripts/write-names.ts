// Writes the names of months, weekdays and currencies from `Intl`, which is slow at first use and differs from one
// version of Node to the next.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CURRENCIES } from '../src/request/lexicon/english/currencies.js';

const HEADER = `// Written by scripts/write-names.ts from \`Intl\` (Unicode CLDR ${process.versions.cldr}).`;

function write(path: string, declarations: string[]): void {
  const file = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  writeFileSync(file, `${[HEADER, ...declarations].join('\n\n')}\n`);
  const biome = fileURLToPath(new URL('../node_modules/@biomejs/biome/bin/biome', import.meta.url));
  execFileSync(process.execPath, [biome, 'format', '--write', file]);
}

function dateNames(options: Intl.DateTimeFormatOptions, dates: number[]): string {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' });
  return JSON.stringify(dates.map((date) => format.format(date)));
}

const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month));
/** 2023 began on a Sunday. */
const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, day + 1));

write('series/calendar-names.ts', [
  `export const MONTH_NAMES = ${dateNames({ month: 'long' }, months)};`,
  `export const SHORT_MONTH_NAMES = ${dateNames({ month: 'short' }, months)};`,
  `/** From Sunday. */\nexport const WEEKDAY_NAMES = ${dateNames({ weekday: 'long' }, days)};`,
]);

/** As it is written after a number. `DisplayNames` has only a heading's "Swedish Krona", and no plural. */
function englishName(currency: string, count: number): string | undefined {
  const options = { style: 'currency', currency, currencyDisplay: 'name', maximumFractionDigits: 0 } as const;
  return new Intl.NumberFormat('en', options).formatToParts(count).find(({ type }) => type === 'currency')?.value;
}

function englishNames(code: string): object {
  const [name, plural] = [englishName(code, 1), englishName(code, 2)];
  return [name, `${name}s`].some((regular) => regular?.toLowerCase() === plural?.toLowerCase())
    ? { name }
    : { name, plural };
}

const chinese = ['zh-Hans', 'zh-Hant'].map((locale) => new Intl.DisplayNames(locale, { type: 'currency' }));
const chineseNames = (code: string): string =>
  [...new Set(chinese.map((names) => names.of(code)?.normalize('NFKC')))].join(' ');

const byCode = (of: (code: string) => unknown): string =>
  `{\n${CURRENCIES.map(({ code }) => `${code}: ${JSON.stringify(of(code))},`)
    .sort()
    .join('\n')}\n}`;

write('request/lexicon/english/currency-names.ts', [
  '/** A plural is given only if it is irregular. */\n' +
    `export const CURRENCY_NAMES: Record<string, { name: string; plural?: string }> = ${byCode(englishNames)};`,
]);
write('request/lexicon/chinese/currency-names.ts', [
  "/** In the mainland's usage, and then in Taiwan's. */\n" +
    `export const CURRENCY_NAMES: Record<string, string> = ${byCode(chineseNames)};`,
]);
