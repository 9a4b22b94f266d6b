import { PLAIN } from '../../series/unit.js';
import { unitAfter } from '../../series/unit-after.js';
import type { Definition } from '../definition.js';
import { sharedUnit, sizeOf } from '../units.js';
import type { Type } from '../value.js';
import { elementwise } from './elementwise.js';
import { requireCondition, UNLABELLED } from './operators.js';

const pairwise = (name: string, word: string, compute: (a: number, b: number) => number): Definition =>
  elementwise({
    name,
    about: `The ${word} of the two, value by value`,
    operands: ['a', 'b'],
    phrase: ([a, b]) => `the ${word} of ${a} and ${b}`,
    gives: ([a, b]) => ({ unit: sharedUnit(a as Type, b as Type, 'compared') }),
    compute,
  });

export const MATH: Definition[] = [
  elementwise({
    name: 'log',
    about: 'The natural log',
    operands: ['x'],
    phrase: ([x]) => `${x} (natural log)`,
    gives(types) {
      const [{ unit, id, scaleStated }] = types as [Type];
      // Only a series' own log has a label; the logs of two things may be added whatever they are.
      const isLabelled = id !== undefined && (scaleStated || sizeOf(unit) === 1);
      return isLabelled ? { ...UNLABELLED, id, transform: 'log', unit: unitAfter(unit, 'log') } : UNLABELLED;
    },
    compute: Math.log,
    readsDigits: true,
    fault: 'the value is not above zero',
  }),
  elementwise({
    name: 'exp',
    about: 'The inverse of `log`',
    operands: ['x'],
    phrase: ([x]) => `the exponential of ${x}`,
    gives: () => UNLABELLED,
    compute: Math.exp,
    fault: 'the result is too large',
  }),
  elementwise({
    name: 'sqrt',
    about: 'The square root',
    operands: ['x'],
    phrase: ([x]) => `the square root of ${x}`,
    gives: () => UNLABELLED,
    compute: Math.sqrt,
    fault: 'the value is below zero',
  }),
  elementwise({
    name: 'abs',
    about: 'The size, without its sign',
    operands: ['x'],
    phrase: ([x]) => `the size of ${x}`,
    gives: ([type]) => ({ unit: type?.unit ?? PLAIN }),
    compute: Math.abs,
  }),
  pairwise('min', 'lower', (a, b) => Math.min(a, b)),
  pairwise('max', 'higher', (a, b) => Math.max(a, b)),
  elementwise({
    name: 'if',
    about: '`a` where the condition is true, and otherwise `b`',
    operands: ['condition', 'a', 'b'],
    infix: true,
    phrase: ([condition, a, b]) => `${a} with ${condition}, and otherwise ${b}`,
    gives(types) {
      const [condition, a, b] = types as [Type, Type, Type];
      requireCondition(condition);
      return { unit: sharedUnit(a, b, 'joined in one series') };
    },
    compute: (condition, a, b) => (Number.isNaN(condition) ? condition : condition ? a : b),
  }),
];
