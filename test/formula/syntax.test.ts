import { expect, test } from 'vitest';
import { FormulaError } from '../../src/formula/errors.js';
import { expressionsOf } from '../../src/formula/expression.js';
import { parseFormula } from '../../src/formula/parse.js';
import { printProgram } from '../../src/formula/print.js';
import {
  between,
  call,
  during,
  name,
  newest,
  number,
  operate,
  PRECEDENCE,
  type Program,
  text,
} from '../../src/formula/tree.js';
import { seeded } from '../support/random.js';
import { formulasFrom } from './random.js';

const unplaced = (tree) => JSON.parse(JSON.stringify(tree, (key, value) => (key === 'at' ? undefined : value)));
const treeOf = (typed) => unplaced(parseFormula(typed));

test('printing a tree and parsing it gives the tree back', () => {
  const pick = seeded(1);
  const atoms = [number(2020), number(9), number(-0.5), number(1e21), number(1e-7), number(4, '%'), number(2, 'bn')];
  function tree(depth) {
    if (depth === 0)
      return pick([...atoms, name('UNRATE'), name('k'), text('S&P 500'), text("Moody's"), text('a "b"')]);
    const [inner, operator] = [() => tree(pick([0, depth - 1])), pick(PRECEDENCE.flat())];
    return pick([
      () => operate(operator, inner(), ...(['neg', 'not'].includes(operator) ? [] : [inner()])),
      () => operate(pick(['-', '^', '/']), inner(), inner()),
      () => call('f', [inner()], { n: pick([undefined, inner()]) }),
      () => pick([during(inner(), '2020-Q3'), between(inner(), undefined, '2020-09'), newest(inner(), 12)]),
    ])();
  }
  for (let run = 0; run < 1000; run++) {
    const program = [{ name: 'x', formula: tree(3) }, { formula: tree(5) }];
    expect(treeOf(printProgram(program)), printProgram(program)).toEqual(program);
  }
});

test.each([
  ['x = “core CPI”\r\n\r\nmean(x[2020Q3 : 2021-3]);', 'x = "core CPI"; mean(x[2020-Q3:2021-03])'],
  ["'GDP' × 2 ** 3 − 1 ≥ 5 Billion && NOT A1 # why", '"GDP" * 2 ^ 3 - 1 >= 5bn and not A1'],
  ['mean(A1\n  + A2)', 'mean(A1 + A2)'],
])('%j is read as it would be typed cleanly', (typed, clean) => {
  expect(printProgram(parseFormula(typed))).toBe(clean);
});

test('without spaces, a month is never a subtraction', () => {
  expect([treeOf('2020-09'), treeOf('2020 - 09')].map(([{ formula }]) => formula.type)).toEqual(['period', 'operator']);
});

test('any text gives a tree that prints, or an error with its position', () => {
  const pick = seeded(4);
  const next = formulasFrom(pick, ['UNRATE', '"core CPI"', 'x']);
  const bits = [
    ...Array.from('()[]"\':;,=<>+-*/^%.#\n \0\\é中'),
    '😀',
    'and',
    'not ',
    '1e999',
    '2020-',
    'x=',
    '__proto__',
    'series(',
  ];
  let parsed = 0;
  for (let run = 0; run < 3000; run++) {
    const letters = Array.from(`x = GDP; ${next()}`);
    for (let edits = pick([1, 1, 2, 6]); edits > 0; edits--)
      letters.splice(pick([...letters.keys()]) ?? 0, pick([0, 1, 4]), pick(['', ...bits]));
    const typed = letters.join('');
    let program: Program | undefined;
    try {
      program = parseFormula(typed);
      parsed += 1;
      expect(treeOf(printProgram(program)), typed).toEqual(unplaced(program));
      expressionsOf(program);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      if (!program) expect(error.at >= 0 && error.at <= typed.length, typed).toBe(true);
    }
  }
  expect(parsed).toBeGreaterThan(100);
});

test.each([
  ['('.repeat(1900), /levels/],
  [`${'abs('.repeat(40)}1${')'.repeat(40)}`, /levels/],
  [`${'1+'.repeat(1000)}1`, /2000 characters/],
  ['1;'.repeat(25), /24 results/],
  [Array.from({ length: 25 }, (_, at) => `AB${at}`).join('+'), /24 series/],
  [`a = 1; ${'a = a + a; '.repeat(40)} a`, /parts/],
])('limit %#', (typed, message) => {
  expect(() => expressionsOf(parseFormula(typed))).toThrow(message);
});
