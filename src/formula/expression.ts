// A program with its steps put in and each call set against the table of functions.

import { isWritten, nearest, optionsOfLeaf, settingOf, settingsOfCut } from './arguments.js';
import type { Definition, Leaf, Settings } from './definition.js';
import { FormulaError, mend } from './errors.js';
import { CUT, CUT_TO_FIGURE } from './functions/cuts.js';
import { FUNCTIONS, SUMMARY_FUNCTIONS, signatureOf } from './functions/index.js';
import { MATH } from './functions/math.js';
import { OPERATORS } from './functions/operators.js';
import { guessAt } from './guesses.js';
import { type Formula, type FormulaOf, LIMITS, name, type Program, SUFFIXES, text } from './tree.js';

export type Expression = {
  /** Equal for two parts that compute the same. */
  key: number;
  /** What it was made from. */
  source: Formula;
  /** What stands for it in its parent: its source, or the name of its step. */
  written: Formula;
  step?: string;
} & (
  | { type: 'constant'; value: number }
  | { type: 'leaf'; leaf: Leaf }
  | { type: 'call'; definition: Definition; operands: Expression[]; settings: Settings }
);

export type ExpressionOf<Type extends Expression['type']> = Extract<Expression, { type: Type }>;

/** What holds for the series inside a part. */
interface Scope {
  steps: Map<string, { formula: Formula; steps: Scope['steps'] }>;
  vintage?: string;
  /** Gives a series that has no cut the caller's window. */
  window?: (series: Formula) => Formula;
  depth: number;
}

export const leavesOf = (expression: Expression): ExpressionOf<'leaf'>[] =>
  expression.type === 'call' ? expression.operands.flatMap(leavesOf) : expression.type === 'leaf' ? [expression] : [];

/** Each parameter's argument, by position or by name. */
function argumentsOf(definition: Definition, { operands, named, at }: FormulaOf<'call'>): (Formula | undefined)[] {
  const { takes } = definition;
  const given = takes.map(({ name: key }, index) => operands[index] ?? named.find(([one]) => one === key)?.[1]);
  const isWhole = takes.every(({ optional }, index) => optional || given[index]);
  if (isWhole && given.filter(Boolean).length === operands.length + named.length) return given;
  const written = FUNCTIONS.filter((one) => one.name === definition.name)
    .map(signatureOf)
    .join(' or ');
  throw new FormulaError(`Write ${written}${written.includes('?') ? ', where ? marks what may be left out' : ''}.`, at);
}

type Fit = { definition: Definition; settings: Settings; operands: Formula[] };

function fitted(definition: Definition, call: FormulaOf<'call'>): Fit {
  const fit: Fit = { definition, settings: {}, operands: [] };
  argumentsOf(definition, call).forEach((formula, at) => {
    const parameter = definition.takes[at];
    if (!formula || !parameter) return;
    if (isWritten(parameter)) Object.assign(fit.settings, settingOf(parameter, formula, definition.name));
    else if (parameter.takes === 'condition' && formula.type === 'text')
      throw new FormulaError(`${definition.name} needs a condition, such as x > 0.`, formula.at);
    else fit.operands.push(formula);
  });
  return fit;
}

/** The first function of that name that the arguments fit. Failing all, the fault that says most. */
function fitOf(call: FormulaOf<'call'>): Fit {
  const called = call.name.toLowerCase();
  const faults: FormulaError[] = [];
  for (const definition of FUNCTIONS.filter((one) => one.name === called)) {
    try {
      return fitted(definition, call);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      faults.push(error);
    }
  }
  const guess = guessAt(call);
  const guessed = guess ? [mend(call, guess)] : [];
  const fault = faults.find(({ at }) => at !== call.at) ?? faults[0];
  if (fault) throw new FormulaError(fault.message, fault.at, fault.mends.length > 0 ? fault.mends : guessed);
  const names = [...new Set(FUNCTIONS.map((one) => one.name))];
  const [near] = nearest(called, [...names, 'series']);
  const advice = near ? `The nearest is ${near}.` : `There are ${names.join(', ')}.`;
  throw new FormulaError(
    `There is no function ${call.name}. ${advice}`,
    call.at,
    near ? [mend(call, { ...call, name: near })] : guessed,
  );
}

const isValueByValue = (expression: Expression): boolean =>
  expression.type === 'call' && (expression.source.type === 'operator' || MATH.includes(expression.definition));

/** The operands of a run of operators and functions of one value, however it is bracketed. */
const termsOf = (expression: Expression): Expression[] =>
  expression.type === 'call' && isValueByValue(expression) ? expression.operands.flatMap(termsOf) : [expression];

const isOnePeriod = (term: Expression): boolean =>
  term.type === 'call' && term.definition === CUT && (term.source as FormulaOf<'cut'>).range === false;

/** The keys of a series and of those that it is made from, as far as they are not cut to one period or summarised. */
function uncutIn(part: Expression): number[] {
  if (part.type !== 'call') return [part.key];
  if (isOnePeriod(part) || SUMMARY_FUNCTIONS.includes(part.definition)) return [];
  const inner = part.operands.flatMap(uncutIn);
  return inner.length > 0 ? [part.key, ...inner] : [];
}

/** The results of a program, of which the last `spare` count against no limit. Throws `FormulaError`. */
export function expressionsOf(program: Program, window?: Scope['window'], spare = 0): Expression[] {
  const keys = new Map<string, number>();
  const definitions = new Map<Definition, number>();
  let parts = 0;

  function keyOf(description: unknown): number {
    const numbered = (_: string, value: unknown): unknown =>
      value instanceof Object && 'takes' in value
        ? (definitions.get(value as Definition) ?? definitions.set(value as Definition, definitions.size).size - 1)
        : value === -Infinity
          ? '-'
          : value;
    const described = JSON.stringify(description, numbered);
    return keys.get(described) ?? keys.set(described, keys.size).size - 1;
  }

  function called(definition: Definition, operands: Expression[], settings: Settings, source: Formula): Expression {
    const key = keyOf([definition, operands.map((operand) => operand.key), settings]);
    return { type: 'call', key, definition, operands, settings, source, written: source };
  }

  function leaf(words: string, options: Leaf['options'], source: Formula, scope: Scope): Expression {
    if (scope.window) return { ...bound(scope.window(source), { ...scope, window: undefined }), written: source };
    const own = { words: words.trim(), options, vintage: scope.vintage, bare: source.type === 'name' };
    return { type: 'leaf', key: keyOf(own), leaf: own, source, written: source };
  }

  /**
   * In `x / x[2019]` and `wage * cpi[2024] / cpi`, the period is a base: the same series stands beside it uncut. Beside
   * one that is only made from it, it is a base on the right, and in `x[2022] > rolling(x, 200)` what is looked at.
   */
  function withBases(whole: Expression): Expression {
    const terms = termsOf(whole);
    if (!terms.some(isOnePeriod)) return whole;
    const uncut = new Set(terms.flatMap(uncutIn));
    const lead = terms.find(({ type }) => type !== 'constant');
    const beside = new Set(terms.map(({ key }) => key));
    function rebuilt(part: Expression): Expression {
      if (part.type !== 'call') return part;
      const { written, step, settings, source, definition, operands } = part;
      if (isValueByValue(part))
        return { ...called(definition, operands.map(rebuilt), settings, source), written, step };
      const isMadeFrom = part !== lead && leavesOf(part).every(({ key }) => uncut.has(key));
      const isBase = isOnePeriod(part) && (beside.has(operands[0]?.key ?? -1) || isMadeFrom);
      return isBase ? { ...called(CUT_TO_FIGURE, operands, settings, source), written, step } : part;
    }
    return rebuilt(whole);
  }

  function named(formula: FormulaOf<'name'>, scope: Scope): Expression {
    const step = scope.steps.get(formula.name);
    if (step) return { ...bound(step.formula, { ...scope, steps: step.steps }), written: formula, step: formula.name };
    if (/^[A-Z][A-Z\d_.]+$|^[A-Za-z]{2,}\d\w*$/.test(formula.name)) return leaf(formula.name, {}, formula, scope);
    const steps = [...scope.steps.keys()];
    const near = [
      ...steps.filter((one) => one.toLowerCase() === formula.name.toLowerCase()),
      ...nearest(formula.name, steps),
    ];
    const mends = near[0] ? [name(near[0])] : formula.name.length > 2 ? [text(formula.name.replaceAll('_', ' '))] : [];
    const message = `No step above is named ${formula.name}. Put a series' words in quotes, and write an id in capitals.`;
    throw new FormulaError(
      message,
      formula.at,
      mends.map((one) => mend(formula, one)),
    );
  }

  function ofCall(formula: FormulaOf<'call'>, scope: Scope): Expression {
    if (formula.name.toLowerCase() === 'series') {
      const [words, another] = formula.operands;
      if (another || (words?.type !== 'text' && words?.type !== 'name'))
        throw new FormulaError('Write series("GDP", places=["JPN", "DEU"]), with its words first.', formula.at);
      return leaf(words.type === 'text' ? words.text : words.name, optionsOfLeaf(formula), formula, scope);
    }
    const { definition, settings, operands } = fitOf(formula);
    const inner = { ...scope, vintage: definition.vintage?.(settings) ?? scope.vintage, depth: scope.depth + 1 };
    return called(
      definition,
      operands.map((operand) => bound(operand, inner)),
      definition.implies && scope.vintage ? { ...settings, vintage: scope.vintage } : settings,
      formula,
    );
  }

  function bound(formula: Formula, scope: Scope): Expression {
    if (scope.depth > LIMITS.levels)
      throw new FormulaError(`The formula nests more than ${LIMITS.levels} levels deep.`, formula.at);
    if (++parts > LIMITS.parts)
      throw new FormulaError(`With its steps put in, the formula has over ${LIMITS.parts} parts.`);
    switch (formula.type) {
      case 'number': {
        const value = formula.value * (formula.suffix ? SUFFIXES[formula.suffix] : 1);
        return { type: 'constant', key: keyOf([value, formula.suffix]), value, source: formula, written: formula };
      }
      case 'text':
        return leaf(formula.text, {}, formula, scope);
      case 'name':
        return named(formula, scope);
      case 'cut':
        return called(
          CUT,
          [bound(formula.of, { ...scope, window: undefined, depth: scope.depth + 1 })],
          settingsOfCut(formula),
          formula,
        );
      case 'operator':
        return withBases(
          called(
            OPERATORS[formula.name],
            formula.operands.map((operand) => bound(operand, scope)),
            {},
            formula,
          ),
        );
      case 'call':
        return ofCall(formula, scope);
      default: {
        const advice =
          formula.type === 'list' ? 'Part results with `;`.' : 'Cut a series to it, or put spaces around a minus sign.';
        throw new FormulaError(`A ${formula.type} is no value. ${advice}`, formula.at);
      }
    }
  }

  let steps: Scope['steps'] = new Map();
  const results = program.flatMap(({ name: step, formula }) => {
    if (!step) return bound(formula, { steps, window, depth: 0 });
    steps = new Map(steps).set(step, { formula, steps });
    return [];
  });
  if (results.length === 0) {
    const last = program.at(-1)?.name;
    throw new FormulaError(
      `The formula has no result. ${last ? `End it with \`; ${last}\`.` : 'Write one, such as mean(UNRATE[2020]).'}`,
    );
  }
  if (results.length - spare > LIMITS.results)
    throw new FormulaError(`The formula has over ${LIMITS.results} results. Split it.`);
  if (new Set(results.flatMap(leavesOf).map(({ key }) => key)).size > LIMITS.series)
    throw new FormulaError(`The formula has over ${LIMITS.series} series. Split it, or name several places in one.`);
  return results;
}
