import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGS } from '../src/match/settle.js';
import { NAMED_SOURCES } from '../src/result/sources.js';
import { ROOT } from './support/product.js';

/** A folder imports only from those before it. */
const ORDER = [
  'words',
  'series',
  'result',
  'formula',
  'request',
  'catalog',
  'match',
  'plan',
  'read',
  'net',
  'sources',
  'answer',
  'tools',
  'render',
  'view',
  'mcp',
  'web',
  'cli',
];
const KNOWS_NOTHING_OF = {
  net: ['request', 'catalog', 'match'],
  sources: ['request', 'match'],
  render: ['match', 'net', 'sources', 'answer', 'tools'],
  mcp: ['view'],
  web: ['view', 'mcp'],
  cli: ['view', 'mcp', 'web'],
};
const PURE = ['words', 'series', 'result', 'formula', 'request', 'catalog', 'match', 'plan', 'read'];

const ALL_FILES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'));
const FILES = ALL_FILES.filter((file) => file.includes('/'));

const textOf = (file) => readFileSync(join(ROOT, 'src', file), 'utf8');

const importsOf = (files) =>
  files.flatMap((file) =>
    [...textOf(file).matchAll(/(?:\bfrom |\bimport\(|^import )'([^']+)';?/gm)].map(([, name]) => {
      const target = name.startsWith('.') ? posix.join(posix.dirname(file), name) : name;
      return { file, target, from: file.split('/')[0], to: name.startsWith('.') ? target.split('/')[0] : undefined };
    }),
  );
const imports = importsOf(FILES);

test('every folder has its place', () => {
  expect(imports.filter(({ from }) => !ORDER.includes(from))).toEqual([]);
});

test('imports point one way', () => {
  expect(
    imports.filter(({ from, to }) => ORDER.indexOf(to) > ORDER.indexOf(from) || KNOWS_NOTHING_OF[from]?.includes(to)),
  ).toEqual([]);
});

test('everything up to the resolvers is free of Node', () => {
  expect(imports.filter(({ from, target }) => PURE.includes(from) && target.startsWith('node:'))).toEqual([]);
});

test('the resolvers use only what the kit exports', () => {
  const inner = imports.filter(
    ({ from, to, target }) => to === 'words' && from !== 'words' && !/^words\/(?:index|once)\.js$/.test(target),
  );
  expect(inner).toEqual([]);
});

const OWN_FOLDERS = /^(?:tools|match\/tools|sources\/\w+)\/|^match\/settle\.ts$/;
const NAMES = [...Object.keys(CATALOGS), ...NAMED_SOURCES.flatMap(([id, { label }]) => [id, label])];
const BRANCH = new RegExp(`(?:(?:tool|source|label) [!=]==|case) '(?:${NAMES.join('|')})'`);

test.each(["call.tool === 'price_history'", "source !== 'FRED'", "case 'bis':"])('%s is a branch on a name', (code) => {
  expect(code).toMatch(BRANCH);
});

test("nothing branches on a data tool's or a source's name outside its own folder", () => {
  const branches = (file) => BRANCH.test(textOf(file));
  expect(FILES.filter((file) => !OWN_FOLDERS.test(file) && branches(file))).toEqual([]);
});

/** Files that import each other, by types or on demand too. Each circle is given once, from its first file. */
function circlesIn(edges) {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || done.has(file)) return;
    for (const edge of edges) if (edge.file === file) visit(edge.target.replace(/\.js$/, '.ts'), [...path, file]);
    done.add(file);
  }
  for (const { file } of edges) visit(file, []);
  return circles;
}

test('no files import each other in a circle', () => {
  const madeUp = ['ab', 'bc', 'ca', 'cd'].map(([file, target]) => ({ file: `${file}.ts`, target: `${target}.js` }));
  expect(circlesIn(madeUp)).toEqual(['a.ts → b.ts → c.ts → a.ts']);
  expect(circlesIn(importsOf(ALL_FILES))).toEqual([]);
});

test('hardly any line is over 160 columns', () => {
  const long = ALL_FILES.flatMap((file) =>
    textOf(file)
      .split('\n')
      .flatMap((line, at) => (line.length > 160 ? `${file}:${at + 1}` : [])),
  );
  expect(long.length, long.join('\n')).toBeLessThanOrEqual(10);
});

test('few patterns look around', () => {
  const count = (text) => text.match(/\(\?<?[=!]/g)?.length ?? 0;
  expect(count('(?=a)(?!b)(?<=c)(?<!d)(?:e)(?<name>f)')).toBe(4);
  expect(count(ALL_FILES.map(textOf).join('\n'))).toBeLessThan(150);
});
