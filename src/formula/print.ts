import { type Formula, type FormulaOf, PRECEDENCE, type Program } from './tree.js';

const LEVELS = new Map(PRECEDENCE.flatMap((names, level) => names.map((name) => [name, level] as const)));
const [COMPARISON, SIGNED] = [LEVELS.get('<') as number, LEVELS.get('neg') as number];
const ATOM = PRECEDENCE.length;

const levelOf = (formula: Formula): number =>
  formula.type === 'operator' ? (LEVELS.get(formula.name) as number) : ATOM;

const atLeast = (level: number, formula: Formula): string =>
  levelOf(formula) < level ? `(${printFormula(formula)})` : printFormula(formula);

function operation(formula: FormulaOf<'operator'>): string {
  const [left, right] = formula.operands as [Formula, Formula?];
  const level = levelOf(formula);
  if (!right) return `${formula.name === 'neg' ? '-' : 'not '}${atLeast(level, left)}`;
  if (formula.name === '^') return `${atLeast(ATOM, left)} ^ ${atLeast(SIGNED, right)}`;
  return `${atLeast(level === COMPARISON ? level + 1 : level, left)} ${formula.name} ${atLeast(level + 1, right)}`;
}

function digitsOf({ value, exponent }: FormulaOf<'number'>): string {
  if (exponent) return value.toExponential().replace('+', '');
  const digits = String(value);
  return digits.includes('e')
    ? value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 17 })
    : digits;
}

/** Words are matched without their punctuation, so a quote that would end them is dropped. */
const quoted = (words: string): string =>
  /["“”]/.test(words) && !/['‘’]/.test(words) ? `'${words}'` : `"${words.replaceAll(/["“”\n]/g, ' ')}"`;

export function printFormula(formula: Formula): string {
  switch (formula.type) {
    case 'number':
      return digitsOf(formula) + (formula.suffix ?? '');
    case 'period':
      return formula.date;
    case 'text':
      return quoted(formula.text);
    case 'name':
      return formula.name;
    case 'list':
      return `[${formula.items.map(printFormula).join(', ')}]`;
    case 'cut': {
      const [from, to] = [formula.from, formula.to].map((end) => (end ? printFormula(end) : ''));
      return `${atLeast(ATOM, formula.of)}[${from}${formula.range ? ':' : ''}${to}]`;
    }
    case 'operator':
      return operation(formula);
    case 'call': {
      const named = formula.named.map(([key, value]) => `${key}=${printFormula(value)}`);
      return `${formula.name}(${[...formula.operands.map(printFormula), ...named].join(', ')})`;
    }
  }
}

/** Parsing the text gives the program back. */
export const printProgram = (program: Program): string =>
  program.map(({ name, formula }) => `${name ? `${name} = ` : ''}${printFormula(formula)}`).join('; ');
