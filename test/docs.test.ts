import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { toolsPage } from '../scripts/docs/tools-page.js';
import { VERSION } from '../src/version.js';
import { CLI, ROOT, run, temporaryFolder, useProduct } from './support/product.js';

const product = useProduct({ realClock: true });
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  'README.zh.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);

/** A folder in which the package is installed and `plainseries` is a command. */
function installed() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'node_modules'));
  for (const name of ['@modelcontextprotocol', 'zod'])
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  symlinkSync(ROOT, join(folder, 'node_modules/plainseries'));
  symlinkSync(CLI, join(folder, 'plainseries'));
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  return { cwd: folder, env: { ...product.sources.env, PATH: `${folder}:${process.env.PATH}` } };
}

// `serve` does not end, and `doctor` wants real numbers. Both have tests of their own.
const COMMANDS = PAGES.flatMap((page) => blocks(page, 'sh'))
  .flatMap((text) => text.split('\n'))
  .map((line) => line.replace(/^(?:npm install && )?npm start --/, 'plainseries'))
  .filter((line) => /^(?:plainseries (?!serve|doctor)|node examples)/.test(line));

test.each([...new Set(COMMANDS)])('%s', async (line) => {
  const { code, stderr } = await run('sh', ['-c', line], installed());
  expect(code, stderr).toBe(line.includes('half-words') ? 1 : 0);
});

test.each(PAGES.flatMap((page) => blocks(page, 'js').map((sample) => [page, sample])))(
  'a sample of %s runs',
  async (_, sample) => {
    const place = installed();
    writeFileSync(join(place.cwd, 'sample.mjs'), sample);
    expect(await run(process.execPath, ['sample.mjs'], place)).toEqual({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/\w/),
    });
  },
);

test("the README's output is real", async () => {
  const { stdout } = await run('sh', ['-c', COMMANDS[0]], installed());
  const lines = blocks('README.md', 'text')[0]
    .split('\n')
    .map((line) => line.replace(/ ?…$/, ''));
  expect(lines.filter((line) => !stdout.includes(line))).toEqual([]);
});

test('docs/tools.md is fresh: `npm run docs` writes it', () => {
  expect(read('docs/tools.md')).toBe(toolsPage());
});

test('every link leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) => join(ROOT, dirname(page), link)),
  );
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test('the version is the same everywhere', () => {
  const server = JSON.parse(read('server.json'));
  expect([JSON.parse(read('package.json')).version, server.version, server.packages[0].version]).toEqual([
    VERSION,
    VERSION,
    VERSION,
  ]);
});
