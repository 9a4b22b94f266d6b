import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIGURES } from '../../src/figures/index.js';
import { ROOT } from '../support/product.js';

const KINDS = Object.keys(FIGURES);

test('each kind has one file, and each file is listed', () => {
  const files = KINDS.map((kind) => `${kind.replaceAll('_', '-')}.ts`);
  expect(readdirSync(join(ROOT, 'src/figures/kinds')).sort()).toEqual(files.sort());
});

test('a kind that is marked at its ends says how they give it, and a worded extreme which end it is', () => {
  const lacking = KINDS.filter((kind) => {
    const { mark, fromEnds, sentence, extreme } = FIGURES[kind];
    return (mark?.shape === 'ends' && !fromEnds) || (sentence?.form === 'extreme' && !extreme);
  });
  expect(lacking).toEqual([]);
});

/** Series, transforms and aggregates go by some of the same names. */
const SHARED = ['value', 'change', 'count', 'sum', 'correlation'];
const NAME = `'(${KINDS.join('|')}|move)'`;
const LISTS = [
  `\\[${NAME}, ${NAME}(?:, ${NAME})?`,
  `[!=]== ${NAME}\\s+(?:\\|\\||&&)\\s+[\\w.]+ [!=]== ${NAME}`,
  `includes\\(${NAME}\\)\\s+\\|\\|\\s+[\\w.]+\\.includes\\(${NAME}`,
].map((pattern) => new RegExp(pattern, 'g'));

const listsIn = (code) => [
  ...LISTS.flatMap((pattern) => [...code.matchAll(pattern)])
    .filter(([, ...names]) => names.some((name) => name && !SHARED.includes(name)))
    .map(([text]) => text),
  ...(code.match(/Record<(?:Exclude<)?(?:FigureKind|SeriesFigure|PlainFigure)\b/g) ?? []),
];

test.each([
  "new Set(['count', 'streak'])",
  "kind === 'drawdown' || kind === 'volatility'",
  "statistics.includes('count') || statistics.includes('streak')",
  'const NAMES: Partial<Record<FigureKind, string>>',
])('%s is a list of kinds', (code) => {
  expect(listsIn(code)).toHaveLength(1);
});

test('outside figures/, kinds are picked by a trait and never listed', () => {
  const lists = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.startsWith('figures'))
    .flatMap((file) =>
      listsIn(readFileSync(join(ROOT, 'src', file), 'utf8')).map((list) => `${String(file)}: ${list}`),
    );
  expect(lists).toEqual([]);
});
